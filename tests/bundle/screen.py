"""Run an installed app as a stranger's computer would, and play it from outside: by pixels and xdotool."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QAbstractAnimation, QPoint, QRect, Qt
from PySide6.QtGui import QImage

from tests.bundle.packages import EXECUTABLE
from tests.stage import TRACK, boxes_of, settle

PATIENCE = 60  # seconds; only a failure takes this long
RGB = QImage.Format.Format_RGB32


@cache
def _without_network():
    """A prefix that gives a command a network namespace of its own, where the system allows one."""
    for prefix in ("unshare --net", "unshare --net --map-root-user"):
        if subprocess.run(f"{prefix} true", shell=True, capture_output=True, check=False).returncode == 0:
            return prefix.split()
    return []


def isolated(*command):
    """With no network, nothing on PATH, and no environment but a home and the screen."""
    kept = [f"{name}={os.environ[name]}" for name in ("HOME", "DISPLAY", "XAUTHORITY") if name in os.environ]
    return [*_without_network(), "env", "--ignore-environment", "PATH=/nonexistent", *kept, *command]


def export(campaign, suffix):
    out = campaign.with_suffix(suffix)
    subprocess.run(
        isolated(EXECUTABLE, "export", campaign, out), check=True, timeout=PATIENCE, cwd=out.parent
    )
    return out


def saved_momentum(campaign):
    return json.loads(export(campaign, ".json").read_bytes())["characters"][0]["momentum"]


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True, timeout=PATIENCE)


def wait_until(is_so, what):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)


def focus_window(pattern, of="name"):
    """Wait for the window whose name or class fits, and give it the keys, as a window manager would."""
    window = xdotool("search", "--sync", "--onlyvisible", f"--{of}", pattern).split()[0]
    xdotool("windowraise", window, "windowfocus", "--sync", window)


@contextmanager
def serving(*command, **options):
    with subprocess.Popen(command, **options) as server:
        try:
            yield server
        finally:
            server.terminate()


@contextmanager
def running(executable, campaign, **variables):
    """The process is killed afterwards, with no chance to tidy up."""
    settings = [f"{name}={value}" for name, value in variables.items()]
    with subprocess.Popen(isolated(*settings, executable, campaign), cwd=campaign.parent) as process:
        try:
            yield process
        finally:
            process.kill()


class Twin:
    """The same window, built from source: it knows where a track's boxes are, and how they should look."""

    def __init__(self, window):
        self._window = window
        self._boxes = boxes_of(window, TRACK)
        assert self._boxes.visibleRegion().boundingRect() == self._boxes.rect(), "the boxes are out of view"
        # With no window manager, each new window opens in the same place.
        self._area = QRect(self._boxes.mapToGlobal(QPoint()), self._boxes.size())
        window.hide()
        self._park_pointer()
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.show()

    def click_box(self, box):
        """Boxes count from 1."""
        x = self._area.left() + round(self._area.width() * (box - 0.5) / 10)
        self._click(x, self._area.center().y())
        self._park_pointer()

    def wait_for_ticks(self, ticks, process):
        """Until the screen shows that many, pixel for pixel."""
        self._boxes.setValue(ticks)
        for animation in self._window.findChildren(QAbstractAnimation):
            animation.stop()  # Its first frame would look like the ticks before.
        settle()
        in_window = QRect(self._boxes.mapTo(self._window, QPoint()), self._boxes.size())
        wanted = self._window.grab(in_window).toImage().convertToFormat(RGB)
        deadline = time.monotonic() + PATIENCE
        while self._on_screen() != wanted:
            assert process.poll() is None, "the app ended"
            assert time.monotonic() < deadline, f"the screen never showed {ticks} ticks"
            time.sleep(0.01)

    def _on_screen(self):
        return self._window.screen().grabWindow(0, *self._area.getRect()).toImage().convertToFormat(RGB)

    def _click(self, x, y):
        xdotool("mousemove", x, y, "click", 1)

    def _park_pointer(self):
        """Over the boxes, it would preview a click."""
        xdotool("mousemove", 0, self._window.screen().size().height() - 1)

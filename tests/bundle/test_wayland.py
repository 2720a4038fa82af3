"""The executable under Weston, whose own window on the virtual screen is a small laptop's display."""

import os
import subprocess
import time
from tempfile import TemporaryDirectory

import pytest

from tests.bundle.packages import EXECUTABLE
from tests.bundle.screen import focus_window, running, saved_momentum, serving, wait_until, xdotool
from tests.stage import application

WIDTH, HEIGHT, PANEL = 1270, 760, 32
# A desktop with no green in it, even under a window's shadow. The app has some in every colour.
CONFIGURATION = """
[shell]
background-color=0xffff00ff
panel-color=0xffff00ff
startup-animation=none
animation=none
[input-method]
path=
"""


@pytest.fixture
def weston(tmp_path, monkeypatch):
    """The variables that lead an app to it, and to no X server."""
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    (tmp_path / "weston.ini").write_text(CONFIGURATION, encoding="utf-8")
    options = f"--backend=x11-backend.so --use-pixman --width={WIDTH} --height={HEIGHT} --socket=test"
    with (
        TemporaryDirectory() as runtime,  # A socket's path must be short.
        serving(
            "weston",
            *options.split(),
            f"--config={tmp_path}/weston.ini",
            env=os.environ | {"XDG_RUNTIME_DIR": runtime},
            stderr=subprocess.DEVNULL,
        ),
    ):
        focus_window("^Weston", of="class")
        xdotool("mousemove", WIDTH + 100, HEIGHT + 100)
        wait_until(lambda: picture().pixelColor(WIDTH // 2, HEIGHT // 2).name() == "#ff00ff", "the desktop")
        yield {"XDG_RUNTIME_DIR": runtime, "WAYLAND_DISPLAY": "test", "DISPLAY": ""}


def picture():
    return application().primaryScreen().grabWindow(int(xdotool("getwindowfocus"))).toImage()


def changed_share(before, after):
    points = [(x, y) for x in range(0, WIDTH, 20) for y in range(PANEL, HEIGHT, 20)]
    return sum(before.pixel(*point) != after.pixel(*point) for point in points) / len(points)


def edges_reached(image):
    edges = {
        "bottom": [(x, HEIGHT - 1) for x in range(WIDTH)],
        "right": [(WIDTH - 1, y) for y in range(PANEL, HEIGHT)],
    }
    return [name for name, points in edges.items() if any(image.pixelColor(*each).green() for each in points)]


def wait_for_the_window(desktop):
    """Until it is whole and still. Qt hears keys before it knows that it has the focus, but no shortcuts."""

    def is_still():
        before = picture()
        time.sleep(1)
        return changed_share(desktop, before) > 0.7 and changed_share(before, picture()) == 0

    wait_until(is_still, "the window")


def test_the_window_and_the_print_dialog_fit_the_screen_and_take_keys(campaign, weston):
    desktop = picture()
    with running(EXECUTABLE, campaign, **weston):
        wait_for_the_window(desktop)
        xdotool("key", "ctrl+k", "type", "momentum 9")
        xdotool("key", "Return")
        wait_until(lambda: saved_momentum(campaign) == 9, "the keys to be heard")
        window = picture()
        assert edges_reached(window) == []
        xdotool("key", "ctrl+p")
        wait_until(lambda: changed_share(window, picture()) > 0.3, "the print dialog")
        assert edges_reached(picture()) == []


def test_larger_text_shows_at_once_in_a_window_that_still_fits(campaign, weston):
    desktop = picture()
    with running(EXECUTABLE, campaign, **weston) as app:
        wait_for_the_window(desktop)
        usual = picture()
        xdotool("key", *["ctrl+equal"] * 3)
        wait_until(lambda: changed_share(usual, picture()) > 0.5, "the larger text")
        assert changed_share(desktop, picture()) > 0.7
        assert (app.poll(), edges_reached(picture())) == (None, [])

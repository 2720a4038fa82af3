"""The Wine prefix that these tests install into, as a player meets it. They run on Windows' Python."""

import ctypes
import os
import runpy
import signal
import subprocess
import winreg
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from ironsworn_desktop import __version__
from tests.bundle.screen import PATIENCE, Twin, wait_until
from tests.stage import settle

_CHECKOUT = Path(__file__).parents[2]
_DIST = _CHECKOUT / "dist"
SETUP = _DIST / f"ironsworn-desktop-{__version__}-setup.exe"
ZIP = _DIST / f"ironsworn-desktop-{__version__}-windows-x64.zip"

FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs/Ironsworn Desktop")
PROGRAM, COMMANDS = FOLDER / "ironsworn-desktop.exe", FOLDER / "ironsworn-desktop-cli.exe"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Ironsworn Desktop.lnk")
APP_DATA = Path(os.environ["LOCALAPPDATA"], "ironsworn-desktop")

SUFFIX_KEY, TYPE_KEY = r"Software\Classes\.ironsworn", r"Software\Classes\IronswornDesktop.Campaign"
APP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\ironsworn-desktop"

# Taken before the tests move the home. Nothing in it leads to Python or its libraries.
_ENVIRONMENT = {
    name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "QT_", "WINEPATH"))
} | {"PATH": r"C:\windows\system32"}
_LEFT_DOWN, _LEFT_UP = 2, 4
_NO_SUCH_KEY = (2, 1018)  # It was not there, or was deleted while it was read.
_DIALOG_CLASS, _CLOSE = "#32770", 0x10


def packaging(script):
    """packaging/ cannot be imported: its name belongs to the `packaging` library."""
    return runpy.run_path(str(_CHECKOUT / "packaging" / script))


def run(command):
    return subprocess.check_output(command, env=_ENVIRONMENT, encoding="utf-8", timeout=2 * PATIENCE)


@contextmanager
def started(*command):
    with subprocess.Popen(command, env=_ENVIRONMENT) as process:
        try:
            yield process
        finally:
            process.kill()


def dismiss_message(title):
    find = partial(ctypes.windll.user32.FindWindowW, _DIALOG_CLASS, title)
    wait_until(find, "a message")
    ctypes.windll.user32.PostMessageW(find(), _CLOSE, 0, 0)


def registered(key):
    """The values of one of the user's keys, or None if there is no such key."""
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return dict(winreg.EnumValue(opened, n)[:2] for n in range(winreg.QueryInfoKey(opened)[1]))
    except OSError as error:
        if error.winerror not in _NO_SUCH_KEY:
            raise
        return None


def install():
    run([SETUP, "/S"])


def uninstall():
    """As Installed apps does. The uninstaller goes on in a copy of itself, and removes that entry last."""
    run(registered(APP_KEY)["QuietUninstallString"])
    wait_until(lambda: registered(APP_KEY) is None, "the uninstaller")


@contextmanager
def double_clicked(file):
    """Open a file as Explorer does. The app is killed afterwards, with no chance to tidy up."""
    for key in (SUFFIX_KEY, TYPE_KEY):  # Unlike Windows, Wine looks only at the machine's file types.
        run(["reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f"])
    (APP_DATA / "settings.ini").unlink(missing_ok=True)  # So it has no last campaign to fall back on.
    with started("start.exe", "/wait", file) as shell:
        try:
            yield shell
        finally:
            for lock in APP_DATA.glob("open/*.lock"):
                os.kill(int(lock.read_bytes().split()[0]), signal.SIGTERM)
                shell.wait(PATIENCE)
                lock.unlink()


class WindowsTwin(Twin):
    """It moves Windows' own pointer."""

    def __init__(self, window):
        super().__init__(window)
        wait_until(self._has_left_the_screen, "the twin to hide")  # Or it would be taken for the app.

    def _has_left_the_screen(self):
        settle()
        return self._on_screen().pixelColor(0, 0) == Qt.GlobalColor.black

    def _click(self, x, y):
        ctypes.windll.user32.SetCursorPos(x, y)
        for event in (_LEFT_DOWN, _LEFT_UP):
            ctypes.windll.user32.mouse_event(event, 0, 0, 0, None)

    def _park_pointer(self):
        ctypes.windll.user32.SetCursorPos(0, self._window.screen().size().height() - 1)

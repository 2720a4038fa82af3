"""Tells the player that the window could not open. Qt may be the cause, so the system shows the message."""

import subprocess
import sys
from contextlib import suppress
from textwrap import shorten

from ironsworn_desktop.error_log import log_error, log_path
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import APP_NAME

_MB_ICONERROR = 0x10
_ALERT = "on run texts\ndisplay alert (item 1 of texts) message (item 2 of texts) as critical\nend run"


def report_failed_start(error: Exception) -> None:
    """A player who double-clicked has no terminal, and gets a message box."""
    cause = str(error) if isinstance(error, PlainError) else f"{type(error).__name__}: {error}"
    paragraphs = [tr("{app} could not start.", app=APP_NAME), shorten(cause, 400, placeholder="…")]
    if log_error(error):
        paragraphs.append(tr("The details are in {log}.", log=log_path()))
    print(*paragraphs, file=sys.stderr, flush=True)
    if not sys.stderr.isatty():
        _show_message("\n\n".join(paragraphs))


def _show_message(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, APP_NAME, _MB_ICONERROR)
        return
    for command in (  # macOS, GNOME, KDE, and any X11: the first that is installed
        ("osascript", "-e", _ALERT, APP_NAME, text),
        ("zenity", "--error", "--no-markup", "--title", APP_NAME, "--text", text),
        ("kdialog", "--title", APP_NAME, "--error", text),
        ("xmessage", "-center", "-title", APP_NAME, text),
    ):
        with suppress(OSError):
            subprocess.run(command, check=False, stderr=subprocess.DEVNULL)
            return

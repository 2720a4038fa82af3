"""Starts the app."""

import gc
import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from ironsworn_desktop import __version__
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import APP_ID
from ironsworn_desktop.ui import appearance
from ironsworn_desktop.ui.look import style
from ironsworn_desktop.ui.preferences import chosen_text_size
from ironsworn_desktop.ui.qt.application import Application
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.shell import crash_report
from ironsworn_desktop.ui.shell.window import MainWindow

_FINISHING_DELAY_MS = 100  # The sheet comes first.

# Beside a busy thread, the window waits this many seconds for the GIL after each call to Qt that lets it go.
# A repaint makes hundreds, and Python's own interval is 0.005. A lone thread never switches.
_SWITCH_INTERVAL = 0.0001


def run(path: Path | None) -> int:
    usual_handler = qInstallMessageHandler(partial(_report_if_fatal, []))
    with appearance.scaled(chosen_text_size(Settings())):
        app = Application([APP_ID, *style.ARGUMENTS])
    qInstallMessageHandler(usual_handler)
    app.setApplicationName(APP_ID)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    style.postpone(app)  # until `launch` has no more to build
    appearance.follow_system(app)
    window = MainWindow()
    sys.excepthook = crash_report.reporter(window.notice)
    if not launch(app, window, path):
        return 0
    app.asked_to_open.connect(window.campaigns.open)
    QTimer.singleShot(_FINISHING_DELAY_MS, app, partial(_finish, app))
    gc.freeze()  # Or the first collection would walk all of start-up's objects, before the first paint.
    gc.enable()
    return app.exec()


def launch(app: QApplication, window: MainWindow, path: Path | None) -> bool:
    """Show `path`, or else the last campaign. If that cannot be opened, the welcome page says why.

    If another window has it, that one comes forward, and this says False.
    """
    sys.setswitchinterval(_SWITCH_INTERVAL)
    app.focusChanged.connect(window.follow_focus)
    style.postpone(app)
    try:
        if path := path or next(iter(window.settings.recent), None):
            if window.current.hand_over(path):
                return False
            window.campaigns.open(path)
    finally:
        style.end_postponement(app)
    if window.campaign_view is None:
        window.show_welcome()
    window.show()
    return True


def _finish(app: QApplication) -> None:
    import signal

    from ironsworn_desktop.ui.qt.caret import CaretRest
    from ironsworn_desktop.ui.shell.masthead import app_icon

    app.setWindowIcon(app_icon())
    CaretRest(app)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not see Ctrl+C while Qt waits.


def _report_if_fatal(said: list[str], kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
    """Qt aborts when it cannot reach a display, and no exception can cross its constructor."""
    said.append(message)
    if kind is QtMsgType.QtFatalMsg:
        from ironsworn_desktop.failed_start import report_failed_start

        error = PlainError(tr("No display answers, or a library that Qt needs for it is missing."))
        error.add_note("\n".join(said))
        report_failed_start(error)
        os._exit(1)

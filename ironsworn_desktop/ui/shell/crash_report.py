"""An error that nobody expected is logged and shown, and the window lives on."""

from collections.abc import Callable
from functools import partial
from types import TracebackType

from PySide6.QtCore import QTimer

from ironsworn_desktop.error_log import log_error, log_path
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.files.folders import show_in_folder
from ironsworn_desktop.ui.widgets.notice import Notice, Remedy

ExceptHook = Callable[[type[BaseException], BaseException, TracebackType | None], None]


def reporter(notice: Notice) -> ExceptHook:
    def alert(text: str, remedy: Remedy | None) -> None:
        if text != notice.text:  # A fault in painting would otherwise cause its own repaint for ever.
            notice.alert(text, remedy)

    def report(kind: type[BaseException], error: BaseException, _traceback: TracebackType | None) -> None:
        text, remedy = str(error), None
        if not isinstance(error, PlainError):
            log_error(error)
            text = tr(
                "Something went wrong ({fault}). Your campaign is saved up to its last step. "
                "The details are in {log}.",
                fault=f"{kind.__name__}: {text[:200]}",
                log=log_path(),
            )
            remedy = tr("Show the log"), partial(show_in_folder, log_path())
        QTimer.singleShot(0, notice, partial(alert, text, remedy))  # Not from inside a paint event.

    return report

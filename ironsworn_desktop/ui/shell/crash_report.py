"""An error that nobody expected is logged and shown, and the window lives on."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from types import TracebackType

from PySide6.QtCore import QTimer

from ironsworn_desktop import __version__
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.files.folders import show_in_folder
from ironsworn_desktop.ui.settings import log_path
from ironsworn_desktop.ui.widgets.notice import Notice, Remedy

_LOG_LIMIT = 1_000_000

ExceptHook = Callable[[type[BaseException], BaseException, TracebackType | None], None]


def reporter(notice: Notice) -> ExceptHook:
    def alert(text: str, remedy: Remedy | None) -> None:
        if text != notice.text:  # A fault in painting would otherwise cause its own repaint for ever.
            notice.alert(text, remedy)

    def report(kind: type[BaseException], error: BaseException, _traceback: TracebackType | None) -> None:
        text, remedy = str(error), None
        if not isinstance(error, PlainError):
            _log(error)
            text = tr(
                "Something went wrong ({fault}). Your campaign is saved up to its last step. "
                "The details are in {log}.",
                fault=f"{kind.__name__}: {text[:200]}",
                log=log_path(),
            )
            remedy = tr("Show the log"), partial(show_in_folder, log_path())
        QTimer.singleShot(0, notice, partial(alert, text, remedy))  # Not from inside a paint event.

    return report


def _log(error: BaseException) -> None:
    import traceback

    path = log_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_LIMIT:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"\n{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}, version {__version__}\n")
            traceback.print_exception(error, file=log)

"""Work on another thread that shows no dialog, so that the window goes on as usual."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")

_POLL_MS = 15


class Background(QObject):
    """Does one piece of work at a time. Only the latest that was asked for is answered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._latest: tuple[Future[Any], Callable[[Future[Any]], object]] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def is_busy(self) -> bool:
        return self._latest is not None

    def run(self, work: Callable[[], T], done: Callable[[Future[T]], object]) -> None:
        """`done` is called on the window's thread."""
        self.forget()
        self._latest = self._thread.submit(work), done
        self._timer.start()

    def forget(self) -> None:
        if self._latest:
            self._latest[0].cancel()
        self._latest = None
        self._timer.stop()

    def _poll(self) -> None:
        if self._latest and self._latest[0].done():
            outcome, done = self._latest
            self.forget()
            done(outcome)

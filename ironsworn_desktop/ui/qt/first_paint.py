"""Puts off work that the first frame does not need."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.qt.guard import guarded


class _FirstPaint(QObject):
    def __init__(self, widget: QWidget, work: Callable[[], object], delay_ms: int) -> None:
        super().__init__(widget)
        self._work, self._delay_ms = work, delay_ms

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(self._delay_ms, watched, self._work)
            self.deleteLater()
        return False


def after_first_paint(widget: QWidget, work: Callable[[], object], delay_ms: int = 0) -> None:
    """A timer that was started sooner would fire before the window is exposed."""
    widget.installEventFilter(_FirstPaint(widget, work, delay_ms))

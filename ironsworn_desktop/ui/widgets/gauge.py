"""What the progress boxes and the rails share."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider


class Gauge(QAbstractSlider):
    """A slider to screen readers. A click sets it, the pointer previews, and the wheel leaves it alone."""

    def __init__(self, name: str, values: range) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(values[0], values[-1])
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self.preview: int | None = None

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        """What a click at `point` would set."""
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setValue(self.value_for(event.position(), event.modifiers()))
            self._show_preview(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._show_preview(self.value_for(event.position(), event.modifiers()))

    def leaveEvent(self, event: QEvent) -> None:
        self._show_preview(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _show_preview(self, value: int | None) -> None:
        if value != self.preview:
            self.preview = value
            self.update()

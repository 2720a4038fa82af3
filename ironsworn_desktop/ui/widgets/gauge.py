"""The base of the controls whose value a click sets, such as progress boxes and rails."""

from PySide6.QtCore import QEvent, QObject, QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider

from ironsworn_desktop.ui.qt.guard import guarded


class Gauge(QAbstractSlider):
    """A slider to screen readers. A click sets it, the pointer previews, and the wheel leaves it alone."""

    def __init__(self, name: str, values: range) -> None:
        super().__init__()
        self.preview: int | None = None
        self._pointer = QPointF()
        self.setAccessibleName(name)
        self.setRange(values[0], values[-1])
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        """The value that a click at `point` would set."""
        raise NotImplementedError

    def show_value(self, value: int) -> None:
        """Show a value without signalling it as the player's."""
        with QSignalBlocker(self):
            self.setValue(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setValue(self.value_for(event.position(), event.modifiers()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        self._show_preview(self.value_for(self._pointer, event.modifiers()))

    def enterEvent(self, event: QEnterEvent) -> None:
        self._pointer = event.position()
        self.window().windowHandle().installEventFilter(self)

    def leaveEvent(self, event: QEvent) -> None:
        self.window().windowHandle().removeEventFilter(self)
        self._show_preview(None)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Shift changes what a click would do, wherever the keys are going."""
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Shift and self.underMouse():
            is_down = event.type() != QEvent.Type.KeyRelease
            held = Qt.KeyboardModifier.ShiftModifier if is_down else Qt.KeyboardModifier.NoModifier
            self._show_preview(self.value_for(self._pointer, held))
        return False

    def sliderChange(self, change: QAbstractSlider.SliderChange) -> None:
        self._show_preview(None)
        super().sliderChange(change)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._show_preview(None)  # The page is about to carry it away from the pointer.
        event.ignore()

    def _show_preview(self, value: int | None) -> None:
        if value != self.preview:
            self.preview = value
            self.update()

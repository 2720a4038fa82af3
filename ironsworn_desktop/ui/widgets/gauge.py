"""Values that a click sets: the ten boxes of progress, and the rails of momentum and the meters."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from ironsworn_desktop.rules.progress import BOXES, MAX_TICKS, TICKS_PER_BOX, bounded
from ironsworn_desktop.ui.look.paint.progress import paint_progress
from ironsworn_desktop.ui.look.paint.shapes import paint_focus
from ironsworn_desktop.ui.look.theme import colours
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


def ticks_after_click(ticks: int, box: int) -> int:
    full, end = ticks // TICKS_PER_BOX, (box + 1) * TICKS_PER_BOX
    if box == full:
        return ticks + 1
    return end - TICKS_PER_BOX if ticks == end else end


class ProgressBoxes(Gauge):
    """The slider's page step is one mark of progress."""

    def __init__(self, name: str) -> None:
        super().__init__(name, range(MAX_TICKS + 1))
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setPageStep(TICKS_PER_BOX)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(BOXES * 21)
        self.setMaximumWidth(BOXES * 38)
        self.setFixedHeight(34)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        if modifiers & Qt.KeyboardModifier.ShiftModifier:
            return bounded(self.value() - 1)
        box = max(0, min(int(point.x() * BOXES / self.width()), BOXES - 1))
        return ticks_after_click(self.value(), box)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.setValue(self.value() - 1)
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_progress(painter, QRectF(self.rect()), self.value(), colours(), self.preview)
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()), colours())

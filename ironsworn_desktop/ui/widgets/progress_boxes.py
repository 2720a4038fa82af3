"""Ten boxes to click."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.rules.progress import BOXES, MAX_TICKS, TICKS_PER_BOX, bounded
from ironsworn_desktop.ui.look.paint.progress import paint_progress
from ironsworn_desktop.ui.look.paint.shapes import paint_focus
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.widgets.gauge import Gauge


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

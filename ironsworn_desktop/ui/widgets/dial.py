"""A clock's face, which a click fills."""

from math import atan2, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.ui.look.paint.clock import paint_clock
from ironsworn_desktop.ui.look.paint.shapes import paint_focus
from ironsworn_desktop.ui.look.theme import TIGHT, colours
from ironsworn_desktop.ui.widgets.gauge import Gauge


class Dial(Gauge):
    """A click fills up to a segment. A click on the last filled one empties it."""

    def __init__(self, name: str, segments: int) -> None:
        super().__init__(name, range(segments + 1))
        self.setPageStep(1)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        if modifiers & Qt.KeyboardModifier.ShiftModifier:
            return max(self.value() - 1, 0)
        offset = point - QRectF(self.rect()).center()
        segment = int(atan2(offset.x(), -offset.y()) % tau / tau * self.maximum()) + 1
        return segment - 1 if segment == self.value() else segment

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            face = QRectF(self.rect()).adjusted(TIGHT, TIGHT, -TIGHT, -TIGHT)
            clock = Clock.unchecked(id="", name="", segments=self.maximum(), filled=self.value())
            paint_clock(painter, face, clock, colours(), self.preview)
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()), colours())

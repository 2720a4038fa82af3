"""A meter that is small enough for a chip."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from ironsworn_desktop.ui.look.paint.emblems import meter_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.widgets.gauge import Gauge

_HEIGHT = 24
_STEP_WIDTH = 20
METER_WIDTH = 2 * _STEP_WIDTH + 32


class ChipMeter(Gauge):
    """A meter's emblem and value, between a minus and a plus."""

    def __init__(self, meter: str) -> None:
        super().__init__("", range(2))
        self._key = meter
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setPageStep(2)
        self.setFixedSize(METER_WIDTH, _HEIGHT)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        step = (point.x() >= self.width() - _STEP_WIDTH) - (point.x() < _STEP_WIDTH)
        return max(0, min(self.value() + step, self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme, value = QRectF(self.rect()), colours(), self.value()
        with QPainter(self) as painter:
            paint_plate(painter, rect, theme.page, theme.page)
            for sign, step, left in (("−", -1, 0), ("+", 1, rect.width() - _STEP_WIDTH)):
                box = QRectF(left, 0, _STEP_WIDTH, rect.height())
                if self.preview == value + step:
                    paint_plate(painter, box, theme.hover, theme.accent)
                ink = theme.muted if 0 <= value + step <= self.maximum() else theme.hairline
                paint_text(painter, box.translated(0, -1), sign, Type.BUTTON.font(), ink)
            emblem = QRectF(_STEP_WIDTH + 1, 0, 14, rect.height())
            paint_emblem(painter, emblem, meter_emblem(self._key), theme.of_meter(self._key))
            number = rect.adjusted(emblem.right(), -1, -_STEP_WIDTH, 0)
            paint_text(painter, number, str(value), Type.NUMBER.font(16), theme.ink)
            if self.hasFocus():
                paint_focus(painter, rect, theme)

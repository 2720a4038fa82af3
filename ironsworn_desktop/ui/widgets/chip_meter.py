"""A meter that is small enough for a chip."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from ironsworn_desktop.ui.look.paint.emblems import meter_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import Colours, Type, colours
from ironsworn_desktop.ui.widgets.gauge import Gauge

_HEIGHT = 24
_STEP_WIDTH = 20
_WIDTH, _NARROW_WIDTH = 2 * _STEP_WIDTH + 32, 44
_EMBLEM = 14


class ChipMeter(Gauge):
    """A meter's emblem and value, between a minus and a plus. A narrow one has those only on hover."""

    def __init__(self, meter: str) -> None:
        super().__init__("", range(2))
        self._key = meter
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setPageStep(2)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set_narrow(narrow=False)

    def set_narrow(self, *, narrow: bool) -> None:
        self._is_narrow = narrow
        self.setFixedSize(_NARROW_WIDTH if narrow else _WIDTH, _HEIGHT)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        step = (point.x() >= self.width() - _STEP_WIDTH) - (point.x() < _STEP_WIDTH)
        return max(0, min(self.value() + step, self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme = QRectF(self.rect()), colours()
        has_steps = not self._is_narrow or self.underMouse()
        with QPainter(self) as painter:
            paint_plate(painter, rect, theme.page, theme.page)
            if has_steps:
                self._paint_steps(painter, theme)
            number = rect.translated(0, -1)
            if not (self._is_narrow and has_steps):
                emblem = QRectF(rect.center().x() - _EMBLEM - 1, 0, _EMBLEM, _HEIGHT)
                paint_emblem(painter, emblem, meter_emblem(self._key), theme.of_meter(self._key))
                number.translate((_EMBLEM + 1) / 2, 0)
            paint_text(painter, number, str(self.value()), Type.NUMBER.font(16), theme.ink)
            if self.hasFocus():
                paint_focus(painter, rect, theme)

    def _paint_steps(self, painter: QPainter, theme: Colours) -> None:
        width = _EMBLEM if self._is_narrow else _STEP_WIDTH
        for sign, step, left in (("−", -1, 0), ("+", 1, self.width() - width)):
            box, value = QRectF(left, 0, width, _HEIGHT), self.value() + step
            if self.preview == value:
                paint_plate(painter, box, theme.hover, theme.accent)
            ink = theme.muted if 0 <= value <= self.maximum() else theme.hairline
            paint_text(painter, box.translated(0, -1), sign, Type.BUTTON.font(), ink)

"""Momentum or a meter, as a column of cells to click."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.ui.look.paint.rail import Rail, cell_rect, paint_rail
from ironsworn_desktop.ui.look.paint.shapes import paint_focus
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.widgets.gauge import Gauge

WIDTH = 76


class RailSlider(Gauge):
    pushed_past_the_bottom = Signal()

    def __init__(self, name: str, values: range) -> None:
        super().__init__(name, values)
        self._rail = Rail(values=values, value=None, maximum=values[-1])
        self.setPageStep(2)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.setFixedWidth(WIDTH)
        self.setMinimumHeight(len(values) * 18)
        self.setMaximumHeight(len(values) * 52)

    def set_values(self, values: range, value: int) -> None:
        """Give the rail more cells or fewer, in the same room. `value` is the one to show if they change."""
        if values != self._rail.values:
            self._rail = replace(self._rail, values=values)
            with QSignalBlocker(self):
                self.setRange(values[0], values[-1])
                self.setValue(value)
            self.update()

    def set_limits(self, maximum: int, reset: int | None = None) -> None:
        if (maximum, reset) != (self._rail.maximum, self._rail.reset):
            self._rail = replace(self._rail, maximum=maximum, reset=reset)
            self.update()

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        place = int(point.y() * len(self._rail.values) / self.height())
        return max(self.minimum(), min(self.maximum() - place, self.maximum()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.value() == self.minimum() and not event.isAutoRepeat():
            self.pushed_past_the_bottom.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, rail = QRectF(self.rect()), replace(self._rail, value=self.value())
        with QPainter(self) as painter:
            paint_rail(painter, rect, rail, colours(), self.preview)
            if self.hasFocus():
                paint_focus(painter, cell_rect(rect, rail, self.value()).adjusted(-4, 0, 4, 0), colours())

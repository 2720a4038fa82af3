"""The rail of momentum or a meter, which a click sets."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.ui.look.paint.rail import Rail, cell_rect, paint_rail, value_at
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_plate
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.widgets.gauge import Gauge

if TYPE_CHECKING:
    from ironsworn_desktop.ui.widgets.motion import Motion

_LOWEST_CELL = 18
_HEIGHT_ACROSS = 26


class RailSlider(Gauge):
    pushed_past_the_bottom = Signal()

    def __init__(self, name: str, values: range, meter: str = "", *, across: bool = False) -> None:
        """`meter` is the key that gives the rail its colour."""
        super().__init__(name, values)
        self._rail = Rail(values=values, value=None, maximum=values[-1], meter=meter, across=across)
        self._drain: Motion | None = None
        self._drains_from = 0
        self.setPageStep(2)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if across:
            self.setOrientation(Qt.Orientation.Horizontal)
            self.setFixedHeight(_HEIGHT_ACROSS)
        else:
            self.setMinimumHeight(len(values) * _LOWEST_CELL)

    @property
    def rail(self) -> Rail:
        return replace(self._rail, value=self.value(), hovered=self.preview, draining=self._draining_level())

    def set_values(self, values: range, value: int) -> None:
        """Give the rail more cells or fewer, in the same room. `value` is the one to show if they change."""
        if values != self._rail.values:
            self._rail = replace(self._rail, values=values, maximum=values[-1])
            with QSignalBlocker(self):
                self.setRange(values[0], values[-1])
                self.setValue(value)
            self.update()

    def set_limits(self, maximum: int, reset: int | None = None, *, is_blocked: bool = False) -> None:
        rail = replace(self._rail, maximum=maximum, reset=reset, is_blocked=is_blocked)
        if rail != self._rail:
            self._rail = rail
            self.update()

    def drain_from(self, value: int) -> None:
        """Show a loss running out of the rail, down to the value that it already has."""
        self._drains_from = value
        from ironsworn_desktop.ui.widgets.motion import Motion

        self._drain = self._drain or Motion(self)
        rect, rail = QRectF(self.rect()), self.rail
        self._drain.play(cell_rect(rect, rail, value).united(cell_rect(rect, rail, self.value())).toRect())

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        return value_at(QRectF(self.rect()), self._rail, point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.value() == self.minimum() and not event.isAutoRepeat():
            self.pushed_past_the_bottom.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, rail = QRectF(self.rect()), self.rail
        with QPainter(self) as painter:
            paint_rail(painter, rect, rail, colours())
            if self.hasFocus():
                paint_plate(painter, rect.adjusted(2, 2, -2, -2), None, colours().page)
                paint_focus(painter, rect, colours())

    def _draining_level(self) -> float | None:
        if self._drain and self._drain.is_running and self._drains_from > self.value():
            return self._drains_from - (self._drains_from - self.value()) * self._drain.progress
        return None

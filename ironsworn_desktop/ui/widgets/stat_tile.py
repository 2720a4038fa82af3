"""A stat: a click rolls it."""

from dataclasses import replace

from PySide6.QtCore import Property, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.campaign.character import STAT_RANGE
from ironsworn_desktop.ui.look.paint.marks import banner_outline, paint_stat
from ironsworn_desktop.ui.look.paint.shapes import paint_text, stroke
from ironsworn_desktop.ui.look.theme import Colours, Type, mix
from ironsworn_desktop.ui.widgets.keys import digit_of
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Plus: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_Minus: -1}


class StatTile(PaintedButton):
    """While it is being edited, its left half lowers it and its right half raises it."""

    rolled = Signal()
    edited = Signal(int)

    def __init__(self, label: str) -> None:
        super().__init__(label)
        self._label, self._value, self._is_editing = label, 0, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(62)
        self.setFixedHeight(66)
        self.clicked.connect(self._roll)

    def _get_value(self) -> int:
        return self._value

    def _set_value(self, value: int) -> None:
        self._value = value
        self.setAccessibleName(f"{self._label} {value}")
        self.update()

    value = Property(int, _get_value, _set_value, user=True)

    def set_editing(self, editing: bool) -> None:
        self._is_editing = editing
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self.is_hovered:
            colours = replace(
                colours, band=mix(colours.band, colours.accent, 0.25 if colours.is_dark else 0.6)
            )
        paint_stat(painter, rect, self._label, self._value, colours)
        if self._is_editing:
            for sign, left in (("−", 2), ("+", rect.width() - 22)):
                paint_text(
                    painter,
                    QRectF(left, rect.height() / 2 - 13, 20, 30),
                    sign,
                    Type.DIE.font(),
                    colours.on_band,
                )

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, inset in ((colours.on_band, 3), (colours.accent, 1)):
            painter.setPen(stroke(colour, 2))
            painter.drawPolygon(banner_outline(rect.adjusted(inset, inset, -inset, -inset)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_editing and event.button() == Qt.MouseButton.LeftButton:
            self._edit(self._value + (1 if event.position().x() >= self.width() / 2 else -1))
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):  # First, since AZERTY has its minus on the key of 6.
            self._edit(self._value + step)
        elif (digit := digit_of(event)) is not None:
            self._edit(digit)
        else:
            super().keyPressEvent(event)

    def _roll(self) -> None:
        if not self._is_editing:
            self.rolled.emit()

    def _edit(self, value: int) -> None:
        if value in STAT_RANGE:
            self.edited.emit(value)

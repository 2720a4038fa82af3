"""The small parts of an asset card: its emblem, an ability's mark and a meter."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text, stroke
from ironsworn_desktop.ui.look.theme import Colours, Type

_Strokes = tuple[tuple[tuple[float, float], ...], ...]

_SHIELD: _Strokes = (((0, -16), (14, -8), (14, 8), (0, 16), (-14, 8), (-14, -8), (0, -16)),)
# A sword, a bird, mountains and a star.
_SIGNS: dict[str, _Strokes] = {
    "combat talent": (((-7, 7), (6, -6)), ((-6, 0), (0, 6))),
    "companion": (((-9, -2), (-4, -4), (0, 3), (4, -4), (9, -2)),),
    "path": (((-9, 5), (-3, -6), (1, 1), (4, -3), (9, 5), (-9, 5)),),
    "ritual": (((0, -9), (2, -2), (8, 0), (2, 2), (0, 9), (-2, 2), (-8, 0), (-2, -2), (0, -9)),),
}
_PLAIN_SIGN: _Strokes = (((0, -7), (6, 0), (0, 7), (-6, 0), (0, -7)),)
_NARROWEST_CELL, _WIDEST_CELL = 18, 46


def paint_emblem(painter: QPainter, centre: QPointF, category: str, colour: QColor) -> None:
    for strokes, weight in ((_SHIELD, 1), (_SIGNS.get(category.casefold(), _PLAIN_SIGN), 1.6)):
        painter.setPen(stroke(colour, weight))
        for start, end in (pair for points in strokes for pair in pairwise(points)):
            painter.drawLine(QLineF(*start, *end).translated(centre))


def paint_mark(painter: QPainter, rect: QRectF, colours: Colours, *, marked: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(colours.accent if marked else colours.line, 1.4))
    painter.setBrush(colours.raised)
    painter.drawEllipse(rect.center(), 7, 7)
    if marked:
        painter.setBrush(colours.accent)
        painter.drawEllipse(rect.center(), 3.8, 3.8)


def meter_pitch(width: float, maximum: int) -> float:
    """The distance from one cell to the next. There is a cell for 0."""
    return min(width / (maximum + 1), _WIDEST_CELL)


def paint_meter(
    painter: QPainter, rect: QRectF, level: tuple[int, int], colours: Colours, hovered: int | None = None
) -> None:
    """Numbered cells or, where they would be too narrow to read, a bar. `level` is (value, maximum)."""
    value, maximum = level
    pitch, font = meter_pitch(rect.width(), maximum), Type.NUMBER.font(16)
    if pitch < _NARROWEST_CELL:
        paint_plate(painter, rect, colours.raised, colours.line)
        painter.fillRect(
            QRectF(rect.left(), rect.bottom() - 4, rect.width() * value / maximum, 4), colours.ink
        )
        paint_text(painter, rect, f"{value if hovered is None else hovered} / {maximum}", font, colours.ink)
        return
    for each in range(maximum + 1):
        cell = QRectF(rect.left() + round(pitch * each), rect.top(), round(pitch) - 2, rect.height())
        fill = colours.ink if each == value else colours.hover if each == hovered else colours.raised
        paint_plate(painter, cell, fill, colours.ink if each == value else colours.line)
        paint_text(painter, cell, str(each), font, colours.sheet if each == value else colours.ink)

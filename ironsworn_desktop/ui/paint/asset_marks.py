"""The small parts of an asset card: its emblem, an ability's mark and a meter."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ironsworn_desktop.ui.paint.shapes import paint_plate, paint_text, stroke
from ironsworn_desktop.ui.theme import Colours, Type

_Strokes = tuple[tuple[tuple[float, float], ...], ...]

_SHIELD: _Strokes = (((0, -16), (14, -8), (14, 8), (0, 16), (-14, 8), (-14, -8), (0, -16)),)
_RUNES: dict[str, _Strokes] = {
    "combat talent": (((0, 9), (0, -9)), ((-6, -3), (0, -9), (6, -3))),
    "companion": (((-6, 7), (-6, -7), (0, 0), (6, -7), (6, 7)),),
    "path": (((-4, 8), (-4, -8), (5, -4), (-4, 1), (5, 8)),),
    "ritual": (((0, 9), (0, -9)), ((-7, -6), (0, 1), (7, -6))),
}
_PLAIN_RUNE: _Strokes = (((0, -7), (6, 0), (0, 7), (-6, 0), (0, -7)),)
_NARROWEST_CELL, _WIDEST_CELL = 18, 46


def paint_emblem(painter: QPainter, centre: QPointF, category: str, colour: QColor) -> None:
    for strokes, weight in ((_SHIELD, 1), (_RUNES.get(category.casefold(), _PLAIN_RUNE), 1.8)):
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
    """From one cell to the next. There is a cell for 0."""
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

"""The small parts of an asset card: an ability's diamond, and a meter."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text, stroke
from ironsworn_desktop.ui.look.theme import Colours, Type

_NARROWEST_CELL, _WIDEST_CELL = 18, 46


def paint_diamond(painter: QPainter, centre: QPointF, radius: float, colour: QColor, *, filled: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(colour, 1.2))
    painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
    painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))])


def paint_mark(painter: QPainter, rect: QRectF, colours: Colours, *, marked: bool) -> None:
    paint_diamond(painter, rect.center(), 6.5, colours.ink if marked else colours.line, filled=marked)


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

"""A rail: a column of numbered cells, one of them filled. Momentum and the meters are rails."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from ironsworn_desktop.i18n import signed
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text, stroke
from ironsworn_desktop.ui.look.theme import Colours, Type

GUTTER = 10  # on each side of the cells; the pointer to momentum's reset stands in it
_SEAM = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Rail:
    values: range
    value: int | None  # None leaves it for a pencil
    maximum: int  # cells above it are hatched
    reset: int | None = None

    @property
    def is_momentum(self) -> bool:
        return self.values[0] < 0


def cell_rect(rect: QRectF, rail: Rail, value: int) -> QRectF:
    pitch = (rect.height() + _SEAM) / len(rail.values)
    place = rail.values[-1] - value
    top, bottom = round(pitch * place), round(pitch * (place + 1)) - _SEAM
    return QRectF(rect.left() + GUTTER, rect.top() + top, rect.width() - 2 * GUTTER, bottom - top)


def paint_rail(
    painter: QPainter, rect: QRectF, rail: Rail, colours: Colours, hovered: int | None = None
) -> None:
    filled = colours.ember if rail.is_momentum else colours.ink
    for value in rail.values:
        cell = cell_rect(rect, rail, value)
        if value == rail.value:
            paint_plate(painter, cell, filled, filled)
        else:
            fill = colours.hover if value == hovered else colours.ground if value < 0 else colours.raised
            paint_plate(painter, cell, fill, colours.line)
            if value > rail.maximum:
                _paint_hatching(painter, cell, colours)
        font = Type.NUMBER.font(min(Type.NUMBER.value.size, round(cell.height() * 0.72)))
        text = signed(value) if rail.is_momentum else str(value)
        paint_text(painter, cell, text, font, colours.sheet if value == rail.value else colours.ink)
    if rail.reset is not None:
        tip = QPointF(rect.left() + GUTTER - 2, cell_rect(rect, rail, rail.reset).center().y())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(filled)
        painter.drawPolygon(QPolygonF([tip, tip + QPointF(-7, -5.5), tip + QPointF(-7, 5.5)]))


def _paint_hatching(painter: QPainter, cell: QRectF, colours: Colours) -> None:
    """Lines rather than a brush pattern, which a PDF would hold as a picture. The number stays clear."""
    inside = cell.adjusted(1, 1, -1, -1)
    band = (inside.width() - 26) / 2
    for left in (inside.left(), inside.right() - band):
        painter.save()
        painter.setClipRect(QRectF(left, inside.top(), band, inside.height()), Qt.ClipOperation.IntersectClip)
        painter.setPen(stroke(colours.line, 0.8))
        for x in range(round(cell.left() - cell.height()), round(cell.right()), 5):
            painter.drawLine(QLineF(x, cell.bottom(), x + cell.height(), cell.top()))
        painter.restore()

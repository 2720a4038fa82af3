"""A rail: joined, numbered cells, filled up to a value. Momentum and every meter is one."""

from functools import reduce

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import signed
from ironsworn_desktop.ui.look.paint.shapes import paint_text, stroke
from ironsworn_desktop.ui.look.theme import CARD_RADIUS, PAPER, Colours, Type, mix

_NARROWEST_CELL = 17
_TINT = 0.22
_HATCH_PITCH = 6


class Rail(Frozen, kw_only=True):
    values: range
    value: int | None  # None leaves it for a pencil
    maximum: int  # cells above it are hatched
    meter: str = ""  # the key that gives it its colour
    reset: int | None = None
    is_blocked: bool = False  # it cannot rise, so every cell above the value is hatched
    across: bool = False  # it runs from left to right, not upwards
    hovered: int | None = None
    draining: float | None = None  # the level, above the value, to which a loss has run down so far

    @property
    def is_momentum(self) -> bool:
        return self.values[0] < 0

    @property
    def is_spent(self) -> bool:
        return self.value == 0 and not self.is_momentum

    @property
    def out_of_reach(self) -> range:
        highest = (
            min(self.value, self.maximum) if self.is_blocked and self.value is not None else self.maximum
        )
        return range(max(highest + 1, self.values[0]), self.values.stop)


def cell_rect(rect: QRectF, rail: Rail, value: float) -> QRectF:
    """The place of a value's cell. A fraction lies between two cells."""
    place, count = value - rail.values[0], len(rail.values)
    if rail.across:
        left, right = (round(rect.width() * edge / count) for edge in (place, place + 1))
        return QRectF(rect.left() + left, rect.top(), right - left, rect.height())
    bottom, top = (round(rect.height() * (count - edge) / count) for edge in (place, place + 1))
    return QRectF(rect.left(), rect.top() + top, rect.width(), bottom - top)


def value_at(rect: QRectF, rail: Rail, point: QPointF) -> int:
    if rail.across:
        share = (point.x() - rect.left()) / rect.width()
    else:
        share = (rect.bottom() - point.y()) / rect.height()
    return rail.values[max(0, min(int(share * len(rail.values)), len(rail.values) - 1))]


def paint_rail(painter: QPainter, rect: QRectF, rail: Rail, colours: Colours) -> None:
    """On paper the cells stay white and the value is ringed, so that a pencil can move it."""
    colour = colours.miss if rail.is_spent else colours.of_meter(rail.meter)
    outline = QPainterPath()
    outline.addRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), CARD_RADIUS, CARD_RADIUS)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.fillRect(rect, colours.page)
    if colours is not PAPER:
        _paint_levels(painter, rect, rail, colours)
    if rail.out_of_reach:
        _paint_hatching(painter, _span(rect, rail, rail.out_of_reach[0], rail.values[-1]), colours)
    if _has_cells(rect, rail):
        _paint_cells(painter, rect, rail, colour, colours)
    else:
        shown = rail.value if rail.hovered is None else rail.hovered
        words = f"{'' if shown is None else shown} / {rail.values[-1]}"
        paint_text(painter, rect, words, Type.NUMBER.font(15), colours.ink)
    painter.setClipping(False)
    is_alarming = rail.is_spent and colours is not PAPER
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(stroke(colours.miss, 2) if is_alarming else stroke(colours.line))
    inset = painter.pen().widthF() / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), CARD_RADIUS, CARD_RADIUS)
    painter.restore()


def _has_cells(rect: QRectF, rail: Rail) -> bool:
    """Where cells would be too narrow to read, the rail is a bar."""
    return not rail.across or rect.width() / len(rail.values) >= _NARROWEST_CELL


def _span(rect: QRectF, rail: Rail, *values: float) -> QRectF:
    return reduce(QRectF.united, (cell_rect(rect, rail, value) for value in values))


def _paint_levels(painter: QPainter, rect: QRectF, rail: Rail, colours: Colours) -> None:
    colour, value = colours.of_meter(rail.meter), rail.value or 0
    if rail.is_momentum:
        painter.fillRect(_span(rect, rail, rail.values[0], -1), colours.ground)
    if value:
        base = colours.page if value > 0 else colours.ground
        first = -1 if value < 0 else 1 if _has_cells(rect, rail) else 0
        painter.fillRect(_span(rect, rail, first, value), mix(base, colour, _TINT))
    if rail.hovered is not None:
        painter.fillRect(cell_rect(rect, rail, rail.hovered), mix(colours.page, colour, 1.7 * _TINT))
    if rail.draining is not None:
        painter.fillRect(_span(rect, rail, value, rail.draining), mix(colours.page, colour, 2.6 * _TINT))


def _paint_cells(painter: QPainter, rect: QRectF, rail: Rail, colour: QColor, colours: Colours) -> None:
    cells = {value: cell_rect(rect, rail, value) for value in rail.values}
    for cell in list(cells.values())[:-1]:
        if rail.across:
            seam = QRectF(cell.right() - 1, cell.top(), 1, cell.height())
        else:
            seam = QRectF(cell.left(), cell.top(), cell.width(), 1)
        painter.fillRect(
            seam, colours.line if colours is PAPER else mix(colours.hairline, colours.line, 0.15)
        )
    size = min(17, round(cells[rail.values[0]].height() * (0.6 if rail.across else 0.7)))
    plain, large = Type.NUMBER.font(size), Type.NUMBER.font(round(size * (1.1 if rail.across else 1.3)))
    filled = range(min(rail.value or 0, 0), max(rail.value or 0, 0) + 1)
    for value, cell in cells.items():
        ink = colours.ink if value and value in filled else colours.muted
        if value == rail.value and colours is PAPER:
            radius = min(cell.width(), cell.height(), 34) / 2 - 2
            painter.setPen(stroke(colours.line, 1.2))
            painter.setBrush(colours.page)
            painter.drawEllipse(cell.center(), min(radius * 1.2, cell.width() / 2 - 2), radius)
        elif value == rail.value:
            painter.fillRect(cell, colour)
            ink = colours.page
        font = large if value == rail.value and colours is not PAPER else plain
        paint_text(painter, cell, signed(value) if rail.is_momentum else str(value), font, ink)
        if value == rail.reset:
            foot = QPointF(cell.left() + 1, cell.center().y())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.page if ink is colours.page else colour)
            painter.drawPolygon(QPolygonF([foot + QPointF(*to) for to in ((0, -6), (7, 0), (0, 6))]))


def _paint_hatching(painter: QPainter, area: QRectF, colours: Colours) -> None:
    """Lines rather than a brush pattern, which a PDF would hold as a picture."""
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.setPen(stroke(mix(colours.page, colours.line, 0.42)))
    starts = range(round(area.left() - area.height()), round(area.right()), _HATCH_PITCH)
    painter.drawLines([QLineF(x, area.bottom(), x + area.height(), area.top()) for x in starts])
    painter.restore()

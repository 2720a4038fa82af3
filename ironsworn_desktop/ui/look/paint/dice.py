"""The action die and the challenge dice, at any size down to that of a line of text."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from ironsworn_desktop.rules.rolls import Roll
from ironsworn_desktop.ui.look.paint.shapes import paint_text, stroke
from ironsworn_desktop.ui.look.theme import PAPER, Colours, Type, mix

# Points are fractions of a die's square, from its top left corner.
_Points = tuple[tuple[float, float], ...]
_OUTLINE = ((0.5, 0.02), (0.95, 0.36), (0.89, 0.71), (0.5, 0.98), (0.11, 0.71), (0.05, 0.36))
_FACE = ((0.5, 0.02), (0.77, 0.66), (0.5, 0.81), (0.23, 0.66))
_EDGES = (((0.77, 0.66), (0.89, 0.71)), ((0.5, 0.81), (0.5, 0.98)), ((0.23, 0.66), (0.11, 0.71)))
_TICK = (((0.27, 0.52), (0.44, 0.68), (0.73, 0.34)),)
_CROSS = (((0.33, 0.33), (0.67, 0.67)), ((0.33, 0.67), (0.67, 0.33)))
_SMALL = 32  # below this size a die has no facets and no badge


def paint_action_die(painter: QPainter, rect: QRectF, roll: Roll, colours: Colours) -> None:
    side, is_hollow = rect.height(), roll.action_cancelled or colours is PAPER
    inset = round(side * 0.11) + 0.5
    die = rect.adjusted(inset, inset, -inset, -inset)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(colours.ink))
    painter.setBrush(colours.raised if is_hollow else colours.ink)
    painter.drawRoundedRect(die, side * 0.15, side * 0.15)
    _paint_number(painter, rect, roll.action, colours.ink if is_hollow else colours.page)
    if roll.action_cancelled:
        _strike(painter, rect, colours)


def paint_challenge_die(painter: QPainter, rect: QRectF, roll: Roll, face: int, colours: Colours) -> None:
    """A burned die is struck through. If there is room, a beaten one is ticked and one that holds crossed."""
    is_burned, is_small = roll.cancels(face), rect.height() < _SMALL
    edge = colours.ember if is_burned else colours.strong_hit if roll.beats(face) else colours.miss
    tint = 0 if colours is PAPER else 0.16
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(edge, 1.3 if is_small else 2))
    painter.setBrush(mix(colours.raised, edge, tint))
    painter.drawPolygon(_within(rect, _OUTLINE))
    if not is_small:
        painter.setPen(stroke(mix(colours.raised, edge, 0.42)))
        painter.setBrush(mix(colours.raised, edge, tint / 3))
        painter.drawPolygon(_within(rect, _FACE))
        _draw_lines(painter, rect, _EDGES)
        painter.setPen(stroke(edge, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(_within(rect, _OUTLINE))
    _paint_number(painter, rect, face, colours.ink)
    if is_burned:
        _strike(painter, rect, colours)
    elif not is_small:
        _paint_badge(painter, rect, _TICK if roll.beats(face) else _CROSS, edge, colours)


def _paint_number(painter: QPainter, rect: QRectF, face: int | None, colour: QColor) -> None:
    size = round(4 + rect.height() * 0.42)
    paint_text(painter, rect.translated(0, -size / 24), str(face), Type.DIE.font(size), colour)


def _paint_badge(
    painter: QPainter, die: QRectF, lines: tuple[_Points, ...], colour: QColor, colours: Colours
) -> None:
    side = 3 + die.height() / 4
    badge = QRectF(die.right() - side, die.bottom() - side, side, side)
    painter.setPen(stroke(colours.raised))
    painter.setBrush(colour)
    painter.drawEllipse(badge)
    painter.setPen(stroke(colours.raised, side / 8))
    _draw_lines(painter, badge, lines)


def _strike(painter: QPainter, die: QRectF, colours: Colours) -> None:
    """Only momentum ever cancels a die."""
    inset = die.height() * 0.18
    inside = die.adjusted(inset, inset, -inset, -inset)
    painter.setPen(stroke(colours.ember, die.height() / 20 if die.height() >= _SMALL else 0.7))
    painter.drawLine(QLineF(inside.bottomLeft(), inside.topRight()))


def _draw_lines(painter: QPainter, rect: QRectF, lines: tuple[_Points, ...]) -> None:
    for line in lines:
        painter.drawPolyline(_within(rect, line))


def _within(rect: QRectF, points: _Points) -> QPolygonF:
    return _scaled(points, rect.width(), rect.height()).translated(rect.topLeft())


@lru_cache(maxsize=128)
def _scaled(points: _Points, width: float, height: float) -> QPolygonF:
    return QPolygonF([QPointF(x * width, y * height) for x, y in points])

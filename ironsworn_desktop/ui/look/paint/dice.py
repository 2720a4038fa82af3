"""The action die and the challenge dice."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from ironsworn_desktop.rules.rolls import Roll
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text, stroke
from ironsworn_desktop.ui.look.theme import Colours, Type


def paint_action_die(painter: QPainter, rect: QRectF, roll: Roll, colours: Colours) -> None:
    face, cancelled = roll.action, roll.action_cancelled
    die = rect.adjusted(4, 4, -4, -4)
    paint_plate(painter, die, colours.raised if cancelled else colours.ink, colours.ink)
    paint_text(painter, die, str(face), Type.DIE.font(), colours.muted if cancelled else colours.sheet)
    if cancelled:
        _strike(painter, die, colours)


def paint_challenge_die(painter: QPainter, rect: QRectF, roll: Roll, face: int, colours: Colours) -> None:
    cancelled = roll.cancels(face)
    edge = colours.ember if cancelled else colours.strong_hit if roll.beats(face) else colours.miss
    die, middle = rect.adjusted(1, 1, -1, -1), rect.center()
    shoulder = die.height() * 0.13
    right = [QPointF(die.right(), middle.y() - shoulder), QPointF(die.right(), middle.y() + shoulder)]
    left = [QPointF(die.left(), middle.y() + shoulder), QPointF(die.left(), middle.y() - shoulder)]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(edge, 2))
    painter.setBrush(colours.raised)
    painter.drawPolygon(
        QPolygonF([QPointF(middle.x(), die.top()), *right, QPointF(middle.x(), die.bottom()), *left])
    )
    paint_text(painter, die, str(face), Type.DIE.font(), colours.muted if cancelled else colours.ink)
    if cancelled:
        _strike(painter, die, colours)


def _strike(painter: QPainter, die: QRectF, colours: Colours) -> None:
    """Only momentum ever cancels a die."""
    inside = die.adjusted(7, 7, -7, -7)
    painter.setPen(stroke(colours.ember, 2.5))
    painter.drawLine(QLineF(inside.bottomLeft(), inside.topRight()))

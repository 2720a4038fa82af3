"""Ten progress boxes, with ticks drawn as a pencil would."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from ironsworn_desktop.rules.progress import BOXES, TICKS_PER_BOX
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, stroke
from ironsworn_desktop.ui.look.theme import Colours, mix

# The four strokes of a box, in the order that they are made: /, \, | and —.
_STROKES = (-0.27, 0.27), (-0.27, -0.27), (0, -0.35), (-0.35, 0)


def box_rect(rect: QRectF, box: int) -> QRectF:
    """The boxes are squares, spread evenly over the width."""
    pitch = rect.width() / BOXES
    side = round(min(pitch * 0.88, rect.height()))
    left = rect.left() + pitch * box + (pitch - side) / 2
    return QRectF(round(left), round(rect.center().y() - side / 2), side, side)


def paint_progress(
    painter: QPainter, rect: QRectF, ticks: int, colours: Colours, preview: int | None = None
) -> None:
    """With a `preview`, ticks that would come are in the accent colour, and those that would go are faint."""
    preview = ticks if preview is None else preview
    for box in range(BOXES):
        paint_plate(painter, box_rect(rect, box), colours.raised, colours.line)
    for tick in reversed(range(max(ticks, preview))):
        colour = colours.ink
        if tick >= ticks:
            colour = mix(colours.raised, colours.accent, 0.7)
        elif tick >= preview:
            colour = mix(colours.raised, colours.ink, 0.25)
        box, place = divmod(tick, TICKS_PER_BOX)
        _paint_tick(painter, box_rect(rect, box), place, colour)


def _paint_tick(painter: QPainter, box: QRectF, place: int, colour: QColor) -> None:
    x, y = (share * box.width() for share in _STROKES[place])
    painter.setPen(stroke(colour, box.width() / 16))
    painter.drawLine(QLineF(x, y, -x, -y).translated(box.center()))

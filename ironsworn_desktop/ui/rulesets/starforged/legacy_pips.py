"""The pips under a legacy track's boxes: the experience that each box gives."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ironsworn_desktop.rules.progress import BOXES, score
from ironsworn_desktop.ui.look.paint.progress import box_rect
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import Colours

PIPS_HEIGHT = 9
_RADIUS, _PITCH = 2.1, 7


def paint_legacy_pips(painter: QPainter, rect: QRectF, ticks: int, points: int, colours: Colours) -> None:
    """`points` pips to a box. Those under a full box are filled."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for box in range(BOXES):
        is_earned = box < score(ticks)
        painter.setPen(stroke(colours.ember if is_earned else colours.line, 0.9))
        painter.setBrush(colours.ember if is_earned else Qt.BrushStyle.NoBrush)
        for pip in range(points):
            offset = QPointF((pip - (points - 1) / 2) * _PITCH, 0)
            painter.drawEllipse(box_rect(rect, box).center() + offset, _RADIUS, _RADIUS)

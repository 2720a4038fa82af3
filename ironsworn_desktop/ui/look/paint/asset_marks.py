"""The diamond that marks an asset's ability."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import Colours


def paint_diamond(painter: QPainter, centre: QPointF, radius: float, colour: QColor, *, filled: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(colour, 1.2))
    painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
    painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))])


def paint_mark(painter: QPainter, rect: QRectF, colours: Colours, *, marked: bool) -> None:
    paint_diamond(painter, rect.center(), 6.5, colours.ink if marked else colours.line, filled=marked)

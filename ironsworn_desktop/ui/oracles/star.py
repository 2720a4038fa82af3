"""The star that marks a favourite oracle."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.widgets.basic import set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

STAR_WIDTH = 26


def paint_star(painter: QPainter, rect: QRectF, colours: Colours, *, lit: bool) -> None:
    corners = (QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * (3 if n % 2 else 7) for n in range(10))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(colours.accent if lit else colours.line))
    painter.setBrush(colours.accent if lit else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(QPolygonF([rect.center() + corner for corner in corners]))


class StarButton(PaintedButton):
    def __init__(self) -> None:
        super().__init__(tr("Favourite"))
        set_tip(self, tr("Favourites stand first in the list"))
        self.setCheckable(True)
        self.setFixedSize(STAR_WIDTH, STAR_WIDTH)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_star(painter, rect, colours, lit=self.isChecked())

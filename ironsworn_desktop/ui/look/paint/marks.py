"""Stats' banners, and check boxes."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text, stroke
from ironsworn_desktop.ui.look.theme import PAPER, Colours, Type


def banner_outline(rect: QRectF) -> QPolygonF:
    """A stat's banner, which hangs to a point."""
    hem = rect.bottom() - rect.height() * 0.22
    corners = QPointF(rect.right(), hem), QPointF(rect.center().x(), rect.bottom()), QPointF(rect.left(), hem)
    return QPolygonF([rect.topLeft(), rect.topRight(), *corners])


def paint_stat(painter: QPainter, rect: QRectF, label: str, value: int | None, colours: Colours) -> None:
    """A stat's banner. On paper it is an outline, and without a value it is left for a pencil."""
    is_outline = colours is PAPER
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(colours.ink if is_outline else colours.band))
    painter.setBrush(colours.page if is_outline else colours.band)
    painter.drawPolygon(banner_outline(rect.adjusted(0.5, 0.5, -0.5, -0.5)))
    height = rect.height()
    head = QRectF(rect.left(), rect.top() + height * 0.09, rect.width(), height * 0.26)
    paint_text(
        painter, head, label, Type.LABEL.font(), colours.muted if is_outline else colours.muted_on_band
    )
    if value is not None:
        font = Type.STAT.font(min(Type.STAT.value.size, round(height * 0.5)))
        body = QRectF(rect.left(), head.bottom(), rect.width(), height * 0.48)
        ink = colours.ink if is_outline else colours.on_band
        paint_text(painter, body, str(value).replace("-", "−"), font, ink)


def paint_check(painter: QPainter, box: QRectF, fill: QColor | None, colours: Colours) -> None:
    """A check box: crossed on `fill`, or empty without one. On paper it stays white."""
    plate = None if colours is PAPER else fill
    paint_plate(painter, box, plate or colours.raised, fill or colours.line)
    if fill:
        cross = box.adjusted(*(box.width() * share for share in (0.29, 0.29, -0.29, -0.29)))
        painter.setPen(stroke(colours.sheet if plate else fill, box.width() / 9))
        painter.drawLine(QLineF(cross.topLeft(), cross.bottomRight()))
        painter.drawLine(QLineF(cross.bottomLeft(), cross.topRight()))

"""Stat tiles and check boxes."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text, stroke
from ironsworn_desktop.ui.look.theme import Colours, Type


def paint_stat(painter: QPainter, rect: QRectF, label: str, value: int | None, colours: Colours) -> None:
    """A stat's tile. Without a value it is left for a pencil."""
    paint_plate(painter, rect, colours.raised, colours.line)
    split = rect.height() * 0.36
    paint_text(
        painter, rect.adjusted(0, 5, 0, split - rect.height()), label, Type.LABEL.font(), colours.muted
    )
    if value is not None:
        font = Type.STAT.font(min(Type.STAT.value.size, round(rect.height() * 0.52)))
        paint_text(
            painter, rect.adjusted(0, split - 4, 0, -4), str(value).replace("-", "−"), font, colours.ink
        )


def paint_check(painter: QPainter, box: QRectF, fill: QColor | None, colours: Colours) -> None:
    """A check box: crossed on `fill`, or empty without one."""
    paint_plate(painter, box, fill or colours.raised, fill or colours.line)
    if fill:
        cross = box.adjusted(*(box.width() * share for share in (0.29, 0.29, -0.29, -0.29)))
        painter.setPen(stroke(colours.sheet, box.width() / 9))
        painter.drawLine(QLineF(cross.topLeft(), cross.bottomRight()))
        painter.drawLine(QLineF(cross.bottomLeft(), cross.topRight()))

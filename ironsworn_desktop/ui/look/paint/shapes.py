"""The basics of painting: the rounded plate of cells, tiles and boxes, text, and a fade."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPalette, QPen, QTextDocument

from ironsworn_desktop.ui.look.theme import RADIUS, Colours


def stroke(colour: QColor, width: float = 1) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def translucent(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def paint_plate(painter: QPainter, rect: QRectF, fill: QColor | None, edge: QColor, width: float = 1) -> None:
    """A rounded rectangle whose edge lies inside `rect`."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(edge, width))
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), RADIUS, RADIUS)


def paint_pill(painter: QPainter, rect: QRectF, fill: QColor | None, edge: QColor, width: float = 1) -> None:
    """A plate with round ends. In a square it is a disc."""
    inside = rect.adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(edge, width))
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inside, inside.height() / 2, inside.height() / 2)


def paint_focus(painter: QPainter, rect: QRectF, colours: Colours) -> None:
    paint_plate(painter, rect, None, colours.accent, 2)


def paint_text(painter: QPainter, rect: QRectF, text: str, font: QFont, colour: QColor) -> None:
    """One line, centred."""
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def paint_line(painter: QPainter, rect: QRectF, text: str, font: QFont, colour: QColor) -> None:
    """One line from the left, cut short if it does not fit."""
    painter.setFont(font)
    painter.setPen(colour)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)


def paint_document(
    painter: QPainter, corner: QPointF, text: QTextDocument, colour: QColor, visible: QRectF | None = None
) -> None:
    """Rich text, from its top left corner. Lines outside `visible` are skipped."""
    layout, palette = text.documentLayout(), QPalette()
    palette.setColor(QPalette.ColorRole.Text, colour)
    context = layout.PaintContext()
    context.palette, context.clip = palette, visible.translated(-corner) if visible else QRectF()
    painter.save()
    painter.translate(corner)
    layout.draw(painter, context)
    painter.restore()


def paint_fade(painter: QPainter, rect: QRectF, colour: QColor, *, solid_at: float) -> None:
    """Fade from `colour` at the height `solid_at`, the top or the bottom, to nothing at the other."""
    fade = QLinearGradient(0, solid_at, 0, rect.top() + rect.bottom() - solid_at)
    fade.setColorAt(0, colour)
    fade.setColorAt(1, translucent(colour, 0))
    painter.fillRect(rect, fade)

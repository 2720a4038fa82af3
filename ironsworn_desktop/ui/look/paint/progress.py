"""Ten joined progress boxes, with ticks drawn as a pencil would."""

from math import ceil

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from ironsworn_desktop.rules.progress import BOXES, TICKS_PER_BOX
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, stroke
from ironsworn_desktop.ui.look.theme import PAPER, RADIUS, Colours, mix

# The four strokes of a box, in the order that they are made: /, \, | and —.
_STROKES = (0.27, -0.27), (-0.27, -0.27), (0, -0.35), (-0.35, 0)


def box_rect(rect: QRectF, box: int) -> QRectF:
    """The boxes share the width evenly."""
    left, right = (round(rect.width() * edge / BOXES) for edge in (box, box + 1))
    return QRectF(rect.left() + left, rect.top(), right - left, rect.height())


def paint_progress(
    painter: QPainter, rect: QRectF, ticks: float, colours: Colours, preview: int | None = None
) -> None:
    """A fraction of a tick is a stroke that is still being drawn. On paper every box stays white.

    With a `preview`, the ticks that would come or go are faint.
    """
    ink = colours.ink
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.page)
    painter.drawRoundedRect(rect, RADIUS, RADIUS)
    if (full := int(ticks) // TICKS_PER_BOX) and colours is not PAPER:
        painter.save()
        painter.setClipRect(box_rect(rect, 0) | box_rect(rect, full - 1), Qt.ClipOperation.IntersectClip)
        painter.setBrush(mix(colours.page, ink, 0.15))
        painter.drawRoundedRect(rect, RADIUS, RADIUS)
        painter.restore()
    paint_plate(painter, rect, None, colours.line)
    for box in range(1, BOXES):
        x = box_rect(rect, box).left() - 0.5
        painter.drawLine(QLineF(x, rect.top() + 1, x, rect.bottom() - 1))
    kept, most = sorted((ceil(ticks), ceil(ticks) if preview is None else preview))
    faint = mix(colours.page, ink, 0.4)
    for tick in reversed(range(most)):
        box, place = divmod(tick, TICKS_PER_BOX)
        colour, length = (ink, min(ticks - tick, 1)) if tick < kept else (faint, 1)
        _paint_tick(painter, box_rect(rect, box), place, colour, length)


def _paint_tick(painter: QPainter, box: QRectF, place: int, colour: QColor, length: float) -> None:
    side = min(box.width(), box.height())
    x, y = (share * side for share in _STROKES[place])
    whole = QLineF(x, y, -x, -y).translated(box.center())
    painter.setPen(stroke(colour, side / 16))
    painter.drawLine(QLineF(whole.p1(), whole.pointAt(length)))


def paint_gleam(painter: QPainter, rect: QRectF, progress: float, colours: Colours) -> None:
    """Light that passes over a vow from left to right, as along a blade, and fades as it goes."""
    light, clear = QColor(colours.weak_hit), QColor(colours.weak_hit)
    light.setAlphaF(0.5 * (1 - progress**3))
    clear.setAlpha(0)
    middle, reach = rect.left() + rect.width() * progress, rect.width() / 3
    gleam = QLinearGradient(middle - reach, 0, middle + reach / 2, 0)
    gleam.setStops([(0, clear), (0.67, light), (1, clear)])
    painter.fillRect(rect, gleam)

"""Time running out: a clock's circle, filled clockwise from the top, and a countdown's arrows."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.track import COUNTDOWN
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import PAPER, Colours, mix

_TURN = 360 * 16  # as Qt counts angles


def _depth(colours: Colours) -> float:
    """How dark a filled segment is. On paper it is only shaded, as by a pencil."""
    return 0.25 if colours is PAPER else 1


def paint_clock(
    painter: QPainter, rect: QRectF, clock: Clock, colours: Colours, preview: int | None = None
) -> None:
    """Segments that a click would change, to make `preview`, are tinted."""
    segments, filled = clock.segments, clock.filled
    face = rect.adjusted(1, 1, -1, -1)
    low, high = sorted((filled, filled if preview is None else preview))
    width = 1 if segments <= 24 else 0.4
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for place in reversed(range(segments)):
        share = 1 if place < low else 0.4 if place < high else 0
        painter.setBrush(mix(colours.raised, colours.accent, share * _depth(colours)))
        painter.setPen(stroke(colours.raised if share == _depth(colours) else colours.line, width))
        start, end = (_TURN // 4 - _TURN * each // segments for each in (place, place + 1))
        painter.drawPie(face, start, end - start)
    painter.setPen(stroke(colours.ink, 1.5))
    painter.drawArc(face, 0, _TURN)


def paint_countdown(
    painter: QPainter, rect: QRectF, filled: int, colours: Colours, preview: int | None = None
) -> None:
    """Segments that a click would change, to make `preview`, are tinted."""
    low, high = sorted((filled, filled if preview is None else preview))
    tip, gap = rect.height() / 2.5, 4
    pitch = (rect.width() - tip + gap) / COUNTDOWN
    top, middle, bottom = rect.top(), rect.center().y(), rect.bottom()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for place in range(COUNTDOWN):
        left = rect.left() + place * pitch
        right = left + pitch - gap
        corners = ((left, top), (right, top), (right + tip, middle), (right, bottom), (left, bottom))
        share = 1 if place < low else 0.4 if place < high else 0
        painter.setBrush(mix(colours.raised, colours.miss, share * _depth(colours)))
        painter.setPen(stroke(colours.miss if place < low else colours.muted, 1))
        painter.drawPolygon([*(QPointF(x, y) for x, y in corners), QPointF(left + tip, middle)])

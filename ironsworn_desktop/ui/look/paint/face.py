"""A character's face: their portrait in a round iron rim or, without one, a painted shield."""

from collections.abc import Callable, Iterable, Sequence
from math import cos, sin, tau
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from ironsworn_desktop.campaign.blob import LazyBlob
from ironsworn_desktop.campaign.character import Character, Shield
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.rulesets.registry import edition_of
from ironsworn_desktop.ui.look.paint.emblems import emblems_in, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import PAPER, SHIELD_EMBLEM, SHIELD_PAINTS, SHIELD_RIM, Colours

# A shield is drawn about the origin, with a radius of 100.
_DISC = QRectF(-100, -100, 200, 200)
_FIELD = QRectF(-93, -93, 186, 186)
_RIVETS = 12
_LONG_SIDE = 1.5  # of a usual photograph, to its short one
_SMALLEST_WITH_RIVETS = 44


def _wedges(count: int) -> QPainterPath:
    path = QPainterPath()
    for each in range(count):
        path.moveTo(0, 0)
        path.arcTo(_DISC, 90 + 360 * each / count, 180 / count)
        path.closeSubpath()
    return path


def _polygon(*corners: tuple[int, int]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    path.closeSubpath()
    return path


def _whirl() -> QPainterPath:
    path = QPainterPath()
    for start in range(0, 360, 72):
        path.moveTo(0, 0)
        path.quadTo(_on_circle((start - 45) / 360, 62), _on_circle(start / 360, 110))
        path.lineTo(_on_circle((start + 36) / 360, 110))
        path.quadTo(_on_circle((start - 9) / 360, 62), QPointF())
    return path


def _roundel() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), 68, 68)
    return path


def _on_circle(turn: float, radius: float) -> QPointF:
    return QPointF(cos(turn * tau), sin(turn * tau)) * radius


# The part of the field that takes the darker paint.
PATTERNS: dict[str, Callable[[], QPainterPath]] = {
    "quarters": lambda: _wedges(2),
    "halves": lambda: _wedges(1),
    "rays": lambda: _wedges(6),
    "whirl": _whirl,
    "roundel": _roundel,
    "stripe": lambda: _polygon((-36, -100), (36, -100), (36, 100), (-36, 100)),
    "chevron": lambda: _polygon((0, -30), (130, 100), (-130, 100)),
    "plain": QPainterPath,
}


class Face(NamedTuple):
    shield: Shield  # as `shield_of` gives it; it may be bare of its emblem
    portrait: LazyBlob | None = None


def shield_emblems() -> list[str]:
    return [emblem.removeprefix("shield/") for emblem in emblems_in("shield")]


def shield_of(shield: Shield, seed: str, usual_emblems: Sequence[str] = ()) -> Shield:
    """The shield with every part known: `seed` picks those that are empty or unknown."""

    def part(chosen: str, choices: Iterable[str]) -> str:
        known = list(choices)
        return chosen if chosen in known else known[crc32(f"{known[0]} {seed!a}".encode()) // 7 % len(known)]

    emblems = shield_emblems()
    is_open = usual_emblems and shield.emblem not in emblems
    return Shield.unchecked(
        pattern=part(shield.pattern, PATTERNS),
        colour=part(shield.colour, SHIELD_PAINTS),
        emblem=part(shield.emblem, usual_emblems if is_open else emblems),
    )


def face_of(state: State, character: Character) -> Face:
    portrait = state.portrait_of(character)
    picture = state.lazy_blob(portrait.picture) if portrait else None
    return Face(shield_of(character.shield, character.id, edition_of(state.campaign).shield_emblems), picture)


def paint_face(painter: QPainter, rect: QRectF, face: Face, colours: Colours) -> None:
    """The face fills the square `rect`. A damaged portrait gives way to the shield. Paper gets line art."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    pixels = painter.deviceTransform().mapRect(rect).width() * _LONG_SIDE
    painter.translate(rect.center())
    painter.scale(rect.width() / _DISC.width(), rect.height() / _DISC.height())
    painter.save()
    field = QPainterPath()
    field.addEllipse(_FIELD)
    painter.setClipPath(field, Qt.ClipOperation.IntersectClip)
    painter.fillRect(_DISC, colours.page)
    if not (face.portrait and _paint_portrait(painter, face.portrait, pixels, colours)):
        _paint_field(painter, face.shield, colours)
    painter.restore()
    _paint_rim(painter, colours, with_rivets=rect.width() >= _SMALLEST_WITH_RIVETS)
    painter.restore()


def _paint_portrait(painter: QPainter, portrait: LazyBlob, pixels: float, colours: Colours) -> bool:
    """Says whether it could be read."""
    from ironsworn_desktop.ui.look.paint.picture import image_of, paint_cropped

    if is_sound := not (picture := image_of(portrait, pixels, colours)).isNull():
        paint_cropped(painter, _FIELD, picture)
    return is_sound


def _paint_field(painter: QPainter, shield: Shield, colours: Colours) -> None:
    pattern = PATTERNS[shield.pattern]()
    if colours is PAPER:
        painter.setPen(stroke(colours.hairline, 1.5))
        painter.setBrush(colours.ground)
        painter.drawPath(pattern)
    else:
        field, darker = SHIELD_PAINTS[shield.colour]
        painter.fillRect(_DISC, field)
        painter.fillPath(pattern, darker)
    if shield.emblem:
        ink = colours.muted if colours is PAPER else SHIELD_EMBLEM
        paint_emblem(painter, QRectF(-58, -58, 116, 116), f"shield/{shield.emblem}", ink)


def _paint_rim(painter: QPainter, colours: Colours, *, with_rivets: bool) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if colours is PAPER:
        rings = (colours.page, 9, 94), (colours.ink, 2.0, 99), (colours.ink, 1.2, 89)
    else:
        rings = (SHIELD_RIM, 10, 95), (SHIELD_RIM.darker(135), 1.5, 99), (SHIELD_RIM.darker(200), 2.0, 90)
    for colour, width, radius in rings:
        painter.setPen(stroke(colour, width))
        painter.drawEllipse(QPointF(), radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.ink if colours is PAPER else SHIELD_EMBLEM)
    for each in range(_RIVETS if with_rivets else 0):
        painter.drawEllipse(_on_circle(each / _RIVETS, 94.5), 2.2, 2.2)

"""The Forge from a seed: nebulae, stars, a ringed giant, and a ship over the limb of a world at sunrise."""

from math import cos, radians, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF, QRadialGradient

from ironsworn_desktop.ui.look.paint.scenery import Clouds, View, paint_glow, scenery
from ironsworn_desktop.ui.look.paint.shapes import stroke, translucent
from ironsworn_desktop.ui.look.theme import PAPER, Colours, mix

_WHITE = QColor(Qt.GlobalColor.white)
# Half of a ship of length 1, from its nose to its engines.
_HULL = (
    *((0.5, 0), (0.4, 0.04), (0.2, 0.06), (0.12, 0.1), (-0.1, 0.1), (-0.3, 0.27)),
    *((-0.42, 0.27), (-0.34, 0.11), (-0.5, 0.09), (-0.5, 0.03), (-0.44, 0)),
)


class _Orb(NamedTuple):
    centre: QPointF
    radius: float

    def at(self, degrees: float) -> QPointF:
        """A point of the limb, counted from the top."""
        return self.centre + QPointF(sin(radians(degrees)), -cos(radians(degrees))) * self.radius

    def paint(self, painter: QPainter, grown: float = 0) -> None:
        painter.drawEllipse(self.centre, self.radius + grown, self.radius + grown)


class _Sky(NamedTuple):
    world: _Orb
    sun: QPointF
    giant: _Orb
    tilt: float  # of the giant's rings
    ship: QPointF


def _arranged(view: View, luck: Random) -> _Sky:
    """The sights keep to the right, clear of a name. A wide view spreads them out."""
    spread = min(max(view.width / 4.6, 0.42), 1.25)
    radius = luck.uniform(3.4, 4.2) * spread
    world = _Orb(QPointF(luck.uniform(0.3, 0.6) * spread, radius + luck.uniform(0.58, 0.64)), radius)
    giant = _Orb(QPointF(luck.uniform(1.9, 2.2) * spread, luck.uniform(0.3, 0.4)), luck.uniform(0.085, 0.11))
    ship = QPointF(luck.uniform(0.6, 0.8) * spread, luck.uniform(0.32, 0.4))
    return _Sky(
        world, world.at(luck.uniform(11, 15)), giant, luck.choice((-1, 1)) * luck.uniform(12, 24), ship
    )


@scenery
def paint_starscape(painter: QPainter, view: View, seed: str, colours: Colours) -> None:
    """The high-contrast themes and paper get line art."""
    luck = Random(ascii(seed))
    sky = _arranged(view, luck)
    if colours.is_stark or colours is PAPER:
        _paint_in_lines(painter, view, sky, luck, colours)
        return
    hues = [colours.accent, colours.spirit, luck.choice((colours.miss, colours.ember, colours.strong_hit))]
    _paint_nebulae(painter, view, hues, Random(f"{seed!a} nebulae"), colours)
    _paint_stars(painter, view, Random(f"{seed!a} stars"), colours)
    _paint_giant(painter, sky, colours)
    _paint_world(painter, view, sky, Random(f"{seed!a} world"), colours)
    _paint_sunrise(painter, sky.sun, colours)
    trail = colours.accent if colours.is_dark else _WHITE
    _paint_ship(painter, sky.ship, mix(colours.ink, colours.accent, 0.3), trail)


def _vivid(colour: QColor, lightness: float) -> QColor:
    return QColor.fromHslF(colour.hslHueF(), 0.66, lightness)


def _paint_nebulae(painter: QPainter, view: View, hues: list[QColor], luck: Random, colours: Colours) -> None:
    is_dark = colours.is_dark
    space = QLinearGradient(0, 0, 0, 1)
    space.setColorAt(0, colours.ground if is_dark else mix(colours.sheet, colours.accent, 0.42))
    space.setColorAt(1, mix(colours.sheet, colours.spirit, 0.1))
    painter.fillRect(view.rect, space)
    tilt = luck.uniform(-22, -8)
    for hue, size, cover, opacity in zip(
        hues, (0.9, 0.6, 0.45), (0.45, 0.36, 0.2), (0.42, 0.48, 0.4), strict=True
    ):
        gas = translucent(_vivid(hue, 0.5 if is_dark else 0.74), opacity)
        Clouds(gas, size, cover, 1.8, tilt, softness=0.42).paint(painter, view.rect, luck)
    dust = translucent(colours.ground, 0.7) if is_dark else translucent(_WHITE, 0.55)
    Clouds(dust, 0.4, 0.32, 2.2, tilt, softness=0.22).paint(painter, view.rect, luck)


def _paint_stars(painter: QPainter, view: View, luck: Random, colours: Colours) -> None:
    tints = (_WHITE, _WHITE, colours.accent, colours.weak_hit) if colours.is_dark else (_WHITE,)
    many = min(40 + 0.3 / view.pixel, 130)
    for place in range(round(view.width * many)):
        star, tint = QPointF((place + luck.random()) / many, luck.random()), luck.choice(tints)
        brightness = luck.random() ** 3
        painter.setBrush(translucent(tint, (0.3 if colours.is_dark else 0.6) + 0.4 * brightness))
        _Orb(star, (0.45 + 0.75 * brightness) * view.pixel).paint(painter)
        if brightness > 0.96:
            paint_glow(painter, star, 0.05, translucent(tint, 0.4))
            painter.setBrush(translucent(tint, 0.9))
            painter.drawPolygon(_sparkle(star, luck.uniform(0.025, 0.05)))


def _sparkle(centre: QPointF, reach: float) -> QPolygonF:
    return QPolygonF([_Orb(centre, reach * (0.13 if n % 2 else 1)).at(45 * n) for n in range(8)])


def _paint_rings(painter: QPainter, sky: _Sky, colour: QColor, *, near: bool) -> None:
    painter.save()
    painter.translate(sky.giant.centre)
    painter.rotate(sky.tilt)
    painter.scale(sky.giant.radius, sky.giant.radius * 0.24)
    for reach, breadth in ((1.45, 0.16), (1.78, 0.3), (2.1, 0.1)):
        pen = stroke(colour, breadth)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        painter.drawArc(QRectF(-reach, -reach, 2 * reach, 2 * reach), 180 * 16 * near, 180 * 16)
    painter.restore()


def _paint_giant(painter: QPainter, sky: _Sky, colours: Colours) -> None:
    giant, lit = sky.giant, _vivid(colours.ember, 0.76 if colours.is_dark else 0.86)
    night = mix(colours.ground, colours.spirit, 0.12 if colours.is_dark else 0.6)
    rings = translucent(mix(lit, night, 0.3 if colours.is_dark else 0.6), 0.75)
    _paint_rings(painter, sky, rings, near=False)
    shading = QRadialGradient(giant.at(-110), giant.radius * 1.7)
    for reach, colour in ((0, lit), (0.45, mix(lit, night, 0.35)), (1, night)):
        shading.setColorAt(reach, colour)
    painter.setBrush(shading)
    giant.paint(painter)
    _paint_rings(painter, sky, rings, near=True)


def _paint_world(painter: QPainter, view: View, sky: _Sky, luck: Random, colours: Colours) -> None:
    world, sea = sky.world, luck.choice((colours.accent, colours.accent, colours.strong_hit))
    air = _vivid(colours.accent, 0.72) if colours.is_dark else _WHITE
    night = colours.ground if colours.is_dark else mix(colours.band, colours.accent, 0.4)

    def by_altitude(*stops: tuple[float, QColor]) -> QRadialGradient:
        gradient = QRadialGradient(world.centre, world.radius + 0.2)
        for altitude, colour in stops:
            gradient.setColorAt((world.radius + altitude) / (world.radius + 0.2), colour)
        return gradient

    halo = (0, translucent(air, 0.8)), (0.025, translucent(air, 0.3)), (0.18, translucent(air, 0))
    painter.fillRect(view.rect, by_altitude(*halo))
    painter.setBrush(mix(_vivid(sea, 0.36 if colours.is_dark else 0.55), night, 0.25))
    world.paint(painter)
    disc = QPainterPath()
    disc.addEllipse(world.centre, world.radius, world.radius)
    painter.save()
    painter.setClipPath(disc, Qt.ClipOperation.IntersectClip)
    ground = QRectF(0, 0.55, min(view.width, world.centre.x() + world.radius), 0.45)
    land = translucent(mix(colours.supply, night, 0.5), 0.7)
    Clouds(land, 0.12, 0.42, 4, 9, softness=0.06).paint(painter, ground, luck)
    Clouds(translucent(_WHITE, 0.75), 0.07, 0.4, 5, 9, softness=0.25).paint(painter, ground, luck)
    painter.restore()
    dusk = QRadialGradient(sky.sun, world.radius * 0.42)
    dusk.setColorAt(0, translucent(night, 0))
    dusk.setColorAt(1, translucent(night, 0.8))
    depths = (-0.42, night), (-0.12, translucent(night, 0.35)), (-0.04, translucent(air, 0.2)), (0, air)
    for shade in (dusk, by_altitude(*depths)):
        painter.setBrush(shade)
        world.paint(painter, view.pixel / 2)


def _paint_sunrise(painter: QPainter, sun: QPointF, colours: Colours) -> None:
    warmth = _vivid(colours.ember, 0.72 if colours.is_dark else 0.8)
    paint_glow(painter, sun, 0.55, translucent(warmth, 0.5))
    paint_glow(painter, sun, 0.13, _WHITE)
    painter.save()
    painter.translate(sun)
    painter.rotate(13)
    for across, down in ((0.75, 0.014), (0.012, 0.26), (0.045, 0.045)):
        painter.save()
        painter.scale(across, down)
        paint_glow(painter, QPointF(), 1, _WHITE)
        painter.restore()
    painter.restore()


def _paint_ship(painter: QPainter, place: QPointF, hull: QColor, trail: QColor | None) -> None:
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(place)
    painter.rotate(-9)
    painter.scale(0.17, 0.12)
    if trail:
        fading = QLinearGradient(-0.5, 0, -4.5, 0)
        fading.setColorAt(0, translucent(trail, 0.9))
        fading.setColorAt(1, translucent(trail, 0))
        for side in (-0.09, 0.03):
            painter.fillRect(QRectF(-4.5, side, 4, 0.06), fading)
        paint_glow(painter, QPointF(-0.55, 0), 0.3, trail)
    painter.setBrush(hull)
    painter.drawPolygon([QPointF(x, y) for x, y in (*_HULL, *((x, -y) for x, y in reversed(_HULL)))])
    painter.restore()


def _paint_in_lines(painter: QPainter, view: View, sky: _Sky, luck: Random, colours: Colours) -> None:
    faint, ink = colours.hairline, colours.line if colours is PAPER else colours.hairline
    painter.setBrush(faint)
    for _ in range(round(view.width * 14)):
        star = QPointF(luck.random() ** 1.5 * view.width * 0.85, luck.uniform(0.06, 0.94))
        painter.drawPolygon(_sparkle(star, 0.018 + 0.04 * luck.random() ** 4))
    _paint_rings(painter, sky, faint, near=False)
    painter.setPen(stroke(ink, view.pixel))
    painter.setBrush(colours.sheet)
    for orb in (sky.giant, _Orb(sky.sun, 0.08), sky.world):
        orb.paint(painter)
    _paint_rings(painter, sky, faint, near=True)
    painter.setPen(stroke(faint, view.pixel * 0.8))
    for depth in (0.03, 0.07, 0.13, 0.21, 0.31):
        sky.world.paint(painter, -depth)
    _paint_ship(painter, sky.ship, ink, None)

"""The isles from a seed: two moons over the sea, steep islands with palms, and a ship under sail."""

from functools import cache
from math import cos, pi, radians, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF, QTransform

from ironsworn_desktop.ui.look.paint.scenery import (
    Clouds,
    View,
    line_noise,
    paint_glow,
    paint_night_sky,
    scenery,
)
from ironsworn_desktop.ui.look.paint.shapes import stroke, translucent
from ironsworn_desktop.ui.look.theme import PAPER, Colours, mix

_HORIZON = 0.66
_WHITE, _BLACK = QColor(Qt.GlobalColor.white), QColor(Qt.GlobalColor.black)


class _Moon(NamedTuple):
    centre: QPointF
    radius: float
    light: QColor


class _Isle(NamedTuple):
    middle: float
    shore: float  # from the top
    breadth: float
    height: float
    depth: float  # 0 is lost in the haze, and 1 is at hand


class _Tones(NamedTuple):
    zenith: QColor
    haze: QColor
    shallows: QColor
    deep: QColor
    rock: QColor
    canvas: QColor


def _tones(colours: Colours) -> _Tones:
    sheet, sea = colours.sheet, colours.accent
    if colours.is_dark:
        haze = mix(mix(sheet, sea, 0.36), colours.spirit, 0.14)
        canvas = mix(colours.ink, haze, 0.3)
        return _Tones(
            colours.ground, haze, mix(sheet, sea, 0.27), colours.ground, colours.ground.darker(140), canvas
        )
    lagoon = sea.lighter(175)
    haze = mix(colours.page, colours.ember.lighter(170), 0.26)
    return _Tones(
        mix(sheet, lagoon, 0.36),
        haze,
        mix(sheet, lagoon, 0.45),
        mix(sea, lagoon, 0.25),
        colours.band,
        colours.page,
    )


@scenery
def paint_seascape(painter: QPainter, view: View, seed: str, colours: Colours) -> None:
    """The high-contrast themes and paper get line art."""
    luck, tones = Random(ascii(seed)), _tones(colours)
    spread = min(max(view.width / 4.6, 0.5), 1.2)  # The sights keep to the right, clear of a name.
    x = luck.uniform(1.25, 1.45) * spread
    ember = colours.ember if colours.is_dark else colours.ember.lighter(150)
    cinder = _Moon(QPointF(x, luck.uniform(0.33, 0.4)), 0.125, mix(ember, colours.miss, 0.25))
    pale = mix(colours.ink, colours.accent, 0.3) if colours.is_dark else _WHITE
    wraith = _Moon(QPointF(x - luck.uniform(0.27, 0.34), luck.uniform(0.2, 0.27)), 0.07, pale)
    ship = QTransform(0.0044, 0, 0, 0.0044, x + 0.62 * spread, 0.83).rotate(luck.uniform(-3, 1))
    isles = _isles(view, spread, Random(f"{seed!a} isles"))
    if colours.is_stark or colours is PAPER:
        _paint_in_lines(painter, view, (cinder, wraith), isles, colours)
        ink = colours.line if colours is PAPER else colours.hairline
        _paint_ship(painter, ship, ink, colours.sheet)
        return
    _paint_sky(painter, view, (cinder, wraith), Random(f"{seed!a} sky"), colours)
    _paint_sea(painter, view, (cinder, wraith), Random(f"{seed!a} sea"), colours)
    for isle in isles:
        _paint_isle(painter, isle, Random(f"{seed!a} {isle.middle}"), tones)
    _paint_ship(painter, ship, tones.rock, tones.canvas)


def _downwards(top: float, bottom: float, *colours: QColor) -> QLinearGradient:
    gradient = QLinearGradient(0, top, 0, bottom)
    for place, colour in enumerate(colours):
        gradient.setColorAt(place / (len(colours) - 1), colour)
    return gradient


def _paint_sky(
    painter: QPainter, view: View, moons: tuple[_Moon, ...], luck: Random, colours: Colours
) -> None:
    tones = _tones(colours)
    painter.fillRect(
        view.rect, _downwards(0, _HORIZON, tones.zenith, mix(tones.zenith, tones.haze, 0.4), tones.haze)
    )
    for moon in moons:
        paint_glow(painter, moon.centre, moon.radius * 4.5, translucent(moon.light, 0.34))
    for centre, radius, light in moons:
        painter.setBrush(light)
        painter.drawEllipse(centre, radius, radius)
        for _ in range(9):
            angle, size = luck.uniform(0, 2 * pi), radius * luck.uniform(0.25, 0.5)
            sea = centre + QPointF(cos(angle), sin(angle)) * (radius - size) * luck.uniform(0.5, 1.1)
            paint_glow(painter, sea, size, translucent(mix(light, tones.rock, 0.6), 0.22))
    cloud = (
        translucent(mix(tones.haze, colours.ink, 0.2), 0.55) if colours.is_dark else translucent(_WHITE, 0.8)
    )
    thinning = _downwards(
        0, _HORIZON, translucent(_BLACK, 0.25), translucent(_BLACK, 0), translucent(_BLACK, 0.05)
    )
    Clouds(cloud, 0.16, 0.42, 5, softness=0.2).paint(
        painter, QRectF(0, 0, view.width, _HORIZON), luck, thinning
    )
    if colours.is_dark:
        paint_night_sky(painter, view, luck, colours.ink)


def _paint_sea(
    painter: QPainter, view: View, moons: tuple[_Moon, ...], luck: Random, colours: Colours
) -> None:
    tones = _tones(colours)
    painter.fillRect(
        QRectF(0, _HORIZON, view.width, 1), _downwards(_HORIZON, 1.05, tones.shallows, tones.deep)
    )
    foam = colours.accent if colours.is_dark else _WHITE
    for _ in range(round(view.width * 70)):
        painter.setBrush(translucent(luck.choice((foam, tones.deep)), luck.uniform(0.08, 0.3)))
        _paint_ripple(painter, luck.random() * view.width, luck.random() ** 1.6, luck.uniform(0.6, 1.6))
    for moon in moons:
        for _ in range(round(moon.radius * 520)):
            nearness = luck.random() ** 1.5
            painter.setBrush(translucent(moon.light, luck.uniform(0.25, 0.8) * (1 - 0.6 * nearness)))
            x = moon.centre.x() + luck.gauss(0, moon.radius * (0.3 + 0.6 * nearness))
            _paint_ripple(painter, x, nearness, luck.uniform(0.3, 0.9))


def _paint_ripple(painter: QPainter, x: float, nearness: float, length: float) -> None:
    centre = QPointF(x, _HORIZON + 0.006 + (1 - _HORIZON) * nearness)
    painter.drawEllipse(centre, length * (0.035 + 0.08 * nearness), 0.002 + 0.004 * nearness)


def _isles(view: View, spread: float, luck: Random) -> list[_Isle]:
    """From the back. The water under the moons is left open."""
    near = _Isle(luck.uniform(0.2, 0.35) * spread, 0.82, 1.15 * spread, luck.uniform(0.36, 0.46), 1)
    isles = [near, _Isle(0.7 * spread, _HORIZON + 0.012, 0.8 * spread, luck.uniform(0.18, 0.26), 0.25)]
    x = 2.2 * spread
    while x < view.width + 1:
        depth = luck.choice((0.16, 0.3, 0.55))
        breadth = luck.uniform(0.5, 1.1)
        height = luck.uniform(0.14, 0.26) + 0.12 * depth
        isles.append(_Isle(x + breadth / 2, _HORIZON + 0.16 * depth**2, breadth, height, depth))
        x += breadth * luck.uniform(0.5, 1.3)
    return sorted(isles, key=lambda isle: isle.depth)


def _outline(isle: _Isle, luck: Random) -> list[QPointF]:
    noise, steps = line_noise(luck), 90
    peaks = [(luck.uniform(0.25, 0.7), luck.uniform(0.07, 0.16), rise) for rise in (0.8, 0.55, 0.4)]

    def rise(along: float) -> float:
        crag = max(height / (1 + abs((along - at) / girth) ** 3) for at, girth, height in peaks)
        rough = sum((noise(along * 12 * 2**n + 31 * n) - 0.5) * 0.1 * 0.6**n for n in range(3))
        return max(crag + 0.14 + rough, 0) * min(1, 7 * along, 7 * (1 - along))

    left = isle.middle - isle.breadth / 2
    return [
        QPointF(left + isle.breadth * n / steps, isle.shore - isle.height * rise(n / steps))
        for n in range(steps + 1)
    ]


def _paint_isle(painter: QPainter, isle: _Isle, luck: Random, tones: _Tones) -> None:
    crest = _outline(isle, luck)
    rock = mix(mix(tones.haze, tones.shallows, 0.6), tones.rock, 0.12 + 0.88 * isle.depth)
    painter.setBrush(
        _downwards(isle.shore, isle.shore + isle.height * 0.4, translucent(rock, 0.5), translucent(rock, 0))
    )
    painter.drawPolygon([QPointF(each.x(), isle.shore + (isle.shore - each.y()) * 0.45) for each in crest])
    fill = _downwards(
        isle.shore - isle.height, isle.shore, rock, mix(rock, tones.shallows, 0.45 - 0.3 * isle.depth)
    )
    _paint_land(painter, isle, crest, fill, luck)


def _paint_land(
    painter: QPainter, isle: _Isle, crest: list[QPointF], fill: QBrush | QLinearGradient, luck: Random
) -> None:
    painter.setBrush(fill)
    if isle.depth > 0.5:
        for foot in luck.sample(crest[-22:-5], 4) + luck.sample(crest[5:20], 2):
            size = isle.depth * luck.uniform(0.0013, 0.0021)
            lean = size if foot.x() > isle.middle else -size
            painter.fillPath(QTransform(lean, 0, 0, size, foot.x(), foot.y() + 0.01).map(_palm()), fill)
    painter.drawPolygon(crest)


@cache
def _palm() -> QPainterPath:
    """A palm of height 100, with its foot at the origin."""
    crown, palm = QPointF(20, -82), QPainterPath(QPointF(-3.5, 0))
    palm.setFillRule(Qt.FillRule.WindingFill)
    palm.quadTo(QPointF(0, -50), crown - QPointF(2, 0))
    palm.lineTo(crown + QPointF(2, 0))
    palm.quadTo(QPointF(5, -48), QPointF(3.5, 0))
    for degrees in (-15, 15, 48, 80, 118, 160, 195):
        reach = QPointF(cos(radians(degrees)), -sin(radians(degrees))) * 36
        palm.moveTo(crown)
        palm.quadTo(crown + reach * 0.6 - QPointF(0, 15), crown + reach + QPointF(0, 11))
        palm.quadTo(crown + reach * 0.5 - QPointF(0, 1), crown)
    return palm


def _points(*corners: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in corners])


def _paint_ship(painter: QPainter, place: QTransform, timber: QColor, canvas: QColor) -> None:
    """A three-master of height 100, with the middle of her waterline at the origin."""
    painter.save()
    painter.setTransform(place, combine=True)
    painter.setPen(stroke(timber, 0.6))
    painter.drawPolyline(_points((-45, -20), (-27, -76), (0, -98), (26, -84), (68, -26)))
    painter.setBrush(canvas)
    painter.drawPolygon(_points((30, -74), (64, -28), (41, -29)))
    for mast, top, girth in ((-27, -76, 10), (26, -84, 12), (0, -98, 14)):
        painter.fillRect(QRectF(mast - 0.8, top, 1.6, -top - 8), timber)
        head = top + 7.0
        for share, half in ((0.22, girth * 0.55), (0.33, girth * 0.8), (0.4, girth)):
            foot = head + share * (-top - 28)
            sail = QPainterPath(QPointF(mast - half * 0.8, head))
            sail.lineTo(mast + half * 0.8, head)
            sail.quadTo(mast + half + 6, (head + foot) / 2, mast + half + 1, foot)
            sail.quadTo(mast + 2, foot - 4, mast - half + 1, foot)
            sail.quadTo(mast - half + 4, (head + foot) / 2, mast - half * 0.8, head)
            painter.drawPath(sail)
            head = foot + 1
    painter.setBrush(timber)
    painter.drawPolygon(_points((0, -102), (15, -99), (0, -97)))
    deck = (-47, -22), (-31, -19), (-30, -14), (-10, -11), (22, -12), (30, -16), (44, -17), (68, -26)
    painter.drawPolygon(_points(*deck, (46, -13), (36, 0), (-38, 0), (-44, -9)))
    painter.restore()


def _paint_in_lines(
    painter: QPainter,
    view: View,
    moons: tuple[_Moon, ...],
    isles: list[_Isle],
    colours: Colours,
) -> None:
    reach, luck = view.width * 0.85, Random(isles[0].middle)
    painter.setPen(stroke(colours.hairline, view.pixel))
    for moon in moons:
        painter.drawEllipse(moon.centre, moon.radius, moon.radius)
    painter.drawLine(QPointF(0, _HORIZON), QPointF(reach, _HORIZON))
    for _ in range(round(view.width * 9)):
        x, y = luck.random() * reach, luck.uniform(_HORIZON + 0.05, 0.97)
        painter.drawPolyline([QPointF(x + n * 0.012, y - 0.012 * abs(sin(n * pi / 4))) for n in range(13)])
    for isle in isles:
        if isle.middle + isle.breadth / 2 < reach:
            wash = mix(colours.sheet, colours.hairline, isle.depth if colours is PAPER else 0)
            _paint_land(painter, isle, _outline(isle, luck), QBrush(wash), luck)

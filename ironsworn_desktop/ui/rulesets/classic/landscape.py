"""The Ironlands from a seed: ridge behind ridge, mist in the valleys, pines, and a low sun or moon."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTransform,
)

from ironsworn_desktop.ui.look.paint.scenery import View, line_noise, paint_glow, paint_night_sky, scenery
from ironsworn_desktop.ui.look.paint.shapes import stroke, translucent
from ironsworn_desktop.ui.look.theme import PAPER, Colours, mix

Skyline = Callable[[float], float]


class _Ridge(NamedTuple):
    foot: float  # from the top
    rise: float
    breadth: float  # of one mountain
    depth: float  # 0 is lost in the haze, and 1 is at hand
    pines: float = 0  # their height


_RIDGES = (
    _Ridge(0.60, 0.50, 1.25, 0.16),
    _Ridge(0.72, 0.40, 1.05, 0.33),
    _Ridge(0.84, 0.26, 1.3, 0.58, pines=0.075),
    _Ridge(1.0, 0.17, 1.7, 1.0, pines=0.2),
)
_OCTAVES = 5


@scenery
def paint_landscape(painter: QPainter, view: View, seed: str, colours: Colours) -> None:
    """The high-contrast themes get line art, and paper a pale wash."""
    is_line_art = colours.is_stark
    width, pixel = view
    skylines = [_skyline(ridge, Random(f"{seed!a} {ridge.foot}")) for ridge in _RIDGES]
    sun = _sunrise(skylines[0], max(0.55, min((width - 3.3) * 0.65, 2)))  # clear of a name at the left
    if is_line_art:
        painter.setPen(stroke(colours.hairline, pixel * 0.9))
        painter.setBrush(colours.sheet)
        painter.drawEllipse(sun, 0.13, 0.13)
    elif colours is PAPER:
        painter.setPen(stroke(colours.hairline, pixel))
        painter.setBrush(colours.page)
        painter.drawEllipse(sun, 0.13, 0.13)
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        _paint_sky(painter, view, sun, Random(ascii(seed)), colours)
    for ridge, skyline in zip(_RIDGES, skylines, strict=True):
        steps = range(-1, round(width / pixel / 2.5) + 2)
        crest = [QPointF(step * pixel * 2.5, skyline(step * pixel * 2.5)) for step in steps]
        land = QPolygonF([*crest, QPointF(width + 1, 2), QPointF(-1, 2)])
        if not is_line_art:
            painter.setBrush(_washed(ridge, width) if colours is PAPER else _misted(ridge, colours))
        if ridge.pines and (ridge.depth == 1 or not is_line_art):
            spacing = ridge.pines * (0.42 if is_line_art else 0.17)
            for pine in _pines(ridge, skyline, width, spacing, Random(f"{seed!a} pines {ridge.foot}")):
                painter.drawPolygon(pine)
        painter.drawPolygon(land)


def _skyline(ridge: _Ridge, luck: Random) -> Skyline:
    noise, shift = line_noise(luck), luck.random() * 2

    def at(x: float) -> float:
        x = x / ridge.breadth * 2 + shift
        peaks = abs((x + noise(x * 0.7 + 90)) % 2 - 1) * (0.35 + 0.65 * noise(x / 2 + 40))
        crags = sum((noise(x * 2.1**n + 17 * n) - 0.5) * 0.52**n for n in range(1, _OCTAVES))
        return ridge.foot - ridge.rise * (0.16 + 0.8 * peaks + 0.42 * crags)

    return at


def _sunrise(skyline: Skyline, near: float) -> QPointF:
    """The sun stands in the lowest pass that is near its place."""
    x = max((near + step * 0.05 for step in range(10)), key=skyline)
    return QPointF(x, max(0.27, min(skyline(x) - 0.07, 0.38)))


def _haze(colours: Colours) -> QColor:
    return mix(colours.sheet, colours.accent, 0.19 if colours.is_dark else 0.05)


def _paint_sky(painter: QPainter, view: View, sun: QPointF, luck: Random, colours: Colours) -> None:
    sky = QLinearGradient(0, 0, 0, 0.65)
    sky.setColorAt(0, mix(colours.sheet, colours.accent, 0.06 if colours.is_dark else 0.2))
    sky.setColorAt(
        1, mix(colours.sheet, *((colours.accent, 0.4) if colours.is_dark else (colours.ember, 0.1)))
    )
    painter.fillRect(view.rect, sky)
    painter.setPen(Qt.PenStyle.NoPen)
    light = (
        mix(colours.ink, colours.weak_hit, 0.25)
        if colours.is_dark
        else mix(colours.ember.lighter(135), colours.sheet, 0.15)
    )
    if colours.is_dark:
        paint_night_sky(painter, view, luck, colours.ink)
    paint_glow(painter, sun, 0.62, translucent(light, 0.24))
    disc = QPainterPath()
    sun = sun - QPointF(0, 0.08 * colours.is_dark)  # The moon has risen clear.
    disc.addEllipse(sun * 100, 13, 13)  # Qt flattens a path's curves to a tolerance meant for pixels.
    if colours.is_dark:
        shadow = QPainterPath()
        shadow.addEllipse(sun * 100 + QPointF(6, -3), 11.5, 11.5)
        disc -= shadow
    painter.save()
    painter.scale(0.01, 0.01)
    painter.fillPath(disc, translucent(light, 0.8 if colours.is_dark else 0.62))
    painter.restore()


def _misted(ridge: _Ridge, colours: Colours) -> QLinearGradient:
    """A ridge is clearest at its crest, and sinks into the mist."""
    if colours.is_dark:
        rock = mix(mix(colours.sheet, colours.accent, 0.24), colours.ground.darker(130), ridge.depth)
    else:
        rock = mix(_haze(colours), mix(colours.accent, colours.ink, 0.45), 0.08 + 0.72 * ridge.depth)
    fill = QLinearGradient(0, ridge.foot - ridge.rise * 0.75, 0, ridge.foot + 0.12)
    fill.setColorAt(0, rock)
    fill.setColorAt(1, mix(rock, _haze(colours), 0.2 if ridge.depth == 1 else 0.75))
    return fill


def _washed(ridge: _Ridge, width: float) -> QLinearGradient:
    """Grey that pales to white at the left. It is opaque, since Qt's PDFs lose a gradient's transparency."""
    fill = QLinearGradient(width * 0.25, 0, width * 0.95, 0)
    fill.setColorAt(0, mix(PAPER.page, PAPER.ink, 0.05 + 0.4 * ridge.depth))
    fill.setColorAt(1, PAPER.page)
    return fill


def _pines(ridge: _Ridge, skyline: Skyline, width: float, spacing: float, luck: Random) -> list[QPolygonF]:
    """Pines stand in groves, and are tallest at the heart of one."""
    grove, pines, x = line_noise(luck), [], 0.0
    while x < width:
        if (thickness := grove(x * 2.2)) > 0.3:
            height = ridge.pines * (0.35 + 0.75 * thickness) * luck.uniform(0.65, 1.15)
            pines.append(QTransform(height, 0, 0, height, x, skyline(x) + height * 0.22).map(_pine()))
        x += spacing * luck.uniform(0.5, 1.6)
    return pines


@cache
def _pine() -> QPolygonF:
    """A pine of height 1, with its foot at the origin."""
    levels = 0.2, 0.4, 0.6, 0.8, 1
    side = [
        (reach * level, level - 1 - lift) for level in levels for reach, lift in ((0.25, 0), (0.13, 0.02))
    ]
    corners = [(0, -1), *side, *((-x, y) for x, y in reversed(side))]
    return QPolygonF([QPointF(x, y) for x, y in corners])

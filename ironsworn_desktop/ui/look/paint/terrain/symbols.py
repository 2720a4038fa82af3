"""A map's symbols. Each is 1 wide, with the middle of its foot at 0, and lit from the west."""

from cmath import rect
from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from math import pi, sin, tau
from random import Random

from PySide6.QtGui import QPainterPath

from ironsworn_desktop.campaign.terrain import Symbol
from ironsworn_desktop.ui.look.paint.terrain import sea_symbols
from ironsworn_desktop.ui.look.paint.terrain.paths import Layer, curved, jagged, looped, straight, swell


@cache
def drawing(symbol: Symbol, number: int) -> list[Layer]:
    return _DRAWERS[symbol](Random(number))


def _mountain(random: Random, height: float, *, has_snow: bool) -> list[Layer]:
    top = complex(random.uniform(-0.08, 0.08), -height * random.uniform(0.85, 1.1))
    shoulder = complex(random.uniform(0.2, 0.28), top.imag * random.uniform(0.5, 0.68))
    saddle = complex(shoulder.real - 0.06, shoulder.imag + 0.015)
    west = jagged(top, -0.5, 6, 0.2, random)
    east = [*jagged(top, saddle, 3, 0.16, random), *jagged(shoulder, 0.5, 4, 0.2, random)]
    if random.random() < 0.5:
        west, east = (
            [2 * top.real * (point.imag / top.imag) - point.conjugate() for point in side]
            for side in (east, west)
        )
    spine = jagged(top, complex(random.uniform(-0.04, 0.14), 0.07), 6, 0.5, random)
    hatching = [
        (start, start + complex(0.62, 0.78) * random.uniform(0.35, 0.6) * min(0.3, 0.09 - start.imag))
        for upper, lower in pairwise(spine[1:])
        for start in (upper, (upper + lower) / 2)
    ]
    gullies = [jagged(point + 0.05 + 0.04j, point - 0.01 + 0.17j, 2, 0.2, random) for point in west[2:-2]]
    layers = [Layer(straight([*west[::-1], *east, spine[-1]]), "rock")]
    if has_snow:
        left, right = ([point for point in side if point.imag < top.imag * 0.48] for side in (west, east))
        layers.append(
            Layer(straight([*left[::-1], *right, *jagged(right[-1], left[-1], 7, 0.9, random)]), "snow")
        )
    return [
        *layers,
        Layer(straight([*spine[::-1], *east, *jagged(east[-1], spine[-1], 6, 0.45, random)]), "shadow"),
        Layer(straight(*hatching, *gullies), pen="ink", weight=0.6),
        Layer(straight(spine[:-1]), pen="ink", weight=1),
        Layer(straight([*west[::-1], *east]), pen="ink", weight=1.8 if has_snow else 1.4),
    ]


def _hill(random: Random) -> list[Layer]:
    height, lean = random.uniform(0.3, 0.42), random.uniform(-0.07, 0.07)
    top = complex(lean, -height)
    outline = [-0.5, -0.36 - 0.07j, top - 0.17, top + 0.15, 0.36 - 0.08j, 0.5]
    crown = top + 0.08 + 0.035j
    starts = (crown + (0.37 - 0.06j - crown) * share + 0.02j for share in (0.15, 0.35, 0.55, 0.75))
    return [
        Layer(curved(outline), "hill"),
        Layer(
            curved([crown, top + 0.2 + 0.06j, 0.36 - 0.08j, 0.5, 0.1 + 0.03j, 0.17 - 0.14j, crown]), "shadow"
        ),
        Layer(straight(*((start, start - 0.05 + 0.08j) for start in starts)), pen="ink", weight=0.55),
        Layer(curved(outline), pen="ink", weight=1.25),
    ]


def _pine(random: Random) -> list[Layer]:
    top = complex(random.uniform(-0.06, 0.06), -random.uniform(1.45, 1.85))
    tiers = (0.25, 0.62), (0.12, 0.64), (0.38, 0.37), (0.2, 0.39), (0.5, 0.13)
    west, east = ([top * up + side * out for out, up in tiers] for side in (-1, 1))
    foot = top * 0.16
    return [
        Layer(straight([0, foot]), pen="ink", weight=1.2),
        Layer(
            straight([top, *west, foot, *east[::-1], top]),
            random.choice(("pine", "pine", "leaf")),
            "leaf_ink",
            0.8,
        ),
        Layer(straight([top, *east, foot]), "shadow"),
    ]


def _oak(random: Random) -> list[Layer]:
    centre, lobes = -0.66j, random.randint(6, 8)
    rim = [
        rect(random.uniform(0.37, 0.45), tau * (lobe + random.uniform(0.35, 0.65)) / lobes)
        for lobe in range(lobes)
    ]
    crown = QPainterPath()
    crown.moveTo(rim[0].real, rim[0].imag + centre.imag)
    for start, end in pairwise([*rim, rim[0]]):
        bulge = centre + (start + end) * 0.78
        crown.quadTo(bulge.real, bulge.imag, end.real, end.imag + centre.imag)
    shade = [
        centre + point
        for point in (0.42 - 0.3j, 0.54 + 0.18j, 0.2 + 0.52j, -0.42 + 0.36j, 0.02 + 0.2j, 0.24 + 0.04j)
    ]
    return [
        Layer(straight([0, -0.3j]), pen="ink", weight=1.6),
        Layer(crown, random.choice(("leaf", "leaf", "young_leaf")), "leaf_ink", 0.85),
        Layer(curved(looped(shade)), "shadow"),
    ]


def _snag(random: Random) -> list[Layer]:
    trunk = jagged(0, complex(random.uniform(-0.2, 0.2), -1.3), 4, 0.25, random)
    boughs = [
        [fork, fork + side * 0.3 - 0.14j, fork + side * 0.4 - 0.42j]
        for fork, side in zip(trunk[1:4], (1, -1, 0.7), strict=True)
    ]
    return [Layer(straight([-0.4, 0.4]), pen="river"), Layer(straight(trunk, *boughs), pen="ink", weight=1.1)]


def _blades(random: Random, count: int, height: float) -> QPainterPath:
    spread = (index / (count - 1) - 0.5 for index in range(count))
    tips = ((at, height * (1 - abs(at)) * random.uniform(0.75, 1.15)) for at in spread)
    return curved(
        *([at * 0.4, complex(at * 0.45, -tall * 0.6), complex(at * 0.8, -tall)] for at, tall in tips)
    )


def _reeds(random: Random) -> list[Layer]:
    shift = random.uniform(-0.2, 0.2)
    water = straight([-0.5, 0.5], [shift - 0.28 + 0.13j, shift + 0.28 + 0.13j])
    return [Layer(water, pen="river", weight=0.9), Layer(_blades(random, 5, 0.45), pen="ink", weight=0.75)]


def _grass(random: Random) -> list[Layer]:
    return [Layer(_blades(random, random.randint(3, 4), 0.45), pen="faint_ink", weight=0.8)]


def _shard(random: Random) -> list[Layer]:
    layers = []
    for foot, height in ((random.uniform(-0.1, 0.1), 0.85), (-0.28 + 0.05j, 0.45), (0.3 + 0.07j, 0.4)):
        tip = foot + complex(random.uniform(-0.16, 0.2), -height * random.uniform(0.6, 1.1))
        notch = tip + complex(0.12, random.uniform(0.05, 0.2))
        layers += [
            Layer(straight([foot - 0.2, tip, notch, foot + 0.2]), "snow", "frost"),
            Layer(straight([tip, notch, foot + 0.2, foot + 0.02 + 0.03j]), "ice_shadow"),
        ]
    return layers


def _crevasse(random: Random) -> list[Layer]:
    slope = random.uniform(-0.16, 0.16) * 1j
    lip = jagged(-0.5 - slope, 0.5 + slope, 7, 0.35, random)
    far_lip = [point + 0.06j * sin(pi * index / 7) for index, point in enumerate(lip)]
    cracks = (
        jagged(lip[at], lip[at] + complex(random.uniform(-0.2, 0.2), up), 3, 0.4, random)
        for at, up in ((2, -0.14), (5, 0.2))
    )
    return [
        Layer(straight(*cracks), pen="frost", weight=0.6),
        Layer(straight([*lip, *far_lip[::-1]]), "ice_shadow", "frost", 0.8),
    ]


def _floe(random: Random) -> list[Layer]:
    sides = random.randint(5, 7)
    around = (
        rect(random.uniform(0.34, 0.55), tau * (side + random.random() * 0.6) / sides)
        for side in range(sides)
    )
    corners = [complex(point.real, point.imag * 0.5 - 0.15) for point in around]
    sheet = straight([*corners, corners[0]])
    return [
        Layer(sheet.translated(0.02, 0.09), "ice_shadow", "frost", 0.6),
        Layer(sheet, "snow", "frost", 0.7),
    ]


def _wave(random: Random) -> list[Layer]:
    path = swell(-0.5 - 0.15j, 3, 1 / 3)
    if random.random() < 0.5:
        path.addPath(swell(-0.2 + 0.05j, 2, 1 / 3))
    return [Layer(path, pen="ripple", weight=1)]


def _ship(_: Random) -> list[Layer]:
    keel = [
        -0.42 - 0.36j,
        -0.54 - 0.3j,
        -0.46 - 0.06j,
        -0.28 + 0.03j,
        0.28 + 0.03j,
        0.46 - 0.06j,
        0.52 - 0.3j,
        0.47 - 0.42j,
    ]
    hull = curved(
        [
            *keel,
            0.62 - 0.38j,
            0.52 - 0.5j,
            0.4 - 0.44j,
            0.45 - 0.26j,
            0.34 - 0.11j,
            -0.34 - 0.11j,
            -0.48 - 0.26j,
            keel[0],
        ]
    )

    def cloth(left: float, right: float) -> QPainterPath:
        path = curved([left - 0.74j, left + 0.1 - 0.5j, left - 0.24j])
        path.connectPath(curved([right - 0.24j, right + 0.1 - 0.5j, right - 0.74j]))
        path.closeSubpath()
        return path

    shields = QPainterPath()
    for index in range(6):
        shields.addEllipse(-0.29 + index * 0.1, -0.15, 0.08, 0.08)
    return [
        Layer(straight([-0.1j, -0.88j], [-0.44 - 0.2j, -0.8j, 0.43 - 0.2j]), pen="ink", weight=0.8),
        Layer(straight([-0.88j, 0.17 - 0.85j, -0.81j]), "rubric"),
        Layer(cloth(-0.25, 0.25), "land"),
        *(Layer(cloth(left, left + 0.1), "rubric") for left in (-0.25, -0.05, 0.15)),
        Layer(cloth(-0.25, 0.25), pen="ink"),
        Layer(hull, "timber", "ink", 1.1),
        Layer(shields, "land", "ink", 0.7),
        Layer(swell(-0.6 + 0.02j, 7, 0.17), pen="river"),
    ]


def _serpent(_: Random) -> list[Layer]:
    def coil(middle: float, radius: float) -> list[Layer]:
        outer, inner = (
            [middle + rect(each, -pi * step / 12) for step in range(13)] for each in (radius, radius - 0.055)
        )
        fins = [middle + rect(radius + step % 2 * 0.035, -pi * step / 14) for step in range(15)]
        return [
            Layer(straight(fins), "rubric", "ink", 0.7),
            Layer(straight([*outer, *inner[::-1]]), "pine", "ink", 1.1),
        ]

    nape = [
        -0.23,
        -0.2 - 0.1j,
        -0.27 - 0.22j,
        -0.24 - 0.34j,
        -0.34 - 0.4j,
        -0.42 - 0.35j,
        -0.53 - 0.34j,
        -0.5 - 0.3j,
    ]
    throat = [
        -0.4 - 0.305j,
        -0.5 - 0.26j,
        -0.44 - 0.245j,
        -0.35 - 0.29j,
        -0.31 - 0.3j,
        -0.345 - 0.22j,
        -0.28 - 0.1j,
        -0.31,
    ]
    mane = [
        -0.36 - 0.37j,
        -0.31 - 0.45j,
        -0.29 - 0.38j,
        -0.21 - 0.4j,
        -0.245 - 0.33j,
        -0.18 - 0.3j,
        -0.245 - 0.27j,
        -0.2 - 0.21j,
        -0.28 - 0.2j,
    ]
    tail = [0.39, 0.39 - 0.1j, 0.47 - 0.12j, 0.5 - 0.22j, 0.51 - 0.09j, 0.44 - 0.06j, 0.44]
    return [
        Layer(straight(mane), "rubric", "ink", 0.7),
        Layer(curved([*nape, *throat], tail), "pine", "ink", 1.1),
        Layer(straight([-0.385 - 0.34j, -0.375 - 0.342j]), pen="ink", weight=2.6),
        *coil(-0.02, 0.135),
        *coil(0.25, 0.1),
        Layer(swell(-0.42, 10, 0.095), pen="river"),
    ]


_DRAWERS: Mapping[Symbol, Callable[[Random], list[Layer]]] = {
    Symbol.PEAK: lambda random: _mountain(random, 0.72, has_snow=True),
    Symbol.CRAG: lambda random: _mountain(random, 0.56, has_snow=False),
    Symbol.HILL: _hill,
    Symbol.PINE: _pine,
    Symbol.OAK: _oak,
    Symbol.SNAG: _snag,
    Symbol.REEDS: _reeds,
    Symbol.GRASS: _grass,
    Symbol.SHARD: _shard,
    Symbol.CREVASSE: _crevasse,
    Symbol.FLOE: _floe,
    Symbol.WAVE: _wave,
    Symbol.SHIP: _ship,
    Symbol.SERPENT: _serpent,
    Symbol.PALM: sea_symbols.palm,
    Symbol.VOLCANO: sea_symbols.volcano,
    Symbol.ROCKS: sea_symbols.rocks,
    Symbol.GALLEON: sea_symbols.galleon,
    Symbol.KRAKEN: sea_symbols.kraken,
    Symbol.WHIRLPOOL: sea_symbols.whirlpool,
}

"""Draws a sector's sky from a seed: a river of stars, nebulae along it, and rifts. A point is x + yj."""

from cmath import rect, tau
from collections.abc import Iterator, Sequence
from math import pi, sin
from random import Random

from ironsworn_desktop.campaign.terrain import Hue, Line, Nebula, River, Star, Starfield
from ironsworn_desktop.engine.cartography.lines import heading, roughened, smoothed, spaced, stored

_WIDTH, _HEIGHT = 2400, 1800
_MIDDLE = complex(_WIDTH, _HEIGHT + 90) / 2
# The hue of the great nebula, of its bright heart, and of the lesser ones.
_PALETTES = (
    (Hue.BLUE, Hue.TEAL, Hue.ROSE),
    (Hue.VIOLET, Hue.ROSE, Hue.TEAL),
    (Hue.ROSE, Hue.AMBER, Hue.BLUE),
    (Hue.TEAL, Hue.BLUE, Hue.ROSE),
    (Hue.BLUE, Hue.ROSE, Hue.AMBER),
    (Hue.VIOLET, Hue.BLUE, Hue.AMBER),
)
_STAR_HUES = (*[Hue.BLUE] * 6, Hue.TEAL, Hue.AMBER, Hue.AMBER, Hue.ROSE)


def draw_sky(seed: int, title: str) -> Starfield:
    random = Random(f"Sector {seed}")  # As a number, a seed would lose its sign.
    along = rect(1, random.choice((-1, 1)) * random.uniform(0.3, 0.95))
    across = along * random.choice((1j, -1j))
    river = _wander(_MIDDLE - across * random.uniform(0, 300), along, 2700, 0.22, random)
    great, heart, lesser = random.choice(_PALETTES)
    nebulae = [_nebula(great, river, 290, random)]
    for start in (random.randint(8, 16), random.randint(32, 42)):
        stretch = river[start : start + random.randint(13, 20)]
        shift = across * random.uniform(-110, 110)
        nebulae.append(_nebula(heart, [point + shift for point in stretch], random.uniform(120, 180), random))
    for side, size in ((1, random.uniform(150, 220)), (-1, random.uniform(90, 140))):
        middle = river[random.randint(24, 42)] + across * side * random.uniform(560, 740)
        spine = _wander(
            _kept_in(middle, 260), along * rect(1, random.uniform(-1, 1)), size * 4.6, 0.4, random
        )
        nebulae.append(_nebula(lesser if side > 0 else random.choice((great, lesser)), spine, size, random))
    rifts: list[River] = []
    for side in random.sample((1, -1), random.randint(1, 2)):
        middle = _kept_in(
            _MIDDLE + along * side * random.uniform(620, 900) + across * random.uniform(-300, 300), 340
        )
        rifts += _rift(middle, across * rect(1, random.uniform(-0.7, 0.7)), random)
    pole = _kept_in(_MIDDLE - across * 2000 + along * random.uniform(-1500, 1500), -300)
    return Starfield(
        title=title,
        width=_WIDTH,
        height=_HEIGHT,
        start=(0.5, 0.525),
        stars=tuple(_stars(river, random)),
        nebulae=tuple(nebulae),
        rifts=tuple(rifts),
        pole=(round(pole.real), round(pole.imag)),
    )


def _kept_in(point: complex, margin: float) -> complex:
    return complex(
        min(max(point.real, margin), _WIDTH - margin), min(max(point.imag, margin), _HEIGHT - margin)
    )


def _stored(line: Sequence[complex]) -> Line:
    return stored(_kept_in(point, -480) for point in line)


def _wander(middle: complex, direction: complex, length: float, sway: float, random: Random) -> list[complex]:
    """A smooth line that bends from side to side, with a point at about every 40 units."""
    shares = (-0.5, -0.25, 0, 0.25, 0.5)
    corners = [middle + direction * length * complex(at, random.uniform(-sway, sway) / 2) for at in shares]
    return spaced(smoothed(corners, 3), 40)


def _nebula(hue: Hue, spine: Sequence[complex], radius: float, random: Random) -> Nebula:
    """Thin veils, each a ragged outline around part of the spine, pile up into a cloud."""
    swell = random.uniform(0, tau)
    sides = [
        heading(spine, index)
        * 1j
        * radius
        * (0.25 + sin(pi * index / len(spine)) ** 0.6)
        * (0.8 + 0.25 * sin(swell + index / 4.5))
        for index in range(len(spine))
    ]

    def patch(thickness: float, length: float, drift: float) -> Line:
        count = max(round(len(spine) * length), 6)
        first = random.randint(0, len(spine) - count)
        stations = [
            (first + round((count - 1) * step / 5), abs(sin(pi * step / 5)) ** 0.7) for step in range(6)
        ]
        ring = [
            spine[index] + sides[index] * (drift + side * bulge * thickness * random.uniform(0.3, 1.4))
            for side, order in ((1, stations), (-1, stations[-2::-1]))
            for index, bulge in order
        ]
        for amount in (0.3, 0.42, 0.46, 0.46):
            ring = roughened(ring, amount, random)
        return _stored(ring[:-1])

    def veil(thickness: float) -> Line:
        length = random.uniform(0.15, 0.3 + 0.6 * thickness)
        return patch(thickness, length, random.uniform(-1, 1) * (1.15 - thickness))

    def lane() -> Line:
        return patch(random.uniform(0.1, 0.3), random.uniform(0.2, 0.45), random.gauss(0.15, 0.3))

    def wisp() -> Line:
        count = random.randint(6, min(16, len(spine)))
        first, offset, curl = (
            random.randint(0, len(spine) - count),
            random.gauss(0, 0.5),
            random.uniform(-0.03, 0.03),
        )
        steps = range(first, first + count)
        return _stored(
            [
                spine[at] + sides[at] * (offset + curl * (at - first) + 0.1 * sin(swell + at / 1.6))
                for at in steps
            ]
        )

    glows = (
        (
            _kept_in(spine[index] + sides[index] * random.uniform(-0.4, 0.4), -480),
            abs(sides[index]) * random.uniform(1.3, 2),
        )
        for index in range(2, len(spine) - 1, max(len(spine) // 11, 4))
    )
    layers = 9 + len(spine) // 4
    return Nebula(
        hue=hue,
        glows=tuple((round(at.real), round(at.imag), round(reach)) for at, reach in glows),
        veils=tuple(veil(1.1 - 0.85 * layer / layers) for layer in range(layers)),
        dust=tuple(lane() for _ in range(len(spine) // 6)),
        wisps=tuple(wisp() for _ in range(len(spine) * 2 // 3)),
    )


def _rift(middle: complex, direction: complex, random: Random) -> Iterator[River]:
    """A tear, with lesser ones beside it. Each is two halves, which narrow from its middle to nothing."""
    length = random.uniform(230, 330)
    tears = [(middle, length)]
    for side in (1, -1):
        shift = complex(side * random.uniform(0.5, 0.9), side * random.uniform(0.12, 0.24))
        tears.append((middle + direction * length * shift, length * random.uniform(0.3, 0.55)))
    for centre, reach in tears:
        for way in (direction, -direction):
            line = [centre + way * reach * 0.06, centre + way * reach * complex(1, 0.16)]
            for amount in (0.1, 0.2, 0.3):
                line = roughened(line, amount, random)
            yield River(course=_stored([centre, *line]), widths=(round(reach / 11), 0))


def _stars(river: Sequence[complex], random: Random) -> Iterator[Star]:
    def anywhere() -> complex:
        return complex(random.uniform(0, _WIDTH), random.uniform(0, _HEIGHT))

    def near(point: complex, spread: float) -> complex:
        return point + complex(random.gauss(0, spread), random.gauss(0, spread))

    stars = [(anywhere(), 1.1 + 2.2 * random.random() ** 5) for _ in range(1100)]
    stars += [(near(random.choice(river), 170), 0.9 + 1.9 * random.random() ** 5) for _ in range(1700)]
    for cluster in (_kept_in(anywhere(), 260) for _ in range(3)):
        stars += [
            (near(cluster, 8 + 55 * random.random()), 0.8 + 2.2 * random.random() ** 3) for _ in range(70)
        ]
    stars += [(_kept_in(anywhere(), 0), 3.5 + 4 * random.random() ** 3) for _ in range(34)]
    for point, size in stars:
        if point == _kept_in(point, 0):
            yield round(point.real, 1), round(point.imag, 1), round(size, 1), random.choice(_STAR_HUES)

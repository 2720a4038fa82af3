"""The symbols of a sea chart, drawn to the same measure as those of the land."""

from cmath import rect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, pi, tau
from random import Random

from PySide6.QtGui import QPainterPath

from ironsworn_desktop.ui.look.paint.terrain.paths import Layer, curved, jagged, looped, straight, swell


def palm(random: Random) -> list[Layer]:
    lean = random.uniform(-0.28, 0.28)
    top = complex(lean, -random.uniform(0.85, 1.1))
    fronds = QPainterPath()
    for index in range(6):
        out = rect(random.uniform(0.46, 0.58), -pi * (index * 0.26 - 0.15) + random.uniform(-0.1, 0.1))
        tip = top + out + 0.16j * abs(out.real) / 0.5
        arch = top + out * 0.55 - 0.1j
        bulge = out * 0.24j
        fronds.addPath(curved([top, arch + bulge, tip]))
        fronds.connectPath(curved([tip, arch - bulge, top]))
    fronds.setFillRule(fronds.fillRule().WindingFill)
    return [
        Layer(curved([0, complex(-lean * 0.3, top.imag * 0.55), top]), pen="timber", weight=2),
        Layer(fronds, random.choice(("leaf", "pine")), "leaf_ink", 0.75),
    ]


def volcano(random: Random) -> list[Layer]:
    west, east = -0.085 - 0.5j, 0.085 - 0.49j
    flanks = curved([-0.5, -0.2 - 0.16j, west])
    flanks.lineTo(east.real, east.imag)
    flanks.connectPath(curved([east, 0.2 - 0.15j, 0.5]))
    cone, shade = QPainterPath(flanks), curved([east, 0.2 - 0.15j, 0.5])
    cone.connectPath(curved([0.5, 0.11j, -0.5]))
    shade.connectPath(straight(jagged(0.14 + 0.05j, 0.03 - 0.48j, 6, 0.35, random)))
    gullies = (
        jagged(complex(at * 0.2, -0.4), complex(at, -0.03), 4, 0.1, random)
        for at in (-0.3, -0.18, 0.22, 0.33)
    )
    flows = (
        jagged(complex(at * 0.25, -0.48), complex(at, -low), 6, 0.3, random)
        for at, low in ((-0.09, 0.08), (0.06, 0.24))
    )
    layers = []
    for step in range(5, 0, -1):
        middle, size = complex(0.013 * step**2, -0.52 - 0.085 * step + 0.005 * step**2), 0.035 + 0.017 * step
        layers.append(Layer(_cloud(middle, size, random), "rock", "ink", 0.8))
    crater = [-0.1 - 0.5j, -0.53j, 0.1 - 0.49j, -0.45j]
    return [
        *layers,
        Layer(cone, "rock"),
        Layer(shade, "shadow"),
        Layer(straight(*gullies), pen="ink", weight=0.7),
        Layer(curved(*flows), pen="rubric", weight=3),
        Layer(flanks, pen="ink", weight=1.8),
        Layer(curved(looped(crater)), "rubric", "ink", 1.1),
    ]


def _cloud(middle: complex, size: float, random: Random) -> QPainterPath:
    rim = [rect(size * random.uniform(0.8, 1), tau * lobe / 7) for lobe in range(7)]
    path = straight([middle + rim[-1]])
    for start, end in zip([rim[-1], *rim], rim, strict=False):
        bulge, to = middle + (start + end) * 0.8, middle + end
        path.quadTo(bulge.real, bulge.imag, to.real, to.imag)
    return path


def rocks(random: Random) -> list[Layer]:
    """The cross that marks a rock under water, or one that stands above it."""
    if random.random() < 0.5:
        return [Layer(straight([-0.3 - 0.2j, 0.3 - 0.2j], [-0.5j, 0.1j]), pen="ink", weight=1.1)]
    outline = [-0.45, complex(-0.2, -random.uniform(0.5, 0.7)), 0.02 - 0.3j, 0.2 - 0.45j, 0.45]
    return [
        Layer(straight(outline), "rock", "ink", 1),
        Layer(straight([-0.65, 0.65]), pen="river", weight=0.9),
    ]


def galleon(_: Random) -> list[Layer]:
    def sail(mast: float, top: float, foot: float, half: float) -> Layer:
        upper, lower, belly = (
            complex(mast, -top),
            complex(mast, -foot),
            complex(mast + 0.07, -(top + foot) / 2),
        )
        path = curved([upper - half * 0.8, belly - half, lower - half])
        path.connectPath(curved([lower - half, lower - 0.035j, lower + half]))
        path.connectPath(curved([lower + half, belly + half, upper + half * 0.8]))
        path.closeSubpath()
        return Layer(path, "snow", "leaf_ink", 0.9)

    masts = (-0.24, 0.68), (-0.01, 0.92), (0.22, 0.76)
    hull = straight(
        [
            0.33 - 0.15j,
            0.2 - 0.15j,
            0.18 - 0.11j,
            -0.16 - 0.11j,
            -0.18 - 0.17j,
            -0.3 - 0.18j,
            -0.31 - 0.23j,
            -0.44 - 0.25j,
        ]
    )
    hull.connectPath(
        curved([-0.44 - 0.25j, -0.4 - 0.08j, -0.33 + 0.03j, 0.26 + 0.03j, 0.36 - 0.06j, 0.42 - 0.17j])
    )
    hull.closeSubpath()
    ports = ([complex(at / 11 - 0.22, -0.05), complex(at / 11 - 0.21, -0.05)] for at in range(6))
    stays = [0.58 - 0.27j, 0.22 - 0.74j, -0.01 - 0.88j, -0.24 - 0.66j, -0.43 - 0.25j]
    return [
        Layer(straight(stays), pen="ink", weight=0.5),
        Layer(
            straight([0.36 - 0.15j, 0.6 - 0.28j], *([x - 0.1j, complex(x, -top)] for x, top in masts)),
            pen="ink",
            weight=1.2,
        ),
        Layer(
            curved(
                [
                    0.55 - 0.28j,
                    0.43 - 0.48j,
                    0.3 - 0.62j,
                    0.3 - 0.62j,
                    0.38 - 0.42j,
                    0.36 - 0.25j,
                    0.36 - 0.25j,
                    0.55 - 0.28j,
                ]
            ),
            "snow",
            "leaf_ink",
            0.8,
        ),
        *(
            sail(*each)
            for each in (
                (-0.24, 0.6, 0.46, 0.07),
                (-0.24, 0.44, 0.24, 0.09),
                (0.22, 0.68, 0.5, 0.08),
                (0.22, 0.48, 0.21, 0.1),
            )
        ),
        *(sail(-0.01, *each) for each in ((0.84, 0.71, 0.07), (0.69, 0.48, 0.11), (0.46, 0.18, 0.135))),
        Layer(
            straight(*([at := complex(x, -top), at + 0.15 + 0.02j, at + 0.05j] for x, top in masts)), "rubric"
        ),
        Layer(hull, "timber", "ink", 1.1),
        Layer(straight(*ports), pen="ink", weight=2.6),
        Layer(swell(-0.56 + 0.02j, 7, 0.16), pen="river"),
    ]


def kraken(_: Random) -> list[Layer]:
    layers = []
    for foot, length, lean, curl in (
        (-0.17 - 0.02j, 0.74, -0.75, 1),
        (0.18 - 0.02j, 0.86, 0.7, -1),
        (-0.36 + 0.01j, 0.5, -0.05, -1),
        (0.37 + 0.01j, 0.42, 0.1, 1),
    ):
        layers += _tentacle(list(_curl(foot, length, lean, curl)))
    mantle = [
        -0.125 + 0.03j,
        -0.085 - 0.07j,
        -0.17 - 0.2j,
        -0.08 - 0.36j,
        0.1 - 0.37j,
        0.17 - 0.2j,
        0.085 - 0.07j,
        0.125 + 0.03j,
    ]
    eyes = QPainterPath()
    for x in (-0.075, 0.025):
        eyes.addEllipse(x, -0.085, 0.05, 0.042)
    return [
        *layers,
        Layer(curved(mantle), "rubric", "ink", 1.3),
        Layer(
            curved(
                [
                    0.05 - 0.34j,
                    0.1 - 0.35j,
                    0.17 - 0.2j,
                    0.085 - 0.07j,
                    0.125 + 0.03j,
                    0.07,
                    0.07 - 0.1j,
                    0.11 - 0.22j,
                    0.05 - 0.34j,
                ]
            ),
            "shadow",
        ),
        Layer(eyes, "land", "ink", 0.9),
        Layer(
            straight([-0.06 - 0.064j, -0.04 - 0.062j], [0.04 - 0.062j, 0.06 - 0.064j]), pen="ink", weight=2.6
        ),
        *(
            Layer(swell(left, crests, 0.075), pen="river", weight=1.2)
            for left, crests in ((-0.48 + 0.02j, 13), (-0.3 + 0.07j, 8))
        ),
    ]


def _curl(foot: complex, length: float, lean: float, curl: int) -> Iterator[complex]:
    """A line that rises from the water, sways, and winds up at its tip."""
    steps, angle = 30, lean - pi / 2
    for step in range(steps):
        yield foot
        share = step / steps
        angle += curl * (1.1 * share**3 + 0.17 * cos(share * 7) - 0.06)
        foot += rect(length / steps * (1.35 - 0.85 * share), angle)


def _tentacle(spine: Sequence[complex]) -> list[Layer]:
    sides = [
        (ahead - point) / abs(ahead - point) * 0.036j * (1 - index / len(spine))
        for index, (point, ahead) in enumerate(pairwise(spine))
    ]
    left, right = ([point + way * side for point, side in zip(spine, sides, strict=False)] for way in (1, -1))
    suckers = QPainterPath()
    for point, side in list(zip(spine, sides, strict=False))[1:20:2]:
        size = abs(side) * 0.6
        suckers.addEllipse(
            (point + side * 0.3).real - size / 2, (point + side * 0.3).imag - size / 2, size, size
        )
    return [Layer(curved([*left, spine[-1], *right[::-1]]), "rubric", "ink", 1.1), Layer(suckers, "land")]


def whirlpool(_: Random) -> list[Layer]:
    def arm(start: float) -> list[complex]:
        turns = (rect(0.03 + 0.5 * (step / 22) ** 1.5, start + step * 0.33) for step in range(23))
        return [complex(point.real, point.imag * 0.6 - 0.3) for point in turns]

    return [
        Layer(curved(*(arm(tau * each / 3) for each in range(3))), pen="river", weight=1.6),
        Layer(curved(*(arm(tau * each / 3 + 1)[6:19] for each in range(3))), pen="ripple", weight=0.8),
    ]

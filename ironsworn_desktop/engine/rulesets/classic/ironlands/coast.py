"""The shape of the land: a peninsula that hangs from the north, its fjords, its islands and its lakes."""

from cmath import rect, tau
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from ironsworn_desktop.engine.cartography.grid import (
    POINTS,
    WIDTH,
    Field,
    cell_at,
    cells_near,
    distances,
    enclosed,
    is_within,
    noise,
)
from ironsworn_desktop.engine.cartography.lines import heading, nearest, smoothed, spaced

# Down the wild side, round the south, and up the low side.
_OUTLINE = (
    *(150 - 200j, 260 + 140j, 300 + 400j, 210 + 690j),
    *(330 + 1010j, 560 + 1260j, 850 + 1410j, 1170 + 1480j),
    *(1520 + 1540j, 1900 + 1440j, 2130 + 1150j),
    *(2140 + 800j, 2130 + 470j, 2170 + 170j, 2300 - 200j),
)
_RAGGED = slice(4, 8)
_WILDS, _FENS = (3, 4), (9, 10)  # the corners that each lies between
_GULFS = (1, 2, 8, 11, 12, 13)
_FIRTHS = (None, None, 7, 8, 11)
_HEART = 1240 + 830j


@dataclass(frozen=True)
class Coast:
    land: Field  # positive where it is dry; near a shore, about the distance to it
    inland: Field  # the same before fjords, islands and lakes
    before_lakes: Field
    is_lake: list[bool]
    ragged: list[complex]  # the stretch with the fjords
    chain: list[complex]  # the line of the islands
    wilds: complex  # the middle of the great forest
    fens: complex  # and of the marshes


def shape_coast(random: Random) -> Coast:
    corners = _corners(random)
    side = random.choice((1, -1))  # The atlas does not say which coast is the ragged one.
    if side < 0:
        corners = [WIDTH - corner.conjugate() for corner in corners]
    outline = spaced(smoothed(corners), 12)
    swell = noise(random, 230, 105, 60)
    inland = [
        (distance if is_in else -distance) + 58 * wave
        for distance, is_in, wave in zip(distances(outline, 420), enclosed(outline), swell, strict=True)
    ]
    ragged = spaced(smoothed(corners[_RAGGED]), 20)
    seaward = [heading(ragged, index) * 1j * side for index in range(len(ragged))]
    chain = [point + out * 135 for point, out in zip(ragged, seaward, strict=True)]
    wilds, fens = (
        _towards((corners[a] + corners[b]) / 2, _HEART, far) for a, b, far in ((*_WILDS, 270), (*_FENS, 190))
    )

    land = list(inland)
    index = random.randrange(3)
    while index < len(ragged):
        mouth = ragged[index] + seaward[index] * 70
        _cut_fjord(land, mouth, -seaward[index] * random.uniform(200, 310), random.uniform(20, 29), random)
        index += random.randint(6, 8)
    for point in random.sample(outline, 14):
        mouth = _towards(point, _HEART, -50)
        _cut_fjord(land, mouth, _towards(point, _HEART, random.uniform(90, 190)) - point, 20, random)
    if (firth := random.choice(_FIRTHS)) is not None:
        mouth = _towards(nearest(outline, corners[firth]), _HEART, -70)
        reach = (_HEART - mouth) * rect(random.uniform(0.5, 0.7), random.uniform(-0.25, 0.25))
        _cut_fjord(land, mouth, reach, random.uniform(60, 90), random)
    _raise_islands(land, inland, chain, outline, random)
    before_lakes = list(land)
    _sink_lakes(land, fens, random)
    is_lake = [now < before > 12 for now, before in zip(land, before_lakes, strict=True)]
    land = [height + 11 * grain for height, grain in zip(land, noise(random, 52, 23), strict=True)]
    return Coast(land, inland, before_lakes, is_lake, ragged, chain, wilds, fens)


def _towards(start: complex, goal: complex, distance: float) -> complex:
    return start + (goal - start) / abs(goal - start) * distance


def _corners(random: Random) -> list[complex]:
    """The usual outline, leaning, swollen or pinched, and bitten by gulfs."""
    lean, shoulders = random.uniform(-0.1, 0.12), random.uniform(-0.3, 0.3)
    taper = random.uniform(-0.03, 0.2)
    corners = []
    for corner in _OUTLINE:
        north, south = max(0, 1 - corner.imag / 800), max(0, corner.imag / 750 - 1)
        shift = lean * (corner.imag - 700) + (shoulders * north - taper * south) * (corner.real - WIDTH / 2)
        corners.append(corner + shift + complex(random.uniform(-75, 75), random.uniform(-60, 60)))
    for index in sorted(set(random.sample(_GULFS, random.randint(1, 3)))):
        corners[index] = _towards(corners[index], _HEART, random.uniform(200, 400))
    return corners


def _wander(start: complex, direction: complex, length: float, random: Random) -> list[complex]:
    line, turn = [start], 0.0
    for _ in range(int(length / 30) + 1):
        turn = turn * 0.4 + random.uniform(-0.75, 0.75)
        line.append(line[-1] + direction * rect(30, turn))
    return spaced(line, 10)


def _lower(land: Field, discs: Iterable[tuple[complex, float]]) -> None:
    for centre, radius in discs:
        for cell in cells_near(centre, radius + 25):
            land[cell] = min(land[cell], (abs(POINTS[cell] - centre) - radius) * 1.3)


def _raise(land: Field, discs: Iterable[tuple[complex, float]]) -> None:
    for centre, radius in discs:
        for cell in cells_near(centre, radius + 25):
            land[cell] = max(land[cell], radius - abs(POINTS[cell] - centre))


def _spindle(line: Sequence[complex], radius: float) -> list[tuple[complex, float]]:
    """Discs along a line, widest in its middle."""
    return [(point, radius * (1 - abs(index / len(line) - 0.5))) for index, point in enumerate(line)]


def _cut_fjord(land: Field, mouth: complex, reach: complex, radius: float, random: Random) -> None:
    line = _wander(mouth, reach / abs(reach), abs(reach), random)
    _lower(land, ((point, radius + (8 - radius) * index / len(line)) for index, point in enumerate(line)))
    if abs(reach) > 180:
        fork = line[int(len(line) * random.uniform(0.4, 0.65))]
        _cut_fjord(land, fork, reach * rect(0.22, random.choice((-0.9, 0.9))), 14, random)


def _raise_islands(
    land: Field, inland: Field, chain: Sequence[complex], outline: Sequence[complex], random: Random
) -> None:
    def is_offshore(disc: tuple[complex, float]) -> bool:
        return inland[cell_at(disc[0])] < -disc[1] - 22 and is_within(disc[0], 100)

    def add(start: complex, direction: complex, length: float, radius: float) -> None:
        _raise(land, filter(is_offshore, _spindle(_wander(start, direction, length, random), radius)))

    index = 0
    while index < len(chain):
        length = random.choice((20, 40, 70, 110, 140))
        start = chain[index] + rect(random.uniform(0, 26), random.uniform(0, tau))
        add(start, heading(chain, index), length, random.uniform(19, 27) + length / 8)
        index += length // 20 + 4
    for _ in range(random.randint(1, 3)):
        start = _towards(random.choice(outline), _HEART, -random.uniform(110, 170))
        add(start, rect(1, random.uniform(0, tau)), random.uniform(20, 90), random.uniform(22, 44))
    near = (*random.choices(chain, k=34), *random.choices(outline, k=50))
    skerries = (
        (point + rect(random.uniform(30, 85), random.uniform(0, tau)), 6 + 7 * random.random())
        for point in near
    )
    _raise(land, filter(is_offshore, skerries))


def _sink_lakes(land: Field, fens: complex, random: Random) -> None:
    def add(start: complex, length: float, radius: float) -> None:
        discs = _spindle(_wander(start, rect(1, random.uniform(0, tau)), length, random), radius)
        if all(land[cell_at(centre)] > radius + 22 for centre, _ in discs):
            _lower(land, discs)

    if random.random() < 0.35:
        add(
            _HEART + complex(random.uniform(-200, 200), random.uniform(-80, 120)), 190, random.uniform(55, 75)
        )
    for _ in range(random.randint(3, 7)):
        start = _HEART + complex(random.uniform(-520, 620), random.uniform(-190, 400))
        add(start, random.uniform(30, 150), random.uniform(16, 32))
    for _ in range(44):
        add(
            fens + rect(random.uniform(40, 270), random.uniform(0, tau)),
            random.uniform(0, 45),
            random.uniform(9, 17),
        )

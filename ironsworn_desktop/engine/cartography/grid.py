"""Fields: a number for each cell of a grid that covers the map, row by row."""

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, inf
from random import Random

WIDTH, HEIGHT = 2400, 1800
CELL = 10
COLUMNS, ROWS = WIDTH // CELL + 1, HEIGHT // CELL + 1
POINTS = [complex(column * CELL, row * CELL) for row in range(ROWS) for column in range(COLUMNS)]
IS_EDGE = [not (0 < point.real < WIDTH and 0 < point.imag < HEIGHT) for point in POINTS]
_INNER = int.from_bytes(bytes(not is_edge for is_edge in IS_EDGE), "little")
SIDES = -COLUMNS, -1, 1, COLUMNS
AROUND = *SIDES, -COLUMNS - 1, -COLUMNS + 1, COLUMNS - 1, COLUMNS + 1

Field = list[float]


def as_fractions(point: complex) -> tuple[float, float]:
    """Of the map's width and height."""
    return round(point.real / WIDTH, 4), round(point.imag / HEIGHT, 4)


def cell_at(point: complex) -> int:
    """The nearest cell, even to a point that is off the map."""
    column, row = round(point.real / CELL), round(point.imag / CELL)
    if not (0 <= column < COLUMNS and 0 <= row < ROWS):
        column, row = min(max(column, 0), COLUMNS - 1), min(max(row, 0), ROWS - 1)
    return row * COLUMNS + column


def cells_in(top_left: complex, bottom_right: complex) -> Iterator[int]:
    first, last = cell_at(top_left), cell_at(bottom_right)
    across = (last - first) % COLUMNS + 1
    for start in range(first, last + 1, COLUMNS):
        yield from range(start, start + across)


def cells_near(centre: complex, reach: float) -> Iterator[int]:
    return cells_in(centre - reach * (1 + 1j), centre + reach * (1 + 1j))


def is_within(point: complex, margin: float) -> bool:
    """Whether a point is on the map, and at least `margin` from its edges."""
    return margin <= point.real <= WIDTH - margin and margin <= point.imag <= HEIGHT - margin


def noise(random: Random, *wavelengths: float) -> Field:
    """Smooth noise, mostly between -1 and 1. Each wavelength counts for a little over half of the last."""
    layers = (_value_noise(random, length, 0.55**octave) for octave, length in enumerate(wavelengths))
    return list(map(sum, zip(*layers, strict=True)))


def _value_noise(random: Random, wavelength: float, strength: float) -> Field:
    def blends(count: int) -> list[tuple[int, float]]:
        offset = random.random()
        places = (divmod(offset + index * CELL / wavelength, 1) for index in range(count))
        return [(int(knot), share * share * (3 - 2 * share)) for knot, share in places]

    across, down = blends(COLUMNS), blends(ROWS)
    rows = []
    for _ in range(down[-1][0] + 2):
        knots = [random.uniform(-strength, strength) for _ in range(across[-1][0] + 2)]
        rows.append([knots[knot] + (knots[knot + 1] - knots[knot]) * share for knot, share in across])
    return [
        above + (below - above) * share
        for knot, share in down
        for above, below in zip(rows[knot], rows[knot + 1], strict=True)
    ]


def distances(points: Iterable[complex], reach: float = inf) -> Field:
    """How far each cell is from the nearest of the points, up to `reach`."""
    found, nearest = [reach] * len(POINTS), {}
    for point in points:
        cell = cell_at(point)
        if (distance := abs(POINTS[cell] - point)) < found[cell]:
            found[cell], nearest[cell] = distance, point
    waiting, count = deque(nearest), len(found)
    while waiting:
        cell = waiting.popleft()
        point, here = nearest[cell], found[cell]
        for side in SIDES:
            # A step off one side of the map comes in at the other, where it is too far away to count.
            if 0 <= (other := cell + side) < count and found[other] > here:
                distance = abs(POINTS[other] - point)
                if distance < found[other] - 0.5 and distance < here + 2 * CELL:
                    found[other], nearest[other] = distance, point
                    waiting.append(other)
    return found


def enclosed(*rings: Sequence[complex]) -> list[bool]:
    """For each cell, whether an odd number of the rings surround it."""
    crossings: list[list[float]] = [[] for _ in range(ROWS)]
    for start, end in (side for ring in rings for side in pairwise([*ring, ring[0]])):
        top, bottom = sorted((start.imag, end.imag))
        for row in range(max(ceil(top / CELL), 0), min(ceil(bottom / CELL), ROWS)):
            share = (row * CELL - start.imag) / (end.imag - start.imag)
            crossings[row].append(start.real + (end.real - start.real) * share)
    return [
        bisect_left(row, column * CELL) % 2 == 1
        for row in map(sorted, crossings)
        for column in range(COLUMNS)
    ]


def contours(field: Field, level: float = 0) -> list[list[complex]]:
    """The rings around all that is above a level, by marching squares. They close along the map's edge."""
    # With a byte for each cell in one great number, every square's four corners are counted at once.
    packed = int.from_bytes(bytes([value > level for value in field]), "little") & _INNER
    counts = sum(packed >> 8 * corner for corner in (0, 1, COLUMNS, COLUMNS + 1))
    above = packed.to_bytes(len(field), "little")
    following = {}  # Each crossing is named by its two cells, the higher first.
    for square in re.finditer(b"[\1-\3]", counts.to_bytes(len(field), "little")):
        cell = square.start()
        sides = list(pairwise((cell, cell + 1, cell + COLUMNS + 1, cell + COLUMNS, cell)))
        crossed = [(start, end) for start, end in sides if above[start] != above[end]]
        for (start, end), (low, high) in pairwise([*crossed, crossed[0]]):
            if above[start]:
                following[start, end] = high, low

    def point_between(high: int, low: int) -> complex:
        share = 1 if IS_EDGE[low] else (field[high] - level) / (field[high] - field[low])
        return POINTS[high] + (POINTS[low] - POINTS[high]) * share

    rings = []
    while following:
        crossing, ring = next(iter(following)), []
        while crossing in following:
            ring.append(point_between(*crossing))
            crossing = following.pop(crossing)
        rings.append(ring)
    return rings

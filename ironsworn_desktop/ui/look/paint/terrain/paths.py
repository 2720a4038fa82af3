"""Qt's paths through points that are given as complex numbers."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from ironsworn_desktop.campaign.terrain import Line, Rings


class Layer(NamedTuple):
    path: QPainterPath
    fill: str = ""  # the name of one of the map's colours
    pen: str = ""
    weight: float = 1  # the pen's, in map units


def points_of(line: Line) -> list[complex]:
    return [complex(x, y) for x, y in line]


def straight(*lines: Iterable[complex]) -> QPainterPath:
    path = QPainterPath()
    for first, *rest in lines:
        path.moveTo(first.real, first.imag)
        for point in rest:
            path.lineTo(point.real, point.imag)
    return path


def curved(*lines: Sequence[complex]) -> QPainterPath:
    """Each line keeps its ends, and rounds the corners between them."""
    path = QPainterPath()
    for line in lines:
        path.moveTo(line[0].real, line[0].imag)
        for corner, following in pairwise(line[1:]):
            end = (corner + following) / 2
            path.quadTo(corner.real, corner.imag, end.real, end.imag)
        path.lineTo(line[-1].real, line[-1].imag)
    return path


def looped(ring: Sequence[complex]) -> list[complex]:
    """A ring as a line that `curved` closes without a corner."""
    seam = (ring[-1] + ring[0]) / 2
    return [seam, *ring, seam]


def area(rings: Rings) -> QPainterPath:
    return curved(*(looped(points_of(ring)) for ring in rings))


def banks(course: Sequence[complex], widths: Sequence[float]) -> tuple[list[complex], list[complex]]:
    """The two sides of a line that has a width at each of its points."""
    left, right = [], []
    for index, (point, width) in enumerate(zip(course, widths, strict=True)):
        along = course[min(index + 1, len(course) - 1)] - course[max(index - 1, 0)]
        aside = along / (abs(along) or 1) * 0.5j * width
        left.append(point + aside)
        right.append(point - aside)
    return left, right


def jagged(start: complex, end: complex, steps: int, roughness: float, random: Random) -> list[complex]:
    step = (end - start) / steps
    between = (
        start
        + step
        * complex(index + random.uniform(-0.25, 0.25), (-1) ** index * random.uniform(0.2, 1) * roughness)
        for index in range(1, steps)
    )
    return [start, *between, end]


def swell(left: complex, crests: int, width: float) -> QPainterPath:
    troughs = (left + index * width for index in range(crests))
    return curved(*([start, start + width * (0.5 + 0.45j), start + width] for start in troughs))


def pieces(line: Sequence[complex], length: int = 40) -> Iterable[Sequence[complex]]:
    """A long line as short ones, which `curved` draws just as it would the whole."""
    for start in range(1, max(len(line) - 1, 2), length):
        end = min(start + length, len(line) - 1)
        first = line[0] if start == 1 else (line[start - 1] + line[start]) / 2
        last = line[-1] if end == len(line) - 1 else (line[end - 1] + line[end]) / 2
        yield [first, *line[start:end], last]

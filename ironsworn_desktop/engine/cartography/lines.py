"""Lines through points: smoothing, spacing and roughening them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from ironsworn_desktop.campaign.terrain import Line


def smoothed(line: Sequence[complex], rounds: int = 2) -> list[complex]:
    """Chaikin's corner cutting. The ends stay where they are."""
    for _ in range(rounds):
        cuts = (start + (end - start) * share for start, end in pairwise(line) for share in (0.25, 0.75))
        line = [line[0], *cuts, line[-1]]
    return list(line)


def spaced(line: Sequence[complex], step: float) -> list[complex]:
    """Points at every `step` along a line, and its end."""
    points, ahead = [], 0.0
    for start, end in pairwise(line):
        length = abs(end - start)
        while ahead < length:
            points.append(start + (end - start) * ahead / length)
            ahead += step
        ahead -= length
    return [*points, line[-1]]


def roughened(line: Sequence[complex], amount: float, random: Random) -> list[complex]:
    """The line with a point in the middle of each stretch, pushed aside by up to `amount` of its length."""
    points = [line[0]]
    for start, end in pairwise(line):
        points += (start + end) / 2 + (end - start) * 1j * random.uniform(-amount, amount), end
    return points


def heading(line: Sequence[complex], index: int) -> complex:
    """The line's direction at one of its points, of length 1."""
    along = line[min(index + 1, len(line) - 1)] - line[max(index - 1, 0)]
    return along / abs(along)


def nearest(points: Iterable[complex], to: complex) -> complex:
    return min(points, key=lambda point: abs(point - to))


def stored(line: Iterable[complex]) -> Line:
    return tuple((round(point.real, 1), round(point.imag, 1)) for point in line)

"""Qt's paths through points that are given as complex numbers."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from PySide6.QtGui import QPainterPath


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


def pieces(line: Sequence[complex], length: int = 40) -> Iterable[Sequence[complex]]:
    """A long line as short ones, which `curved` draws just as it would the whole."""
    for start in range(1, max(len(line) - 1, 2), length):
        end = min(start + length, len(line) - 1)
        first = line[0] if start == 1 else (line[start - 1] + line[start]) / 2
        last = line[-1] if end == len(line) - 1 else (line[end - 1] + line[end]) / 2
        yield [first, *line[start:end], last]

"""Finding room for a name, on a gentle curve."""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import radians

from ironsworn_desktop.engine.cartography.grid import Field, cell_at, cells_near, is_within

_MARGIN = 75  # from the map's edge


@dataclass(frozen=True)
class Box:
    top_left: complex
    bottom_right: complex

    @classmethod
    def around(cls, points: Sequence[complex], reach: complex) -> "Box":
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(complex(min(xs), min(ys)) - reach, complex(max(xs), max(ys)) + reach)

    @property
    def size(self) -> complex:
        return self.bottom_right - self.top_left

    @property
    def is_on_map(self) -> bool:
        return is_within(self.top_left, _MARGIN) and is_within(self.bottom_right, _MARGIN)

    def meets(self, other: "Box") -> bool:
        """Whether the two are too close to read as separate things."""
        gaps = other.top_left - self.bottom_right, self.top_left - other.bottom_right
        return all(gap.real < 60 and gap.imag < 12 for gap in gaps)


@dataclass(frozen=True)
class Label:
    midline: list[complex]
    letter_size: float

    @cached_property
    def box(self) -> Box:
        return Box.around(self.midline, self.letter_size * (0.6 + 0.6j))

    def cells(self) -> Iterator[int]:
        for end in (self.midline[0], self.midline[-1]):
            yield from cells_near(end, self.letter_size * 0.7)
        for point in self.midline:
            yield from cells_near(point, self.letter_size * 0.45)


def place_label(
    length: float, letter_size: float, centres: Iterable[complex], cost: Field, taken: Sequence[Box]
) -> Label:
    """The label that covers the least cost, and meets nothing taken. A level one is preferred."""

    def curve(slope: int, bend: float, points: int) -> list[complex]:
        shares = (2 * index / (points - 1) - 1 for index in range(points))
        return [rect(length / 2, radians(slope)) * complex(at, bend * (at * at - 0.4)) for at in shares]

    def covered(centre: complex, offsets: Iterable[complex], slope: int) -> float:
        return sum(cost[cell_at(centre + offset)] for offset in offsets) + abs(slope) * 0.07

    # Rough straight lines pick the few places that are worth a closer look.
    straight = {slope: curve(slope, 0, 9) for slope in (0, -12, 12, -26, 26, -40, 40)}
    places = [(centre, slope) for centre in centres for slope in straight]
    places.sort(key=lambda place: covered(place[0], straight[place[1]], place[1] // 2))
    free: list[tuple[float, Label]] = []
    for centre, slope in places:
        for bend in (0.11, -0.11):
            label = Label([centre + offset for offset in curve(slope, bend, 25)], letter_size)
            if label.box.is_on_map and not any(map(label.box.meets, taken)):
                edges = (covered(side * letter_size, label.midline, slope) for side in (-0.4j, 0, 0.4j))
                free.append((sum(edges), label))
        if len(free) >= 70:
            break
    return min(free, key=lambda each: each[0])[1]

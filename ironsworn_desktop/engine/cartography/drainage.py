"""Where the rain goes: rivers that run down to the sea, through any lakes on their way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import groupby
from math import sin
from random import Random

from ironsworn_desktop.campaign.terrain import River
from ironsworn_desktop.engine.cartography.grid import AROUND, IS_EDGE, POINTS, Field
from ironsworn_desktop.engine.cartography.lines import heading, nearest, smoothed, spaced, stored

_SHORTEST = 11  # cells


@dataclass(frozen=True)
class Drainage:
    heights: Field  # the relief, with each hollow filled to its brim
    downhill: dict[int, int]  # for each cell of land, the one that it drains to
    flow: Field  # the rain that passes through each cell

    def courses(self, least_flow: float) -> Iterator[list[int]]:
        """Each stream's cells, from its spring to the sea or to a greater stream, which comes before it."""
        feeders: dict[int, list[int]] = {}
        for cell, below in self.downhill.items():
            if self.flow[cell] >= least_flow:
                feeders.setdefault(below, []).append(cell)
        mouths = [[cell, each] for cell in feeders if cell not in self.downhill for each in feeders[cell]]
        while mouths:
            course, branches = mouths.pop(), []
            while course[-1] in feeders:
                *lesser, greatest = sorted(feeders[course[-1]], key=self.flow.__getitem__)
                branches += [[course[-1], each] for each in lesser]
                course.append(greatest)
            if len(course) >= _SHORTEST:
                mouths += branches
                yield course[::-1]


def drain(relief: Field, is_sea: Sequence[bool], rain: Field) -> Drainage:
    """Flood the land from the sea upwards. Each cell drains to the one from which the flood reached it."""
    heights, downhill = list(relief), {}
    is_reached = [sea or edge for sea, edge in zip(is_sea, IS_EDGE, strict=True)]
    front = [
        (0.0, cell)
        for cell, sea in enumerate(is_sea)
        if sea and not IS_EDGE[cell] and not all(is_reached[cell + step] for step in AROUND)
    ]
    heapify(front)
    while front:
        _, cell = heappop(front)
        for step in AROUND:
            if not is_reached[other := cell + step]:
                is_reached[other], downhill[other] = True, cell
                heights[other] = max(relief[other], heights[cell])
                heappush(front, (relief[other], other))  # Not its brim: a stream follows a hollow's floor.
    flow = list(rain)
    for cell in reversed(downhill):
        flow[downhill[cell]] += flow[cell]
    return Drainage(heights, downhill, flow)


def rivers(
    drainage: Drainage, least_flow: float, land: Field, shore: Sequence[complex], random: Random
) -> Iterator[River]:
    """The dry stretches of each course. One that meets a shore or another river ends exactly on it."""
    drawn: list[complex] = []
    for course in drainage.courses(least_flow):
        for is_dry, run in groupby(range(len(course)), lambda index: land[course[index]] > 0):  # noqa: B023
            indices = list(run)
            if not is_dry or len(indices) < (5 if indices[0] == 0 else 2):
                continue
            line = [POINTS[course[index]] for index in indices]
            start = nearest(shore, line[0]) if indices[0] else line[0]
            end = nearest(drawn or shore if indices[-1] == len(course) - 1 else shore, line[-1])
            if start == end:
                continue
            line = _meandering([start, *line[2:-2:2], end], random)
            drawn += line
            first, last = (drainage.flow[course[index]] for index in (indices[0], indices[-2]))
            widths = (_width(first) if indices[0] else 0.5, _width(last))
            yield River(course=stored(line), widths=widths)


def _width(flow: float) -> float:
    return round(min(1 + flow**0.5 / 10, 7), 1)


def _meandering(line: Sequence[complex], random: Random) -> list[complex]:
    """The line swung from side to side, less towards its ends."""
    line, phase, points = spaced(smoothed(line), 6), 0.0, []
    for index, point in enumerate(line[:-1]):
        phase += random.uniform(0.1, 1.2)
        swing = min(index, len(line) - 2 - index, 4) * sin(phase)
        points.append(point + heading(line, index) * 1j * swing)
    return [*points, line[-1]]

"""Finds a journey's way over a drawn map: round lakes and bays on land, and round islands at sea."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import groupby, pairwise
from math import inf

from ironsworn_desktop.campaign.map import Spot, within_map
from ironsworn_desktop.campaign.terrain import Terrain
from ironsworn_desktop.engine.cartography import grid
from ironsworn_desktop.engine.cartography.grid import CELL, HEIGHT, POINTS, WIDTH, cell_at
from ironsworn_desktop.engine.cartography.lines import spaced

# The cost of a step. No cell is barred, so that a journey on foot still reaches an island.
_OPEN, _SHORE, _CROSSING = 1, 3, 40
_HASTE = 1.2  # A way may be so much longer than the shortest, which spares most of the search.
_SPACING = 8 * CELL  # of a course's spots, so that a curve through them keeps to it
_STEPS = [(side, abs(POINTS[grid.COLUMNS + 1 + side] - POINTS[grid.COLUMNS + 1])) for side in grid.AROUND]


class Wayfinder:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._costs = cache(self._costs_of_cells)
        self.course = lru_cache(maxsize=1024)(self._course)

    def is_clear(self, start: Spot, via: Spot, end: Spot) -> bool:
        """Whether the two straight legs through `via` keep away from every shore."""
        costs = self._costs(by_land=self._terrain.goes_by_land(start, end))
        return _worst(costs, [_point(start), _point(via), _point(end)]) == _OPEN

    def part_way(self, start: Spot, end: Spot, share: float) -> Spot:
        """The spot that is so far along the course, or the nearest to it at which the party can stop."""
        points = spaced([_point(each) for each in self.course(start, end)], 1)
        spot = _spot(points[round(share * (len(points) - 1))])
        return within_map(*self._terrain.nearest(*spot, is_land=self._terrain.goes_by_land(start, end)))

    def _course(self, start: Spot, end: Spot) -> tuple[Spot, ...]:
        """Spots from one to the other, with both."""
        by_land = self._terrain.goes_by_land(start, end)
        costs, corners = self._costs(by_land=by_land), [_point(start), _point(end)]
        if _worst(costs, corners) != _OPEN:
            first, last = (_point(self._terrain.nearest(*each, is_land=by_land)) for each in (start, end))
            cells = _cheapest_path(costs, _inner_cell(first), _inner_cell(last))
            corners[1:1] = _straightened(costs, cells[1:-1])
        between = (point for leg in pairwise(corners) for point in _evenly(*leg))
        return start, *map(_spot, list(between)[:-1]), end

    def _costs_of_cells(self, *, by_land: bool) -> list[int]:
        terrain = self._terrain
        rings = [
            [_point((x / terrain.width, y / terrain.height)) for x, y in ring] for ring in terrain.shores
        ]
        costs = [_OPEN if is_land is by_land else _CROSSING for is_land in grid.enclosed(*rings)]
        for point in (each for ring in rings for each in spaced([*ring, ring[0]], CELL)):
            for cell in grid.cells_near(point, CELL):
                costs[cell] = max(costs[cell], _SHORE)
        return costs


def _cheapest_path(costs: Sequence[int], start: int, end: int) -> list[int]:
    """The cells of an A* search. It never steps on the map's edge, so each cell has all its neighbours."""
    spent, before, waiting = {start: 0.0}, {}, [(0.0, start)]
    done, goal = bytearray(grid.IS_EDGE), POINTS[end]
    while (cell := heappop(waiting)[1]) != end:
        if done[cell]:
            continue
        done[cell] = True
        for side, length in _STEPS:
            other = cell + side
            if not done[other] and (cost := spent[cell] + length * costs[other]) < spent.get(other, inf):
                spent[other], before[other] = cost, cell
                heappush(waiting, (cost + _HASTE * abs(POINTS[other] - goal), other))
    path = [end]
    while path[-1] != start:
        path.append(before[path[-1]])
    return path[::-1]


def _straightened(costs: Sequence[int], path: Sequence[int]) -> Iterator[complex]:
    """The corners of a path that remain once each run of equal cost is pulled tight."""
    for cost, run in groupby(path, costs.__getitem__):
        points = [POINTS[cell] for cell in run]
        yield (corner := points[0])
        for point, following in pairwise(points[1:]):
            if _worst(costs, [corner, following]) > cost:
                yield (corner := point)
        if len(points) > 1:
            yield points[-1]


def _worst(costs: Sequence[int], line: Sequence[complex]) -> int:
    return max(costs[cell_at(point)] for point in spaced(line, CELL))


def _evenly(start: complex, end: complex) -> list[complex]:
    """Points along a leg, with its end but not its start."""
    count = int(abs(end - start) / _SPACING) + 1
    return [start + (end - start) * number / count for number in range(1, count + 1)]


def _inner_cell(point: complex) -> int:
    return cell_at(
        complex(min(max(point.real, CELL), WIDTH - CELL), min(max(point.imag, CELL), HEIGHT - CELL))
    )


def _point(spot: Spot) -> complex:
    return complex(spot[0] * WIDTH, spot[1] * HEIGHT)


def _spot(point: complex) -> Spot:
    return within_map(*grid.as_fractions(point))

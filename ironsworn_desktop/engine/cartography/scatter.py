"""Strewing a map with symbols that keep off water, lettering and each other's feet."""

from collections.abc import Iterable, Iterator
from random import Random

from ironsworn_desktop.campaign.terrain import Glyph, Symbol
from ironsworn_desktop.engine.cartography.grid import HEIGHT, WIDTH, cell_at, cells_in

_TALLNESS = {
    Symbol.PEAK: 0.7,
    Symbol.CRAG: 0.55,
    Symbol.PINE: 1.3,
    Symbol.OAK: 1,
    Symbol.SNAG: 1.2,
    Symbol.PALM: 0.8,
}
_DRAWINGS = 24


class Scatter:
    def __init__(self, random: Random, closed: Iterable[int], taken: Iterable[int] = ()) -> None:
        self._random = random
        self._closed = set(closed)  # No part of a symbol covers these cells,
        self._taken = set(taken)  # and none stands on these.
        self.glyphs: list[Glyph] = []

    def spots(self, across: float, down: float) -> Iterator[tuple[complex, int]]:
        """Points in loose, staggered rows over the whole map, each with its cell."""
        jitter = self._random.random
        for row in range(int(HEIGHT / down)):
            for column in range(int(WIDTH / across)):
                spot = complex(
                    (column + row % 2 / 2 + jitter() * 0.7) * across, (row + jitter() * 0.8) * down
                )
                yield spot, cell_at(spot)

    def put(self, symbol: Symbol, foot: complex, width: float, *, room: float = 0) -> None:
        """Add a symbol if it fits. It keeps later ones off `room` of its width, and as much of its height."""
        if cell_at(foot) in self._taken:
            return
        height = width * _TALLNESS.get(symbol, 0.35)
        base = cells_in(foot - complex(width * 0.4, height * 0.4), foot + width * 0.4)
        top = cells_in(foot - complex(width * 0.15, height), foot + width * 0.15)
        if self._closed.isdisjoint(base) and self._closed.isdisjoint(top):
            drawing = self._random.randrange(_DRAWINGS)
            self.glyphs.append((symbol, round(foot.real, 1), round(foot.imag, 1), round(width, 1), drawing))
            if room:
                corners = complex(-width / 2, -height * 0.7), complex(width / 2, height * 0.4)
                self._taken.update(cells_in(*(foot + corner * room for corner in corners)))

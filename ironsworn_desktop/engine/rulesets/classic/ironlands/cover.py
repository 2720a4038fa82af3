"""What stands on the land: peaks, hills, woods, marsh and ice, as symbols and as washes of colour."""

from collections.abc import Iterable, Iterator
from random import Random

from ironsworn_desktop.campaign.terrain import Cover, Glyph, Symbol, Wash
from ironsworn_desktop.engine.cartography.grid import Field, contours, noise
from ironsworn_desktop.engine.cartography.lines import stored
from ironsworn_desktop.engine.cartography.scatter import Scatter
from ironsworn_desktop.engine.rulesets.classic.ironlands.regions import (
    HILLS_END,
    HINTERLANDS_END,
    MOUNTAINS_END,
    WASTES_END,
    Regions,
    Zone,
)

# How far a region is from being half wooded, or half hilly, in the units of noise.
_WOODED = {
    Zone.RAGGED_COAST: -0.3,
    Zone.FLOODED_LANDS: -0.6,
    Zone.HAVENS: -0.5,
    Zone.HINTERLANDS: 0.42,
    Zone.TEMPEST_HILLS: -0.55,
}
_HILLY = {
    Zone.BARRIER_ISLANDS: 1,
    Zone.RAGGED_COAST: 0.75,
    Zone.HAVENS: -0.3,
    Zone.HINTERLANDS: 0.5,
    Zone.TEMPEST_HILLS: 1,
}


class Country:
    def __init__(self, regions: Regions, inshore: Field, random: Random) -> None:
        """`inshore` is the distance to the nearest shore, and negative on water."""
        self._regions, self._inshore, self._random = regions, inshore, random
        self._folds = noise(random, 150, 70)
        self._woods = [
            max(min(depth / 90, 0.9) + 0.35 * each, each + (-2 if zone is None else _WOODED.get(zone, -2)))
            for depth, each, zone in zip(regions.wilds, noise(random, 120, 55), regions.zones, strict=True)
        ]

    def washes(self) -> Iterator[Wash]:
        latitude, beach = self._regions.latitude, [dry - 3 for dry in self._inshore]
        highland = [
            min(HILLS_END - south, south - WASTES_END) + 30 * fold
            for south, fold in zip(latitude, self._folds, strict=True)
        ]
        meadow = [
            min(south - HINTERLANDS_END + 60, 30 - 70 * fold)
            for south, fold in zip(latitude, self._folds, strict=True)
        ]
        for cover, depth, levels in (
            (Cover.MEADOW, meadow, (-20, 10, 40)),
            (Cover.HIGHLAND, highland, (-30, 20, 90, 150)),
            (Cover.ICE, [WASTES_END - south for south in latitude], (-130, -90, -50, -10)),
            (Cover.MARSH, self._regions.fens, (-20, 15, 60)),
            (Cover.FOREST, [100 * each for each in self._woods], (-14, 0, 20)),
        ):
            for level in levels:
                field = [min(dry, each - level) for each, dry in zip(depth, beach, strict=True)]
                yield Wash(
                    cover=cover, rings=tuple(stored(ring) for ring in contours(field) if len(ring) > 6)
                )

    def glyphs(self, closed: Iterable[int]) -> list[Glyph]:
        wet = (cell for cell, dry in enumerate(self._inshore) if dry < 2)
        beach = (cell for cell, dry in enumerate(self._inshore) if 2 <= dry < 8)
        scatter = Scatter(self._random, (*closed, *wet), beach)
        for strew in (self._peaks, self._ice, self._hills, self._trees, self._undergrowth):
            strew(scatter)
        return scatter.glyphs

    def _peaks(self, scatter: Scatter) -> None:
        """The greatest stand along the crest. They are placed first, and lesser ones fill in around them."""
        crest, reach = (WASTES_END + MOUNTAINS_END) / 2 + 20, (MOUNTAINS_END - WASTES_END) / 2
        peaks = []
        for spot, cell in scatter.spots(24, 15):
            height = 1 - abs(self._regions.latitude[cell] - crest) / reach + 0.4 * self._folds[cell]
            if height > 0:
                peaks.append((46 + 92 * height * self._random.uniform(0.3, 1), spot))
        for width, spot in sorted(peaks, key=lambda peak: -peak[0]):
            scatter.put(Symbol.PEAK if width > 60 else Symbol.CRAG, spot, width, room=0.85)

    def _ice(self, scatter: Scatter) -> None:
        for spot, cell in scatter.spots(40, 22):
            if self._regions.zones[cell] is Zone.SHATTERED_WASTES:
                if self._folds[cell] > self._random.uniform(0, 0.9):
                    scatter.put(
                        Symbol.SHARD, spot, self._random.uniform(20, 34) + 26 * self._folds[cell], room=1
                    )
                elif self._random.random() < 0.25:
                    scatter.put(Symbol.CREVASSE, spot, self._random.uniform(45, 100), room=1.2)

    def _hills(self, scatter: Scatter) -> None:
        random = self._random
        for spot, cell in scatter.spots(40, 24):
            zone = self._regions.zones[cell]
            if zone not in _HILLY or self._folds[cell] + _HILLY[zone] < random.uniform(0, 0.5):
                continue
            if zone is Zone.BARRIER_ISLANDS:
                scatter.put(Symbol.CRAG, spot, random.uniform(24, 36), room=1)
            elif zone in {Zone.RAGGED_COAST, Zone.TEMPEST_HILLS} and self._folds[cell] > random.uniform(
                -0.2, 0.7
            ):
                scatter.put(Symbol.CRAG, spot, random.uniform(34, 54), room=1)
            elif self._woods[cell] < 0 or random.random() < 0.3:
                scatter.put(Symbol.HILL, spot, random.uniform(34, 54), room=1.1)

    def _trees(self, scatter: Scatter) -> None:
        random = self._random
        for spot, cell in scatter.spots(15, 12):
            if self._woods[cell] < random.uniform(-0.08, 0.12):
                continue
            zone = self._regions.zones[cell]
            is_mild = zone in {Zone.DEEP_WILDS, Zone.HAVENS, Zone.FLOODED_LANDS}
            if not is_mild or self._folds[cell] > random.uniform(0.1, 0.7):
                scatter.put(Symbol.PINE, spot, random.uniform(13, 18))
            elif zone is Zone.DEEP_WILDS:
                scatter.put(Symbol.OAK, spot, random.uniform(19, 26), room=0.7)
            else:
                scatter.put(Symbol.OAK, spot, random.uniform(15, 20))

    def _undergrowth(self, scatter: Scatter) -> None:
        random = self._random
        for spot, cell in scatter.spots(30, 19):
            chance = random.random()
            if self._woods[cell] > -0.05 or self._regions.latitude[cell] < MOUNTAINS_END:
                continue
            if self._regions.zones[cell] is not Zone.FLOODED_LANDS:
                if chance < 0.26:
                    scatter.put(Symbol.GRASS, spot, random.uniform(10, 16))
            elif chance < (0.25 if self._inshore[cell] < 50 else 0.06):
                scatter.put(Symbol.SNAG, spot, random.uniform(13, 19))
            elif chance < 0.8:
                scatter.put(Symbol.REEDS, spot, random.uniform(17, 27))

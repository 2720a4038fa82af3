"""A generated map's geometry. It is stored whole, so that a saved map outlives the generator that made it.

Lengths are map units from the top left corner. What a `Drawing` is asked, and answers, is in fractions.
"""

import zlib
from cmath import rect, tau
from collections.abc import Iterable
from enum import StrEnum
from heapq import nsmallest
from math import dist
from typing import Annotated, Literal

from ironsworn_desktop.campaign.record import Limit, Value
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

MOST_BYTES = 1_500_000  # unpacked; about three times a generated map
# A small file could still take minutes to paint. These are about three times a generated map's too.
_MOST_LINE_LENGTH, _MOST_GLYPH_WIDTH = 600_000, 200_000
NO_REGION = "."

Coordinate = Annotated[float, Limit(ge=-500, le=4500)]
Size = Annotated[float, Limit(ge=0, le=1000)]
Share = Annotated[float, Limit(ge=0, le=1)]
Fathoms = Annotated[int, Limit(ge=1, le=999)]
Name = Annotated[str, Limit(min_length=1, max_length=100)]
Line = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Limit(min_length=2)]
Rings = tuple[Line, ...]  # closed; a point is within them if an odd number surround it


class DamagedTerrainError(PlainError):
    def __init__(self) -> None:
        super().__init__(tr("This map is damaged, or was made by a newer version of the app."))


class Cover(StrEnum):
    FOREST = "forest"
    MARSH = "marsh"
    MEADOW = "meadow"
    HIGHLAND = "highland"
    ICE = "ice"


class Symbol(StrEnum):
    PEAK = "peak"
    CRAG = "crag"
    HILL = "hill"
    PINE = "pine"
    OAK = "oak"
    SNAG = "snag"
    REEDS = "reeds"
    GRASS = "grass"
    SHARD = "shard"
    CREVASSE = "crevasse"
    FLOE = "floe"
    WAVE = "wave"
    SHIP = "ship"
    SERPENT = "serpent"
    PALM = "palm"
    VOLCANO = "volcano"
    ROCKS = "rocks"
    GALLEON = "galleon"
    KRAKEN = "kraken"
    WHIRLPOOL = "whirlpool"


# A symbol, the middle of its foot, its width, and which of its drawings to use.
Glyph = tuple[Symbol, Coordinate, Coordinate, Size, Annotated[int, Limit(ge=0, le=23)]]


class Wash(Value):
    """A thin coat of colour. Several of one cover, each within the last, make a soft edge."""

    cover: Cover
    rings: Rings


class River(Value):
    course: Line  # downstream
    widths: tuple[Size, Size]  # at its two ends


class Region(Value):
    article: Name  # its id in the atlas
    name: Name
    label: tuple[Share, Share, Share, Share]  # the left, top, width and height of its lettering
    midline: Line  # along which its name is spread
    letter_size: Size


class Drawing(Value):
    """What every kind of generated map has."""

    version: Literal[1] = 1
    title: Name
    width: Annotated[int, Limit(ge=1000, le=4000)]
    height: Annotated[int, Limit(ge=1000, le=4000)]
    start: tuple[Share, Share]  # a good place for a first home

    def to_bytes(self) -> bytes:
        return zlib.compress(self.as_json().encode())

    @staticmethod
    def from_bytes(data: bytes) -> "Drawing":
        from pydantic_core import from_json

        try:
            text = zlib.decompressobj().decompress(data, MOST_BYTES)
            match from_json(text):
                case {"stars": _}:
                    return Starfield.from_json(text)
                case {"islands": _}:
                    return SeaChart.from_json(text)
                case _:
                    return Terrain.from_json(text)
        except (zlib.error, ValueError) as error:
            raise DamagedTerrainError from error

    @property
    def named_regions(self) -> tuple[Region, ...]:
        return ()

    def region_at(self, x: float, y: float) -> Region | None:
        return None

    def is_land(self, x: float, y: float) -> bool:
        """Whether a place could stand there."""
        return True

    def nearest_land(self, x: float, y: float) -> tuple[float, float]:
        return x, y

    def nearest_way(self, x: float, y: float) -> tuple[float, float]:
        """The nearest spot through which the party can travel."""
        return self.nearest_land(x, y)


class Terrain(Drawing):
    shores: Rings
    ripples: Annotated[tuple[Rings, ...], Limit(max_length=8)]  # from the shore outwards
    washes: Annotated[tuple[Wash, ...], Limit(max_length=40)]
    rivers: tuple[River, ...]
    glyphs: Annotated[tuple[Glyph, ...], Limit(max_length=20_000)]  # from the back
    regions: Annotated[tuple[Region, ...], Limit(max_length=10)]
    # Rows of equal cells over the whole map. Each is a region's index, or `NO_REGION`.
    region_rows: Annotated[tuple[Annotated[str, Limit(min_length=1)], ...], Limit(min_length=1)]
    compass: tuple[Coordinate, Coordinate, Size]  # its centre and radius
    cartouche: tuple[Coordinate, Coordinate, Size, Size]  # the title's left, top, width and height

    def __post_init__(self) -> None:
        if not set("".join(self.region_rows)) <= {NO_REGION, *map(str, range(len(self.regions)))}:
            raise ValueError("a cell names no region")
        lines = [ring for rings in self._areas() for ring in rings] + [river.course for river in self.rivers]
        _check_paintable(lines, (glyph[3] for glyph in self.glyphs))

    def _areas(self) -> Iterable[Rings]:
        return self.shores, *self.ripples, *(wash.rings for wash in self.washes)

    @property
    def named_regions(self) -> tuple[Region, ...]:
        return self.regions

    def region_at(self, x: float, y: float) -> Region | None:
        """A region includes its lakes and its inshore waters."""
        row = self.region_rows[_index(y, len(self.region_rows))]
        cell = row[_index(x, len(row))]
        return None if cell == NO_REGION else self.regions[int(cell)]

    def is_land(self, x: float, y: float) -> bool:
        return sum(surrounds(ring, x * self.width, y * self.height) for ring in self.shores) % 2 == 1

    def nearest_land(self, x: float, y: float) -> tuple[float, float]:
        return self.nearest(x, y, is_land=True)

    def goes_by_land(self, start: tuple[float, float], end: tuple[float, float]) -> bool:
        """Whether the party would walk from one to the other, and not sail."""
        return self.is_land(*start) and self.is_land(*end)

    def nearest(self, x: float, y: float, *, is_land: bool) -> tuple[float, float]:
        """The spot itself if it is as wanted, or else one just up the nearest beach, or well off it."""
        if self.is_land(x, y) is is_land:
            return x, y
        spot, stride = complex(x * self.width, y * self.height), 6 if is_land else 24
        shore = (complex(*point) for ring in self.shores for point in ring)
        for beach in nsmallest(8, shore, key=lambda point: abs(point - spot)):
            around = (beach + rect(stride, tau * eighth / 8) for eighth in range(8))
            for step in sorted(around, key=lambda point: -abs(point - spot)):
                found = step.real / self.width, step.imag / self.height
                if 0 <= min(found) <= max(found) <= 1 and self.is_land(*found) is is_land:
                    return found
        return self.start


class Relief(StrEnum):
    MARSHY = "marshy"
    FLAT = "flat"
    HILLY = "hilly"
    RUGGED = "rugged"
    MOUNTAINOUS = "mountainous"
    VOLCANIC = "volcanic"


class Island(Value):
    shore: Annotated[int, Limit(ge=0)]  # the index of its ring among the shores
    middle: tuple[Share, Share]
    harbour: tuple[Share, Share]  # dry, and beside the water
    relief: Relief


class SeaChart(Terrain):
    """Islands, between which the party sails. Its cartouche shows the name of its map."""

    islands: Annotated[tuple[Island, ...], Limit(max_length=40)]  # the home waters' first
    shoals: Rings
    reefs: Rings
    soundings: Annotated[tuple[tuple[Coordinate, Coordinate, Fathoms], ...], Limit(max_length=400)]

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(island.shore >= len(self.shores) for island in self.islands):
            raise ValueError("an island has no shore")

    def _areas(self) -> Iterable[Rings]:
        return *super()._areas(), self.shoals, self.reefs

    def island_at(self, x: float, y: float) -> Island | None:
        x, y = x * self.width, y * self.height
        return next((each for each in self.islands if surrounds(self.shores[each.shore], x, y)), None)

    def nearest_way(self, x: float, y: float) -> tuple[float, float]:
        return self.nearest(x, y, is_land=False)

    def goes_by_land(self, start: tuple[float, float], end: tuple[float, float]) -> bool:
        island = self.island_at(*start)
        return island is not None and island == self.island_at(*end)


class Hue(StrEnum):
    BLUE = "blue"
    TEAL = "teal"
    VIOLET = "violet"
    ROSE = "rose"
    AMBER = "amber"


Disc = tuple[Coordinate, Coordinate, Size]  # a centre and a radius
Star = tuple[Coordinate, Coordinate, Annotated[float, Limit(ge=0, le=20)], Hue]


class Nebula(Value):
    hue: Hue
    glows: Annotated[tuple[Disc, ...], Limit(max_length=20)]
    veils: Annotated[Rings, Limit(max_length=40)]  # Each is a thin coat of its own.
    dust: Annotated[Rings, Limit(max_length=20)]  # and each of these dims what is behind it
    wisps: Annotated[tuple[Line, ...], Limit(max_length=100)]


class Starfield(Drawing):
    """A stretch of space, in a frame that shows the name of its map. Its pins sit in hexes."""

    stars: Annotated[tuple[Star, ...], Limit(max_length=10_000)]
    nebulae: Annotated[tuple[Nebula, ...], Limit(max_length=16)]
    rifts: Annotated[tuple[River, ...], Limit(max_length=60)]
    pole: tuple[Coordinate, Coordinate]  # from which its bearings spread

    def __post_init__(self) -> None:
        lines = [line for nebula in self.nebulae for line in (*nebula.veils, *nebula.dust, *nebula.wisps)]
        _check_paintable(
            [*lines, *(rift.course for rift in self.rifts)], (8 * star[2] for star in self.stars)
        )

    @property
    def window(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of what the frame leaves open, in fractions."""
        return 60 / self.width, 150 / self.height, 1 - 60 / self.width, 1 - 60 / self.height


def _check_paintable(lines: Iterable[Line], widths: Iterable[float]) -> None:
    length = sum(sum(map(dist, line, line[1:])) for line in lines)
    if length > _MOST_LINE_LENGTH or sum(widths) > _MOST_GLYPH_WIDTH:
        raise ValueError("there is too much to paint")


def surrounds(ring: Line, x: float, y: float) -> bool:
    crossings = sum(
        x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in zip(ring, ring[1:] + ring[:1], strict=True)
        if (y0 > y) != (y1 > y)
    )
    return crossings % 2 == 1


def _index(share: float, count: int) -> int:
    return min(max(int(share * count), 0), count - 1)

"""A generated map's geometry. It is stored whole, so that a saved map outlives the generator that made it.

Lengths are map units from the top left corner. What a `Terrain` is asked, and answers, is in fractions.
"""

import zlib
from cmath import rect, tau
from enum import StrEnum
from heapq import nsmallest
from math import dist
from typing import Annotated, Literal, Self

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


class Terrain(Value):
    version: Literal[1] = 1
    title: Name
    width: Annotated[int, Limit(ge=1000, le=4000)]
    height: Annotated[int, Limit(ge=1000, le=4000)]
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
    start: tuple[Share, Share]  # a good place for a first home

    def __post_init__(self) -> None:
        if not set("".join(self.region_rows)) <= {NO_REGION, *map(str, range(len(self.regions)))}:
            raise ValueError("a cell names no region")
        areas = self.shores, *self.ripples, *(wash.rings for wash in self.washes)
        lines = [ring for rings in areas for ring in rings] + [river.course for river in self.rivers]
        length = sum(sum(map(dist, line, line[1:])) for line in lines)
        if length > _MOST_LINE_LENGTH or sum(glyph[3] for glyph in self.glyphs) > _MOST_GLYPH_WIDTH:
            raise ValueError("there is too much to paint")

    def to_bytes(self) -> bytes:
        return zlib.compress(self.as_json().encode())

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        try:
            return cls.from_json(zlib.decompressobj().decompress(data, MOST_BYTES))
        except (zlib.error, ValueError) as error:
            raise DamagedTerrainError from error

    def region_at(self, x: float, y: float) -> Region | None:
        """A region includes its lakes and its inshore waters."""
        row = self.region_rows[_index(y, len(self.region_rows))]
        cell = row[_index(x, len(row))]
        return None if cell == NO_REGION else self.regions[int(cell)]

    def is_land(self, x: float, y: float) -> bool:
        x, y = x * self.width, y * self.height
        crossings = sum(
            x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
            for ring in self.shores
            for (x0, y0), (x1, y1) in zip(ring, ring[1:] + ring[:1], strict=True)
            if (y0 > y) != (y1 > y)
        )
        return crossings % 2 == 1

    def nearest_land(self, x: float, y: float) -> tuple[float, float]:
        """The spot itself if it is dry, or else one a few steps up the nearest beach."""
        if self.is_land(x, y):
            return x, y
        spot = complex(x * self.width, y * self.height)
        shore = (complex(*point) for ring in self.shores for point in ring)
        for beach in nsmallest(8, shore, key=lambda point: abs(point - spot)):
            around = (beach + rect(6, tau * eighth / 8) for eighth in range(8))
            for step in sorted(around, key=lambda point: -abs(point - spot)):
                found = step.real / self.width, step.imag / self.height
                if 0 <= min(found) <= max(found) <= 1 and self.is_land(*found):
                    return found
        return self.start


def _index(share: float, count: int) -> int:
    return min(max(int(share * count), 0), count - 1)

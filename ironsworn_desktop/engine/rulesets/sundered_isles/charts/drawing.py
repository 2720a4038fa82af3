"""Puts a sea chart together: islands and what grows on them, shoals, reefs, soundings and ornaments."""

from collections.abc import Iterator
from random import Random

from ironsworn_desktop.campaign.terrain import (
    NO_REGION,
    Cover,
    Glyph,
    Island,
    Line,
    Relief,
    Rings,
    SeaChart,
    Symbol,
    Wash,
    surrounds,
)
from ironsworn_desktop.engine.cartography.grid import (
    COLUMNS,
    HEIGHT,
    POINTS,
    WIDTH,
    Field,
    as_fractions,
    cell_at,
    cells_in,
    cells_near,
    contours,
    is_within,
    noise,
)
from ironsworn_desktop.engine.cartography.lettering import Box
from ironsworn_desktop.engine.cartography.lines import roughened, stored
from ironsworn_desktop.engine.cartography.scatter import Scatter
from ironsworn_desktop.engine.rulesets.sundered_isles.charts.islands import (
    DEEP,
    Archipelago,
    raise_archipelago,
)

_RIPPLES = 9, 21, 38, 62
_CARTOUCHE, _COMPASS_RADIUS = 620 + 150j, 165
_SIGHTS = (
    (Symbol.KRAKEN, 230),
    (Symbol.GALLEON, 130),
    (Symbol.SERPENT, 170),
    (Symbol.WHIRLPOOL, 120),
    (Symbol.GALLEON, 95),
)


def draw_chart(seed: int, title: str) -> SeaChart:
    random = Random(f"Chart {seed}")  # As a number, a seed would lose its sign.
    side, is_south = random.choice((-1, 1)), random.random() < 0.6
    cartouche = Box.around(
        [complex(WIDTH / 2 + side * 790, HEIGHT - 175 if is_south else 175)], _CARTOUCHE / 2
    )
    rose = complex(WIDTH / 2 - side * random.uniform(820, 930), random.choice((290, HEIGHT - 290)))
    taken = [cartouche, Box.around([rose], _COMPASS_RADIUS * (0.8 + 0.9j))]
    land = raise_archipelago(random, taken)
    heights, banks = land.heights, noise(random, 260, 90)
    shores = tuple(stored(roughened(ring, 0.26, random)) for ring in contours(heights) if len(ring) > 4)
    islands = tuple(_islands(land, shores))
    sights = list(_sights(heights, taken, random))
    closed = {cell for box in taken for cell in cells_in(box.top_left, box.bottom_right)}
    sea = Scatter(random, closed)
    shoals = [
        min(height + 62 + 70 * bank, 150 * (bank - 0.2), height - DEEP - 12)
        for height, bank in zip(heights, banks, strict=True)
    ]
    reefs = [
        min(8 + 13 * wave - abs(height + 46), -70 * (bank + 0.3))
        for height, bank, wave in zip(heights, banks, land.swell, strict=True)
    ]
    soundings = tuple(_strew_sea(sea, closed, heights, reefs, random))
    return SeaChart(
        title=title,
        width=WIDTH,
        height=HEIGHT,
        start=as_fractions(_anchorage(islands[0], heights)),
        shores=shores,
        ripples=tuple(_rings(heights, -far, 10) for far in _RIPPLES),
        washes=tuple(_washes(land)),
        rivers=(),
        glyphs=tuple(sorted((*_growth(land, random), *sights, *sea.glyphs), key=lambda glyph: glyph[2])),
        regions=(),
        region_rows=(NO_REGION,),
        compass=(round(rose.real), round(rose.imag), _COMPASS_RADIUS),
        cartouche=(cartouche.top_left.real, cartouche.top_left.imag, _CARTOUCHE.real, _CARTOUCHE.imag),
        islands=islands,
        shoals=_rings(shoals, 0, 16),
        reefs=_rings(reefs, 0, 12),
        soundings=soundings,
    )


def _rings(field: Field, level: float, shortest: int) -> Rings:
    return tuple(stored(ring) for ring in contours(field, level) if len(ring) > shortest)


def _islands(land: Archipelago, shores: Rings) -> Iterator[Island]:
    """Two that have grown together are one."""
    found = set()
    for isle in land.isles:
        southward = (isle.middle + isle.radius * share * 1j for share in (0.42, 0.2))  # clear of the summit
        middle = next((spot for spot in southward if land.heights[cell_at(spot)] > 22), isle.middle)
        shore = next(index for index, ring in enumerate(shores) if surrounds(ring, middle.real, middle.imag))
        if shore not in found:
            found.add(shore)
            harbour = _harbour(shores[shore], middle, land.heights)
            yield Island(
                shore=shore, middle=as_fractions(middle), harbour=as_fractions(harbour), relief=isle.relief
            )


def _harbour(shore: Line, middle: complex, heights: Field) -> complex:
    """The beach of the deepest bay that leaves room for the island's own name."""
    ring = [complex(*point) for point in shore[::2]]

    def merit(index: int) -> tuple[float, float]:
        apart = ring[index] - middle
        room = max(abs(apart.real) / 300, abs(apart.imag) / 190)
        chord = (ring[index - 7] + ring[(index + 7) % len(ring)]) / 2
        return min(room, 1), -heights[cell_at(chord)]

    bays = (ring[index] for index in sorted(range(len(ring)), key=merit, reverse=True))
    beaches = (POINTS[cell] for bay in bays for cell in cells_near(bay, 12) if heights[cell] > 6)
    return next((each for each in beaches if surrounds(shore, each.real, each.imag)), middle)


def _anchorage(island: Island, heights: Field) -> complex:
    harbour = complex(island.harbour[0] * WIDTH, island.harbour[1] * HEIGHT)
    return POINTS[min(cells_near(harbour, 50), key=heights.__getitem__)]


def _washes(land: Archipelago) -> Iterator[Wash]:
    """The beaches are left bare."""
    green = [
        height + 10 * wave if height > 4 else 0 for height, wave in zip(land.heights, land.swell, strict=True)
    ]
    for cover, level in ((Cover.MEADOW, 7), (Cover.FOREST, 12), (Cover.FOREST, 22), (Cover.FOREST, 42)):
        yield Wash(cover=cover, rings=_rings(green, level, 6))


def _growth(land: Archipelago, random: Random) -> list[Glyph]:
    heights = land.heights
    scatter = Scatter(random, (cell for cell, height in enumerate(heights) if -60 < height < 3))
    for isle in land.isles:
        cells = sorted(
            {cell for at, size in isle.discs for cell in cells_near(at, size) if heights[cell] > 8}
        )
        random.shuffle(cells)
        if isle.relief is Relief.VOLCANIC:
            for share in (1.05, 0.8, 0.6):  # The first that fits takes the room.
                scatter.put(Symbol.VOLCANO, isle.middle - isle.radius * 0.1j, isle.radius * share, room=1.05)
        for cell in sorted(cells[::3], key=lambda cell: -heights[cell] * random.uniform(0.6, 1)):
            spot = POINTS[cell] + complex(random.uniform(-4, 4), random.uniform(-4, 4))
            if choice := _symbol(
                isle.relief, heights[cell] / isle.radius, heights[cell], land.swell[cell], random
            ):
                scatter.put(choice[0], spot, choice[1], room=choice[2])
    return scatter.glyphs


def _symbol(
    relief: Relief, rise: float, inshore: float, swell: float, random: Random
) -> tuple[Symbol, float, float] | None:
    """A spot's symbol, its width and its room. `rise` goes from 0 at the shore to about 1."""
    if relief is Relief.MOUNTAINOUS and rise > 0.36:
        return Symbol.CRAG, random.uniform(40, 60) + inshore * 0.5, 0.8
    if relief in (Relief.RUGGED, Relief.VOLCANIC) and rise + swell * 0.3 > (
        0.3 if relief is Relief.RUGGED else 0.5
    ):
        return Symbol.CRAG, random.uniform(34, 56), 1
    if relief is Relief.HILLY and rise > 0.3:
        return Symbol.HILL, random.uniform(40, 58), 1.1
    if relief is Relief.MARSHY and inshore > 16 and random.random() < 0.7:
        return Symbol.REEDS, random.uniform(20, 28), 1.2
    if inshore < 30 or relief is Relief.FLAT:
        return (Symbol.PALM, random.uniform(24, 33), 1) if random.random() < 0.6 else None
    return (Symbol.OAK, random.uniform(18, 25), 0.5) if swell > -0.35 else (Symbol.GRASS, 14, 1.5)


def _sights(heights: Field, taken: list[Box], random: Random) -> Iterator[Glyph]:
    """Monsters and ships, wherever the water is open enough. Each adds its room to `taken`."""
    deep = [POINTS[cell] for cell in range(0, len(POINTS), 2 * COLUMNS // 37) if heights[cell] < DEEP + 10]
    random.shuffle(deep)
    for symbol, width in _SIGHTS:
        for middle in deep:
            box = Box.around([middle], width * (0.6 + 0.5j))
            room = Box.around([middle], width * (0.6 + 0.5j) + 60 + 130j)
            is_open = all(heights[cell] < -45 for cell in cells_in(box.top_left, box.bottom_right))
            if is_open and box.is_on_map and not any(map(room.meets, taken)):
                taken.append(box)
                yield symbol, middle.real, middle.imag + round(width * 0.3), width, random.randrange(2)
                break


def _strew_sea(
    sea: Scatter, closed: set[int], heights: Field, reefs: Field, random: Random
) -> Iterator[tuple[int, int, int]]:
    """Put rocks on the reefs and waves on the deep, and give the soundings between the two."""
    for spot, cell in sea.spots(38, 34):
        if reefs[cell] > 3 and random.random() < 0.6:
            sea.put(Symbol.ROCKS, spot, random.uniform(13, 20))
    for spot, cell in sea.spots(96, 62):
        if cell in closed or not is_within(spot, 70):
            continue
        if heights[cell] < DEEP + 5 and random.random() < 0.5:
            sea.put(Symbol.WAVE, spot, random.uniform(28, 46))
        elif DEEP + 5 < heights[cell] < -72:
            yield round(spot.real), round(spot.imag), round((-heights[cell] - 60) * random.uniform(0.4, 0.7))

"""Puts a map of the Ironlands together: land, water, names and ornaments."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from random import Random

from ironsworn_desktop.campaign.terrain import NO_REGION, Glyph, Region, Symbol, Terrain
from ironsworn_desktop.engine.cartography.drainage import Drainage, drain, rivers
from ironsworn_desktop.engine.cartography.grid import (
    COLUMNS,
    HEIGHT,
    POINTS,
    ROWS,
    WIDTH,
    Field,
    as_fractions,
    cell_at,
    cells_in,
    contours,
    distances,
)
from ironsworn_desktop.engine.cartography.lettering import Box, Label, place_label
from ironsworn_desktop.engine.cartography.lines import roughened, spaced, stored
from ironsworn_desktop.engine.cartography.scatter import Scatter
from ironsworn_desktop.engine.rulesets.classic.ironlands.coast import Coast, shape_coast
from ironsworn_desktop.engine.rulesets.classic.ironlands.cover import Country
from ironsworn_desktop.engine.rulesets.classic.ironlands.regions import (
    ATLAS,
    MOUNTAINS_END,
    Regions,
    Zone,
    lay_regions,
)

LEAST_FLOW = 110  # of a stream that is drawn, in cells' worth of rain
_RIPPLES = 8, 18, 32, 52
_LETTER_SIZE = 34
_LETTER_PITCH = 0.8  # of the size
_CARTOUCHE, _COMPASS = 470 + 150j, 270 + 270j
_COARSE = [row * COLUMNS + column for row in range(10, ROWS - 10, 4) for column in range(10, COLUMNS - 10, 4)]


def draw_ironlands(seed: int) -> Terrain:
    random = random_for(seed)
    coast = shape_coast(random)
    regions = lay_regions(coast, random)
    shores = [roughened(ring, 0.28, random) for ring in contours(coast.land) if len(ring) > 4]
    shore = [point for ring in shores for point in ring]
    inshore = [far if land > 0 else -far for far, land in zip(distances(shore, 200), coast.land, strict=True)]
    streams = tuple(rivers(drain_land(coast, regions), LEAST_FLOW, coast.land, shore, random))
    banks = {cell_at(point) for each in streams for point in spaced([complex(*at) for at in each.course], 4)}

    cartouche = _find_sea_room(_CARTOUCHE, inshore, [], near=WIDTH / 2 + HEIGHT * 2j)
    labels = _place_labels(regions, inshore, banks, [cartouche], random)
    taken = [cartouche, *(label.box for label in labels.values())]
    compass = _find_sea_room(_COMPASS, inshore, taken, near=WIDTH - cartouche.top_left.conjugate())
    lettered = {cell for label in labels.values() for cell in label.cells()}
    country = Country(regions, inshore, random)
    glyphs = (
        *country.glyphs(banks | lettered),
        *_sea_glyphs(inshore, regions.latitude, [*taken, compass], random),
    )
    rose = compass.top_left + compass.size / 2
    return Terrain(
        title="The Ironlands",
        width=WIDTH,
        height=HEIGHT,
        shores=tuple(map(stored, shores)),
        ripples=tuple(
            tuple(stored(ring) for ring in contours(inshore, -far) if len(ring) > 10) for far in _RIPPLES
        ),
        washes=tuple(country.washes()),
        rivers=streams,
        glyphs=tuple(sorted(glyphs, key=lambda glyph: glyph[2])),
        regions=tuple(_region(zone, labels[zone]) for zone in Zone),
        region_rows=tuple(_region_rows(regions)),
        compass=(rose.real, rose.imag, _COMPASS.real / 2),
        cartouche=(cartouche.top_left.real, cartouche.top_left.imag, _CARTOUCHE.real, _CARTOUCHE.imag),
        start=as_fractions(_start(regions, inshore, banks, taken)),
    )


def random_for(seed: int) -> Random:
    return Random(f"Ironlands {seed}")  # As a number, a seed would lose its sign.


def drain_land(coast: Coast, regions: Regions) -> Drainage:
    """Nothing runs from the ice or the peaks. Streams rise in the foothills, and thickest in the marshes."""
    is_sea = [land <= 0 and not is_lake for land, is_lake in zip(coast.land, coast.is_lake, strict=True)]
    rain = [
        0 if south < MOUNTAINS_END - 30 else 2.2 if south < MOUNTAINS_END + 60 or fen > 0 else 0.7
        for south, fen in zip(regions.latitude, regions.fens, strict=True)
    ]
    return drain(regions.relief, is_sea, rain)


def _region(zone: Zone, label: Label) -> Region:
    key, name = ATLAS[zone]
    return Region(
        article=f"atlas_entry:classic/ironlands/{key}",
        name=name,
        label=(*as_fractions(label.box.top_left), *as_fractions(label.box.size)),
        midline=stored(label.midline),
        letter_size=label.letter_size,
    )


def _region_rows(regions: Regions) -> Iterator[str]:
    for row in range(1, ROWS, 2):
        zones = regions.zones[row * COLUMNS + 1 : (row + 1) * COLUMNS : 2]
        yield "".join(NO_REGION if zone is None else str(zone.value) for zone in zones)


def _place_labels(
    regions: Regions, inshore: Field, banks: set[int], taken: Sequence[Box], random: Random
) -> dict[Zone, Label]:
    """Each name lies in its own region, away from shores and rivers. The islands' name lies on the sea."""
    on_land = [5 if dry < 12 else 1.5 if cell in banks else 0 for cell, dry in enumerate(inshore)]
    on_sea = [3 if dry > -22 else -dry / 500 for dry in inshore]
    labels: dict[Zone, Label] = {}
    stagger = random.choice((-1, 1))
    for zone in Zone:
        own = [cell for cell in _COARSE if regions.zones[cell] is zone]
        middle = sum(POINTS[cell] for cell in own) / len(own)
        if zone > Zone.HAVENS:  # Centred, the names of the northern bands would stand in a column.
            middle += (
                stagger
                * (-1) ** zone
                * random.uniform(120, 380)
                * (0.4 if zone is Zone.SHATTERED_WASTES else 1)
            )
        if zone is Zone.VEILED_MOUNTAINS:  # Along their foot, it leaves the crest whole.
            middle += 90j
        ground = on_sea if zone is Zone.BARRIER_ISLANDS else on_land
        cost = [
            each + abs(point - middle) / 1200 if here is zone else each + 2
            for each, here, point in zip(ground, regions.zones, POINTS, strict=True)
        ]
        length = (
            max(len(ATLAS[zone][1]) - 1, 7) * _LETTER_SIZE * (0.92 if zone > Zone.HAVENS else _LETTER_PITCH)
        )
        boxes = [*taken, *(label.box for label in labels.values())]
        centres = [POINTS[cell] for cell in nsmallest(190, _COARSE, key=cost.__getitem__)]
        labels[zone] = place_label(length, _LETTER_SIZE, centres, cost, boxes)
    return labels


def _find_sea_room(size: complex, inshore: Field, taken: Sequence[Box], near: complex) -> Box:
    """The free box that is furthest from land. Among those well clear of it, the one nearest to `near`."""

    def crowding(box: Box) -> float:
        steps = [
            complex(size.real * across / 4, size.imag * down / 2) for across in range(5) for down in range(3)
        ]
        land = sum(max(inshore[cell_at(box.top_left + step)] + 90, 0) for step in steps)
        return land + abs(box.top_left + size / 2 - near) / 25

    boxes = (Box.around([POINTS[cell]], size / 2) for cell in _COARSE if inshore[cell] < -30)
    return min((box for box in boxes if box.is_on_map and not any(map(box.meets, taken))), key=crowding)


def _sea_glyphs(inshore: Field, latitude: Field, taken: list[Box], random: Random) -> Iterable[Glyph]:
    vessels: list[Glyph] = []
    for symbol, width in ((Symbol.SERPENT, 170), (Symbol.SHIP, 84), (Symbol.SHIP, 66)):
        boxes = (
            Box.around([POINTS[cell]], width * (0.8 + 0.7j))
            for cell in _COARSE
            if inshore[cell] < -width / 2 - 45 and latitude[cell] > MOUNTAINS_END
        )
        if free := [box for box in boxes if box.is_on_map and not any(map(box.meets, taken))]:
            taken.append(box := random.choice(free))
            foot = box.top_left + box.size / 2 + width * 0.25j
            vessels.append((symbol, round(foot.real), round(foot.imag), width, random.randrange(2)))
    closed = [cell for box in taken for cell in cells_in(box.top_left, box.bottom_right)]
    scatter = Scatter(random, closed)
    for spot, cell in scatter.spots(34, 22):
        if inshore[cell] < -26 and latitude[cell] < MOUNTAINS_END * random.random() ** 2:
            scatter.put(Symbol.FLOE, spot, random.uniform(12, 40), room=1.6)
    for spot, cell in scatter.spots(90, 52):
        if inshore[cell] < -85 and latitude[cell] > MOUNTAINS_END and random.random() < 0.45:
            scatter.put(Symbol.WAVE, spot, random.uniform(26, 44))
    return *vessels, *scatter.glyphs


def _start(regions: Regions, inshore: Field, banks: set[int], taken: Sequence[Box]) -> complex:
    """A dry spot well within the Havens, clear of the names, and beside a river if one passes."""
    havens = [cell for cell in _COARSE if regions.zones[cell] is Zone.HAVENS]
    middle = sum(POINTS[cell] for cell in havens) / len(havens)

    def merit(cell: int) -> tuple[bool, bool, float]:
        room = Box.around([POINTS[cell]], 70 + 50j)
        is_riverside = cell not in banks and not banks.isdisjoint((cell - 2, cell + 2))
        return (
            inshore[cell] > 30,
            not any(map(room.meets, taken)),
            150 * is_riverside - abs(POINTS[cell] - middle),
        )

    return POINTS[max(havens, key=merit)]

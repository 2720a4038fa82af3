from itertools import combinations, pairwise
from math import dist
from random import Random
from statistics import mean

import pytest

from ironsworn_desktop.campaign.terrain import Symbol, Terrain
from ironsworn_desktop.engine.cartography.grid import POINTS
from ironsworn_desktop.engine.rulesets.classic.ironlands.coast import shape_coast
from ironsworn_desktop.engine.rulesets.classic.ironlands.drawing import LEAST_FLOW, drain_land, random_for
from ironsworn_desktop.engine.rulesets.classic.ironlands.regions import lay_regions
from ironsworn_desktop.engine.rulesets.classic.ruleset import classic
from tests.terrains import ironlands


@pytest.fixture(params=(7, -(2**70)))
def seed(request):
    return request.param


@pytest.fixture
def terrain(seed):
    return ironlands(seed)


def in_units(terrain, left, top, width, height):
    return left * terrain.width, top * terrain.height, width * terrain.width, height * terrain.height


def middle_of(terrain, name):
    index = str([region.name for region in terrain.regions].index(name))
    cells = [
        (x, y) for y, row in enumerate(terrain.region_rows) for x, each in enumerate(row) if each == index
    ]
    return mean(x for x, _ in cells), mean(y for _, y in cells)


def test_the_same_seed_gives_the_same_bytes_and_they_read_back():
    data = classic().draw_map(7).to_bytes()
    assert data == ironlands(7).to_bytes()
    assert Terrain.from_bytes(data) == ironlands(7)


def test_another_seed_gives_another_land():
    spots = [(x / 12, y / 12) for x in range(12) for y in range(12)]
    one, other = ironlands(7), ironlands(-(2**70))
    assert sum(one.is_land(*spot) != other.is_land(*spot) for spot in spots) > 5


def test_the_regions_are_those_of_the_atlas(terrain):
    atlas = [(each.id, each.name) for each in classic().library.atlas.values() if not each.is_collection]
    assert [(region.article, region.name) for region in terrain.regions] == atlas


def test_the_regions_lie_as_the_atlas_says(terrain):
    southwards = ("Shattered Wastes", "Veiled Mountains", "Tempest Hills", "Hinterlands", "Havens")
    latitudes = [middle_of(terrain, name)[1] for name in (*southwards, "Barrier Islands")]
    assert latitudes == sorted(latitudes)
    wilds, havens, fens, coast, islands = (
        middle_of(terrain, name)
        for name in ("Deep Wilds", "Havens", "Flooded Lands", "Ragged Coast", "Barrier Islands")
    )
    assert min(wilds, fens) < havens < max(wilds, fens)
    assert dist(islands, coast) < min(dist(islands, other) for other in (wilds, havens, fens))


def test_each_name_stands_in_its_region(terrain):
    for region in terrain.regions:
        under = [terrain.region_at(x / terrain.width, y / terrain.height) for x, y in region.midline]
        assert under.count(region) > len(under) / 2, region.name


def test_no_label_collides_with_another_or_with_an_ornament(terrain):
    x, y, radius = terrain.compass
    boxes = [in_units(terrain, *region.label) for region in terrain.regions]
    boxes += terrain.cartouche, (x - radius, y - radius, 2 * radius, 2 * radius)
    for (x0, y0, w0, h0), (x1, y1, w1, h1) in combinations(boxes, 2):
        assert max(x1 - x0 - w0, x0 - x1 - w1, y1 - y0 - h0, y0 - y1 - h1) > -0.5
    assert all(40 < x < terrain.width - w - 40 and 40 < y < terrain.height - h - 40 for x, y, w, h in boxes)


def test_no_symbol_stands_on_a_name(terrain):
    letters = [point for region in terrain.regions for point in region.midline]
    assert min(dist((x, y), point) for _, x, y, *_ in terrain.glyphs for point in letters) > 10


def test_no_river_runs_uphill(seed, terrain):
    random = random_for(seed)
    coast = shape_coast(random)
    drainage = drain_land(coast, lay_regions(coast, random))
    beds = [cell for course in drainage.courses(LEAST_FLOW) for cell in course if cell in drainage.downhill]
    assert len(terrain.rivers) > 5
    for river in terrain.rivers:
        # A drawn river swings about its bed, so its heights are taken there, and a few bends apart.
        under = [min(beds, key=lambda cell: abs(POINTS[cell] - complex(*at))) for at in river.course[:-4:15]]
        assert all(drainage.heights[low] <= drainage.heights[high] for high, low in pairwise(under))
        assert river.widths[0] <= river.widths[1]


def test_every_river_reaches_water(terrain):
    water = {point for ring in terrain.shores for point in ring}
    for river in terrain.rivers:
        assert river.course[-1] in water
        water.update(river.course)


def test_trees_stand_on_land_and_ships_do_not(terrain):
    def is_dry(glyph):
        return terrain.is_land(glyph[1] / terrain.width, glyph[2] / terrain.height)

    trees = [glyph for glyph in terrain.glyphs if glyph[0] in {Symbol.PINE, Symbol.OAK}]
    assert all(map(is_dry, Random(1).sample(trees, 60)))
    assert {is_dry(glyph) for glyph in terrain.glyphs if glyph[0] in {Symbol.SHIP, Symbol.SERPENT}} == {False}


def test_the_start_is_on_dry_land_in_the_havens(terrain):
    assert terrain.is_land(*terrain.start)
    assert terrain.region_at(*terrain.start).name == "Havens"


def test_land_is_found_from_anywhere_at_sea(terrain):
    for spot in ((0, 1), (1, 1), (0.5, 1), (0, 0.5)):
        ashore = terrain.nearest_land(*spot)
        assert terrain.is_land(*ashore)
        assert dist(spot, ashore) < dist(spot, terrain.start)

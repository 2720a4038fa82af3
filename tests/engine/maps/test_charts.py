"""Star maps and sea charts."""

import json
from itertools import combinations
from math import dist
from random import Random

import pytest

from ironsworn_desktop.campaign.map import HexGrid, Map, Passage, Pin, Route
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.terrain import DamagedTerrainError, Drawing, SeaChart, Starfield, Symbol
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import pages, tracks
from ironsworn_desktop.engine.maps import journeys, passages, pins, sheets
from ironsworn_desktop.engine.maps.contents import party_page, passages_on, pins_on, terrain_of, wayfinder_of
from ironsworn_desktop.engine.maps.hexes import Hexes
from ironsworn_desktop.engine.maps.spots import hexes_of
from ironsworn_desktop.engine.oracles.actions import set_region
from ironsworn_desktop.engine.rulesets.starforged.sectors.imported import chains, sector_records
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import RandomDice
from tests.charts import launch, sky, waters
from tests.exchange.own_format.test_json_maps import imported


@pytest.fixture
def forge(tmp_path):
    with Game.new(tmp_path / "forge.ironsworn", "Forge", "starforged") as game:
        game.dice = RandomDice(Random(1))
        yield game


@pytest.fixture
def isles(tmp_path):
    with Game.new(tmp_path / "isles.ironsworn", "Isles", "starforged", ["sundered_isles"]) as game:
        game.dice = RandomDice(Random(1))
        yield game


def latest(game):
    return pins_on(game.state, game.state.in_order(Map)[-1].id)[-1]


@pytest.mark.parametrize(("region", "count"), [("terminus", 4), ("outlands", 3), ("expanse", 2)])
def test_a_starting_sector_is_as_its_region_says(forge, region, count):
    forge.perform(set_region, region)
    before = sorted(each.id for each in forge.state)
    for seed in range(5):
        chart = launch(forge, seed, sky())
        state, placed = forge.state, pins_on(forge.state, chart.id)
        hexes = hexes_of(state, chart)
        assert len({hexes.hex_at(pin.spot) for pin, _ in placed}) == len(placed) == count
        assert len(passages_on(state, chart.id)) == count - 1
        for pin, page in placed:
            assert pin.spot == hexes.centre(hexes.hex_at(pin.spot))
            assert all(map(page.fact, ("location", "population", "authority", "projects")))
            assert bool(page.fact("trouble")) == bool(page.fact("first_look")) == (page == party_page(state))
            assert bool(pin.pictured) == (page.fact("location") != "Deep Space")
            if pin.pictured:
                assert (
                    state.all(Page)[pin.pictured].fact("settlements") == f"{page.fact('location')} settlement"
                )
        assert party_page(state).fact("region") == region.title()
        assert "**Sector trouble:** " in page_named(state, chart.name).notes
        forge.undo()
        assert sorted(each.id for each in forge.state) == before


def test_another_sector_takes_away_the_pages_of_the_first_and_no_others(forge):
    first = launch(forge, 1, sky())
    rolled = set(forge.state.all(Page))
    forge.perform(pins.add_place, first.id, (0.1, 0.9))
    own = latest(forge)[1].id
    forge.perform(forge.ruleset.charting().launch, RandomDice(Random(2)), replacing=first.id)
    (second,) = forge.state.all(Map).values()
    assert second.name == terrain_of(forge.state, second).title != first.name
    assert rolled.isdisjoint(forge.state.all(Page))
    assert own in forge.state.all(Page)
    assert {each.map for kind in (Pin, Passage) for each in forge.state.all(kind).values()} == {second.id}


def test_an_empty_sector_takes_the_name_of_each_new_drawing_until_it_is_renamed(forge):
    forge.perform(sheets.add_map, sky())
    (key,) = forge.state.all(Map)
    forge.perform(sheets.set_ground, key, sheets.Drawn(1, sky().terrain.replace(title="Second")))
    assert forge.state.all(Map)[key].name == "Second"
    forge.perform(sheets.rename_map, key, "Mine")
    forge.perform(sheets.set_ground, key, sky())
    assert forge.state.all(Map)[key].name == "Mine"


@pytest.mark.parametrize(
    "grid", [HexGrid(across=15), HexGrid(across=9.5, origin=(0.1, 0.8), is_flat_topped=True)]
)
def test_any_spot_has_a_hex_inside_the_frame(grid):
    hexes, random = Hexes(grid, sky().terrain), Random(1)
    left, top, right, bottom = sky().terrain.window
    for spot in ((0, 0), (1, 1), *((random.random(), random.random()) for _ in range(40))):
        x, y = centre = hexes.centre(hexes.hex_at(spot))
        assert left < x < right
        assert top < y < bottom
        assert dist(spot, centre) < (0.8 if 0.2 < min(spot) <= max(spot) < 0.8 else 2.5) / grid.across


def test_pins_sit_in_hexes_and_share_one_side_by_side_until_the_hexes_go(forge):
    forge.perform(sheets.add_map, sky())
    (chart,) = forge.state.all(Map).values()
    hexes = hexes_of(forge.state, chart)
    for _ in range(3):
        forge.perform(pins.add_place, chart.id, (0.41, 0.63))
    spots = [pin.spot for pin, _ in pins_on(forge.state, chart.id)]
    assert spots[0] == hexes.centre(hexes.hex_at((0.41, 0.63)))
    assert (len(set(spots)), len(set(map(hexes.hex_at, spots)))) == (3, 1)
    forge.perform(sheets.set_grid, chart.id, None)
    forge.perform(pins.move_pin, latest(forge)[0].id, (0.41, 0.63))
    assert latest(forge)[0].spot == (0.41, 0.63)


def test_passages_and_the_party_follow_a_pin_and_passages_go_with_it(forge):
    chart = launch(forge, 1, sky())
    home, page = pins_on(forge.state, chart.id)[0]
    forge.perform(pins.move_pin, home.id, (0.1, 0.9))
    spot = forge.state.all(Pin)[home.id].spot
    assert spot != home.spot
    assert party_page(forge.state) == page
    own = [(each, start) for each, start, _ in passages_on(forge.state, chart.id) if each.start == home.id]
    assert {start for _, start in own} == {spot}
    joined = next(each.end for each, _ in own if each.end)
    with pytest.raises(PlainError, match="joined already"):
        forge.perform(passages.add_passage, joined, home.id)
    for action, key in ((pins.remove_pin, home.id), (pages.delete_page, page.id)):
        forge.perform(action, key)
        assert len(forge.state.all(Passage)) == 3 - len(own)
        forge.undo()
        assert len(forge.state.all(Passage)) == 3


def test_what_is_in_a_hex_is_a_sighting_made_into_its_page(forge):
    forge.perform(sheets.add_map, sky())
    (chart,) = forge.state.all(Map).values()
    forge.perform(set_region, "expanse")
    kinds = set()
    for _ in range(30):
        forge.perform(pins.discover, chart.id, (0.5, 0.5))
        profile = latest(forge)[1].profile
        kinds.add(profile.kind if profile else "")
        assert forge.file.journal.entry_before(None).answer.oracle.endswith("space/sighting/expanse")
    assert {"planet", "star", ""} <= kinds


def test_a_sector_is_made_from_hexes_that_are_known():
    near, far, moon = (Page(name=name) for name in ("Near", "Far", "Moon"))
    ways = chains([(1, 0), (22, 12), (4, 0)], [(2, 0), (3, 0), (22, 11), (22, 10), (9, 9)])
    assert ways == [((1, 0), (4, 0)), ((22, 12), (22, 10))]
    places = [(near, (1, 0)), (far, (22, 12)), (moon, (22, 12)), (Page(name="Next"), (4, 0))]
    state = State([*(page for page, _ in places), *sector_records("Old", places, ways, party=(22, 12))])
    (chart,) = state.all(Map).values()
    hexes = hexes_of(state, chart)
    assert {(page, hexes.hex_at(pin.spot)) for pin, page in pins_on(state, chart.id)} == set(places)
    assert party_page(state) == far
    assert [end[1] for each, _, end in passages_on(state, chart.id) if not each.end] == [0]


@pytest.mark.parametrize("seed", [1, 2, 3, 4, 101, 173, 177])
def test_a_chart_has_its_islands_each_with_a_harbour(seed):
    chart = waters(seed).terrain
    assert len(chart.islands) >= 6
    for island in chart.islands:
        assert chart.island_at(*island.middle) == chart.island_at(*island.harbour) == island
        assert chart.is_land(*island.middle)
        assert chart.is_land(*island.harbour)
    assert not chart.is_land(*chart.start)
    symbols = {glyph[0] for glyph in chart.glyphs}
    assert {Symbol.PALM, Symbol.VOLCANO, Symbol.ROCKS, Symbol.GALLEON} <= symbols
    assert symbols & {Symbol.KRAKEN, Symbol.SERPENT}
    assert all(dist(one[:2], other[:2]) > 12 for one, other in combinations(chart.soundings, 2))


@pytest.mark.parametrize(("region", "count"), [("myriads", 4), ("margins", 3), ("reaches", 2)])
def test_a_starting_chart_has_named_islands_as_they_are_drawn_and_a_port(isles, region, count):
    isles.perform(set_region, region)
    chart = launch(isles, count, drawn := waters(count))
    *islands, (port, port_page) = pins_on(isles.state, chart.id)
    assert [drawn.terrain.island_at(*pin.spot) for pin, _ in islands] == list(drawn.terrain.islands[:count])
    assert islands[0][1].fact("terrain") == drawn.terrain.islands[0].relief.title()
    assert (islands[0][1].fact("size"), islands[0][1].fact("habitation")) == ("Large", "Seaside settlement")
    assert drawn.terrain.island_at(*port.spot) == drawn.terrain.islands[0]
    assert party_page(isles.state) == port_page
    assert port_page.fact("location") == "Shore"


def test_unnamed_land_is_an_island_once_and_open_water_is_none(isles):
    chart, terrain = launch(isles, 1, waters(1)), waters(1).terrain

    def is_island(spot):
        isles.perform(pins.discover, chart.id, spot)
        pin, page = latest(isles)
        assert pin.spot == spot
        return page.label == "Island"

    assert [is_island(terrain.islands[5].middle) for _ in range(3)] == [True, False, False]
    assert not any(is_island(terrain.start) for _ in range(25))


def test_an_expedition_keeps_to_the_water(isles):
    chart, terrain = launch(isles, 1, waters(1)), waters(1).terrain
    isles.perform(tracks.add_track, TrackKind.JOURNEY, "Onward")
    (key,) = isles.state.all(Track)
    isles.perform(journeys.set_destination, key, chart.id, terrain.islands[1].middle)
    for _ in range(5):
        isles.perform(tracks.mark_progress, key)
    waypoints = isles.state.all(Route)[key].waypoints
    assert [terrain.is_land(*each.spot) for each in waypoints] == [False] * 5


def test_a_voyage_passes_round_every_island_between_its_ends(isles):
    chart, terrain = launch(isles, 1, waters(1)), waters(1).terrain
    ways = wayfinder_of(isles.state, chart)
    for one, other in combinations(terrain.islands[:5], 2):
        course = ways.course(one.harbour, other.harbour)
        ashore = [spot for spot in course if terrain.is_land(*spot)]
        assert all(min(dist(spot, one.harbour), dist(spot, other.harbour)) < 0.02 for spot in ashore)
    home = terrain.islands[0]
    assert all(terrain.is_land(*spot) for spot in ways.course(home.harbour, home.middle))


def test_a_drawing_is_read_back_as_its_own_kind_or_refused():
    for drawn in (sky(), waters(1)):
        assert Drawing.from_bytes(drawn.terrain.to_bytes()) == drawn.terrain
    no_shores = SeaChart.unchecked(**vars(waters(1).terrain) | {"shores": ()})
    too_bright = Starfield.unchecked(**vars(sky().terrain) | {"stars": sky().terrain.stars[-1:] * 9000})
    for damaged in (no_shores, too_bright):
        with pytest.raises(DamagedTerrainError):
            Drawing.from_bytes(damaged.to_bytes())


def test_a_sector_comes_back_from_json_and_a_passage_to_nowhere_is_refused(forge):
    chart = launch(forge, 1, sky())
    document = json.loads(json.dumps(document_of(forge.state, [])))
    back = imported(**document)
    for kind in (Map, Page, Pin, Passage):
        assert back.all(kind) == forge.state.all(kind)
    assert terrain_of(back, chart) == sky().terrain
    document["maps"][0]["passages"][0]["start"] = "nowhere"
    with pytest.raises(FileError, match=r"passages.*start.*nowhere"):
        imported(**document)


def test_a_bare_seed_draws_the_kind_of_map_that_the_game_has(forge, isles):
    for game, drawn in ((forge, sky()), (isles, waters(1))):
        back = imported(**document_of(game.state, []) | {"maps": [{"name": "Home", "seed": drawn.seed}]})
        (chart,) = back.all(Map).values()
        assert terrain_of(back, chart) == drawn.terrain
        assert bool(chart.grid) == (game is forge)

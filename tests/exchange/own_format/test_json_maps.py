import json
from pathlib import Path

import pytest

from ironsworn_desktop.campaign.map import ON_MAPS, HexGrid, Ink, Map, Pin
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.maps import journeys, passages, pins, sheets
from ironsworn_desktop.engine.maps.contents import pins_on, terrain_of
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.exchange.own_format.native import records_in
from tests.maps import add_island, island
from tests.terrains import ironlands

HEADING = {"format": "ironsworn-desktop", "version": 1, "name": "Saga"}
GREYFEN = {"name": "Greyfen", "x": 0.4, "y": 0.7}


def imported(**parts):
    return State(records_in(HEADING | parts, Path("saga.json")))


def test_a_name_a_seed_and_named_pins_are_enough():
    state = imported(maps=[{"name": "The Ironlands", "seed": 7, "pins": [GREYFEN]}])
    (chart,) = state.all(Map).values()
    assert terrain_of(state, chart) == ironlands(7)
    assert [(page.name, pin.spot) for pin, page in pins_on(state, chart.id)] == [("Greyfen", (0.4, 0.7))]


def test_pins_of_one_name_share_the_page_that_has_it():
    maps = [{"name": name, "pins": [GREYFEN | {"x": 1}]} for name in "AB"]
    state = imported(maps=maps, pages=[{"id": "home", "name": "greyfen"}])
    assert list(state.all(Page)) == ["home"]
    assert [pin.page for pin in state.all(Pin).values()] == ["home", "home"]


def test_a_map_comes_back_with_all_that_lies_on_it(game):
    isle = add_island(game)
    game.perform(pins.add_place, isle, (0.3, 0.3))
    game.perform(passages.add_exit, *game.state.all(Pin), (0.1, 0.3))
    game.perform(sheets.add_label, isle, (0.2, 0.2), Ink.RED)
    game.perform(sheets.add_stroke, isle, [(0, 0), (1, 0.5)], Ink.BLUE)
    game.perform(sheets.set_grid, isle, HexGrid(across=30.5))
    game.perform(tracks.add_track, TrackKind.JOURNEY, "North")
    (journey,) = game.state.all(Track)
    game.perform(journeys.set_destination, journey, isle, (0.8, 0.2))
    game.perform(tracks.mark_progress, journey)
    back = imported(**json.loads(json.dumps(document_of(game.state, []))))
    for kind in (Map, Page, *ON_MAPS):
        assert back.all(kind) == game.state.all(kind) != {}
    assert terrain_of(back, back.all(Map)[isle]) == island()


@pytest.mark.parametrize(
    ("maps", "complaint"),
    [
        ([{"name": "A", "pins": [GREYFEN | {"x": 40}]}], r"pins.*x.* at most 1"),
        ([{"name": "A", "pins": [GREYFEN | {"id": "a"}] * 2}], "repeats the id"),
        ([{"name": "A", "pins": [GREYFEN | {"x": "0,4"}]}], "x must be a number such as 0.4, not “0,4”"),
        ([{"name": "A", "pins": [GREYFEN | {"x": True}]}], "x must be a number, not true"),
        ([{"name": "A", "lines": [{"points": [[0, 0]]}]}], "points must hold at least 2 items"),
        ([{"name": "A", "seed": seed} for seed in range(13)], "more than 12 maps"),
    ],
)
def test_a_wrong_map_is_refused_with_its_fault(maps, complaint):
    with pytest.raises(FileError, match=complaint):
        imported(maps=maps)

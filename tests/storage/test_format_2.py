"""A campaign of each game that was saved in format 2 must open for ever."""

import shutil
import zlib

import pytest

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.state import KINDS
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.engine.maps.contents import terrain_of
from ironsworn_desktop.engine.rulesets.registry import edition_of
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from tests.fixtures.make_format_2 import CAMPAIGNS, PICTURE, TYPED
from tests.storage.test_format_1 import FORMAT_1_KINDS, everything, exported, quotations_in

FORMAT_2_KINDS = (*FORMAT_1_KINDS, "map", "pin", "label", "stroke", "route", "passage")
every_game = pytest.mark.parametrize("key", CAMPAIGNS)


@pytest.fixture
def saved(key, tmp_path):
    with Game(shutil.copyfile(CAMPAIGNS[key], tmp_path / "Saga.ironsworn")) as game:
        yield game


def whole(game):
    return exported([*everything(game), *game.state.blobs_of(everything(game))])


@every_game
def test_it_opens_whole_with_its_pictures_and_its_map(saved, key):
    saved.file.verify()
    assert edition_of(saved.state.campaign).key == key
    assert whole(saved) == exported(read_json(CAMPAIGNS[key].with_suffix(".json")))
    (pictured,) = (entry for entry in saved.file.journal if entry.picture)
    assert saved.state.blob(pictured.picture.blob) == PICTURE.data
    (chart,) = saved.state.all(Map).values()
    assert terrain_of(saved.state, chart).width
    assert saved.state.play.moves[0].roll


@every_game
def test_its_history_is_undone_to_a_blank_sheet_and_redone(saved):
    assert saved.file.journal.entry("typed").text.strip() == TYPED
    saved.redo()
    assert saved.file.journal.entry("typed").text == f"{TYPED} out"
    before = whole(saved)
    while saved.undo():
        pass
    assert (saved.state.character.name, len(saved.file.journal), saved.state.all(Map)) == ("", 0, {})
    while saved.redo():
        pass
    assert whole(saved) == before


@pytest.mark.parametrize("key", ["classic"])
def test_the_classic_one_holds_every_kind_of_record(saved):
    assert {type(record) for record in everything(saved)} == {KINDS[kind] for kind in FORMAT_2_KINDS}


@pytest.mark.parametrize("key", ["starforged", "sundered_isles"])
def test_the_others_hold_their_own_records(saved, key):
    state, campaign, character = saved.state, saved.state.campaign, saved.state.character
    (ship,) = character.assets
    assert (character.aboard, ship.controls["integrity"]) == (ship.id, 2)
    assert (character.special_tracks["quests_legacy"], character.times_cleared) == (6, {"bonds_legacy": 1})
    assert ("Shipwright",) in [track.connection.roles for track in state.all(Track).values()]
    assert [clock.odds for clock in state.all(Clock).values()] == ["likely"]
    assert "Sleet" in [page.fact("weather") for page in state.all(Page).values()]
    assert campaign.flags == ("Eels",)
    if key == "starforged":
        assert campaign.region == "outlands"
    else:
        assert (campaign.ledger.wealth, campaign.ledger.upkeep, campaign.cursed_die.sides) == (3, 2, 12)


@every_game
def test_it_quotes_no_sentence_of_the_rules(saved, key):
    (chart,) = saved.state.all(Map).values()
    assert quotations_in(CAMPAIGNS[key].read_bytes() + zlib.decompress(saved.state.blob(chart.terrain))) == []

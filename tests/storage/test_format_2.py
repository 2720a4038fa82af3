"""A campaign of each game that was saved in format 2 must open for ever."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.state import KINDS
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.engine.maps.contents import terrain_of
from ironsworn_desktop.engine.rulesets.registry import edition_of
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import schema
from tests.exchange.homebrew.brewing import OMENS, SECURE
from tests.fixtures.make_format_2 import CAMPAIGNS, PICTURE, TYPED
from tests.storage.test_format_1 import FORMAT_1_KINDS, everything, exported, leaves, quotations_in, whole

FORMAT_2_KINDS = (*FORMAT_1_KINDS, "map", "pin", "label", "stroke", "route", "passage")
every_game = pytest.mark.parametrize("key", CAMPAIGNS)


@pytest.fixture
def saved(key, tmp_path):
    with Game(shutil.copyfile(CAMPAIGNS[key], tmp_path / "Saga.ironsworn")) as game:
        yield game


def rows(path, query):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        return db.execute(query).fetchall()


@every_game
def test_a_new_file_has_its_tables_to_the_letter(key, game):
    """If this fails, players' files no longer open. See "Changing the format" in docs/storage.md."""
    definitions = "SELECT sql FROM sqlite_schema WHERE tbl_name NOT GLOB 'entry_words_*' ORDER BY name"
    assert schema.FORMAT == 2
    assert rows(game.file.path, definitions) == rows(CAMPAIGNS[key], definitions)


@every_game
def test_no_stored_field_has_been_renamed_or_removed(key):
    """Opening would pass over such a field in silence."""
    bodies = "SELECT kind, body FROM records UNION ALL SELECT 'entry', body FROM entries"
    for kind, body in rows(CAMPAIGNS[key], bodies):
        assert (
            dict(leaves(json.loads(body))).items()
            <= dict(leaves(KINDS[kind].from_json(body).as_data())).items()
        )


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


@pytest.mark.parametrize("key", ["classic"])
def test_the_classic_one_holds_a_pack_and_another_in_its_history_alone(saved):
    assert OMENS in saved.ruleset.library.tables
    assert [pack.id for pack in saved.state.packs] == ["fenlore"]
    while len(saved.state.packs) == 1:
        saved.undo()
    library = saved.ruleset.library
    assert (library.moves[SECURE].pack, "chaos" in library.sheet.meters) == ("Mire", True)
    assert '"Mire"' in saved.state.packs[1].inline(saved.state.blob).original_text()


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
def test_it_quotes_no_sentence_of_the_rules(key):
    blobs = (data for (data,) in rows(CAMPAIGNS[key], "SELECT bytes FROM blobs") if data != PICTURE.data)
    assert quotations_in(b" ".join((CAMPAIGNS[key].read_bytes(), *map(zlib.decompress, blobs)))) == []

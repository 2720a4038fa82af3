import json
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ironsworn_desktop.campaign.character import Boon, Character
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.map import ON_MAPS, Map
from ironsworn_desktop.campaign.state import KINDS, State
from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.engine.edits import characters, journal, sheet, tracks
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.own_format import schema
from ironsworn_desktop.exchange.own_format.document import LISTS
from ironsworn_desktop.exchange.own_format.native import read_json, write_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.storage.campaign_file import create
from tests.fixtures import GREYFEN

SAMPLE = GREYFEN
HEADING = {"format": "ironsworn-desktop", "version": 1, "name": "Saga"}


def read(folder, data):
    path = folder / "given.json"
    path.write_text(json.dumps(data))
    return State(read_json(path))


def exported(game):
    path = game.file.path.with_suffix(".json")
    write_json(path, game.state, game.file.journal)
    return path


def imported(source):
    path = source.with_name("Again.ironsworn")
    create(path, read_json(source))
    return Game(path)


@pytest.fixture
def played(game):
    game.perform(sheet.set_text, "name", "Ása 灰")
    game.perform(tracks.add_track, TrackKind.VOW, "Find the bell")
    game.perform(tracks.add_track, TrackKind.FOE, "Wolf", Rank.EPIC)
    game.perform(journal.write, "Snow.\r\nMore snow.")
    game.perform(characters.add_character)
    game.perform(sheet.set_meter, "supply", 0)
    game.dice.values.extend([4, 2, 9])
    game.perform(setting_up.start, ACTION_ROLL)
    game.perform(rolling.roll, "iron")
    game.perform(lambda scene: scene.put(scene.play.replace(draft="Half a sen")) and "Typing")
    return game


def test_the_sample_comes_in_whole():
    state = State(read_json(SAMPLE))
    ysolde = state.character
    assert (state.campaign.name, state.campaign.meters) == ("The Greyfen Oath", {"supply": 3})
    assert (ysolde.momentum, ysolde.meters, ysolde.stats["heart"]) == (7, {"health": 4, "spirit": 0}, 3)
    assert ysolde.assets[0].controls == {"health": 4}
    assert [track.ticks for track in state.tracks_of(ysolde)] == [10, 16, 20, 3]
    assert next(iter(state.all(Entry).values())).text == "# The high pass"


def test_a_campaign_in_mid_move_comes_back_as_it_was(played):
    first = exported(played)
    with imported(first) as again:
        assert exported(again).read_bytes() == first.read_bytes()
        assert again.state.play.moves[0].roll.challenge == (2, 9)
        assert again.state.play == played.state.play
        assert again.state.character == played.state.characters[1]
        assert list(again.file.journal) == list(played.file.journal)
        assert [t.name for t in again.state.tracks_of(again.state.characters[0])] == ["Wolf", "Find the bell"]


def test_an_export_is_readable_and_keeps_order_by_its_lists(played):
    text = exported(played).read_text(encoding="utf-8")
    assert '"name": "Ása 灰"' in text
    assert '"order"' not in text
    assert '"position"' not in text


def test_every_kind_of_record_is_exported():
    assert set(LISTS.values()) | {KINDS["campaign"], KINDS["play"], Map, *ON_MAPS} == set(KINDS.values())


def test_the_published_schema_is_current():
    published = Path(__file__).parents[3] / "docs" / "exchange.schema.json"
    assert published.read_text(encoding="utf-8") == schema.schema_text(), f"run python -m {schema.__name__}"


def test_a_boon_whose_source_the_app_worded_is_exported_and_comes_back(game):
    def give(scene):
        scene.put(scene.character.replace(boons=[Boon(key="gift", source=tr("Give your work as a gift"))]))
        return "Give"

    game.perform(give)
    assert game.state.character in read_json(exported(game))


def test_the_schema_takes_the_sample_and_an_export_and_refuses_a_wrong_file(played):
    validator = jsonschema.Draft202012Validator(schema.schema())
    validator.check_schema(schema.schema())
    for path in (SAMPLE, exported(played)):
        validator.validate(json.loads(path.read_bytes()))
    assert not validator.is_valid(HEADING | {"tracks": [{"name": "Vow", "ticks": 41}]})
    assert not validator.is_valid(HEADING | {"format": "other"})


def test_a_name_alone_gives_a_campaign_with_a_blank_character(tmp_path):
    state = read(tmp_path, HEADING)
    assert state.campaign.meters == {"supply": 5}
    assert (state.character.name, state.character.meters) == ("", {"health": 5, "spirit": 5})


@pytest.mark.parametrize(("bonds", "more", "ticks"), [(2, {}, 2), (50, {}, 40), (2, {"bonds": 0}, 0)])
def test_bonds_ticks_follow_the_named_bonds_unless_given(tmp_path, bonds, more, ticks):
    character = {"name": "Kai", "bonds": [{"name": "Home"}] * bonds, "special_tracks": more}
    assert read(tmp_path, HEADING | {"characters": [character]}).character.special_tracks == {"bonds": ticks}


def test_a_loosely_written_file_means_the_same(tmp_path):
    character = {
        "ID": 7,
        "Name": "Kai",
        "Stats": {"EDGE": " +3", "iron": 2.0, "wits": None},
        "momentum": "−2",
        "debilities": ["Wounded", "wounded"],
        "deadlyWeapon": "False",
        "notes": None,
        "assets": [{"id": "asset:x", "controls": {"Health": "4", "fire": 2.0, "kind": "007"}}],
    }
    track = {"name": "Vow", "Rank": "EPIC", "status": "Done", "character": 7}
    heading = {
        "$schema": "x",
        "Format": "Ironsworn Desktop",
        "VERSION": "1",
        "name": "S",
        "ruleset": "Classic",
    }
    state = read(tmp_path, heading | {"Characters": [character], "tracks": [track], "journal": None})
    kai = state.all(Character)["7"]
    assert kai.stats == {"edge": 3, "heart": 1, "iron": 2, "shadow": 1, "wits": 1}
    assert (kai.momentum, kai.debilities, kai.deadly_weapon, kai.notes) == (-2, ("wounded",), False, "")
    assert kai.assets[0].controls == {"health": 4, "fire": 2, "kind": "007"}
    (vow,) = state.tracks_of(kai, active=False)
    assert (vow.rank, vow.status, vow.character) == (Rank.EPIC, TrackStatus.DONE, "7")


def test_a_sheet_that_breaks_the_game_rules_is_the_players_business(tmp_path):
    character = {"name": "Kai", "momentum": 10, "debilities": ["maimed"], "experience": {"spent": 9}}
    kai = read(tmp_path, HEADING | {"characters": [character]}).character
    assert (kai.momentum, kai.experience.unspent) == (10, -9)


def kai(**fields):
    return {"characters": [{"name": "Kai", **fields}]}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"format": "other", "odd": 1}, "this is not an Ironsworn Desktop export"),
        ({"version": 3, "odd": 1}, "this export comes from a newer version"),
        ({"version": None}, "version is missing."),
        ({"ruleset": "elegy", "odd": 1}, "it is for the ruleset “elegy”"),
        (kai(special_tracks={"bonds": 41}), "characters[0].special_tracks.bonds must be at most 40, not 41."),
        (kai(debilities=["battered"]), "characters[0].debilities[0] must be one of wounded, "),
        ({"name": None}, "name is missing."),
        ({"Name": "Other"}, "name is given twice."),
        ({"trakcs": []}, "the file has the unknown key “trakcs”. Did you mean “tracks”?"),
        ({"meters": {"supply": 6}}, "meters.supply must be at most 5, not 6."),
        ({"meters": {"health": 1}}, "meters has the unknown key “health”. The keys here are supply."),
        ({"character": "x"}, "character is “x”, and no character has that id."),
        ({"characters": {}}, "characters must be a list in square brackets, not an object."),
        ({"characters": [None]}, "characters[0] must be an object in braces, not null."),
        (kai(stats={"edge": "high"}), "characters[0].stats.edge must be a whole number, not “high”."),
        (kai(stats={"edge": True}), "characters[0].stats.edge must be a whole number, not true."),
        (kai(stats={"edge": 1.5}), "characters[0].stats.edge must be a whole number, not 1.5."),
        (kai(stats={"edge": 11}), "characters[0].stats.edge must be at most 10, not 11."),
        (kai(stats={"luck": 1}), "characters[0].stats has the unknown key “luck”."),
        (kai(meters={"health": 6}), "characters[0].meters.health must be at most 5, not 6."),
        (kai(meters={"supply": 1}), "characters[0].meters.supply is the party's"),
        (kai(momentum=-7), "characters[0].momentum must be at least -6, not -7."),
        (kai(debilities=["sad"]), "characters[0].debilities[0] must be one of wounded, "),
        (kai(order=3), "characters[0] has the unknown key “order”."),
        (kai(id=""), "characters[0].id must not be empty."),
        (kai(notes="\ud83d"), "characters[0].notes holds a broken character."),
        ({"tracks": [{"name": "V", "rank": "hard"}]}, "tracks[0].rank must be one of troublesome, "),
        ({"tracks": [{"name": "V", "character": "x"}]}, "tracks[0].character is “x”, and no character"),
        ({"journal": [{"id": "a", "text": ""}] * 2}, "journal[1].id repeats the id “a”."),
        ({"journal": [{"text": "", "roll": {"challenge": [0, 1]}}]}, "journal[0].roll is wrong: a challenge"),
        ({"journal": [{"text": "", "roll": {"challenge": [1]}}]}, "journal[0].roll.challenge[1] is missing."),
        ({"play": {"moves": [{"move": "m", "character": "x"}]}}, "play.moves[0].character is “x”"),
    ],
)
def test_a_fault_is_named_with_its_field(tmp_path, fields, message):
    with pytest.raises(FileError) as caught:
        read(tmp_path, HEADING | fields)
    assert str(caught.value).startswith(f"{tmp_path / 'given.json'}: {message}")


@given(
    texts=st.lists(st.text(), min_size=1, max_size=4), ticks=st.integers(0, 40), rank=st.sampled_from(Rank)
)
def test_any_text_survives_the_round_trip(tmp_path_factory, texts, ticks, rank):
    source = tmp_path_factory.mktemp("trip") / "source.json"
    lists = {
        "characters": [{"name": text, "notes": text, "bonds": [{"name": text}]} for text in texts],
        "tracks": [{"name": text, "ticks": ticks, "rank": rank} for text in texts],
        "journal": [{"text": text} for text in texts],
    }
    source.write_text(json.dumps(HEADING | lists))
    with imported(source) as game:
        assert [each.notes for each in game.state.characters] == texts
        assert [each.name for each in game.state.tracks_of(game.state.character)] == texts
        assert [each.text for each in game.file.journal] == texts
        first = exported(game)
    with imported(first.rename(tmp_path_factory.mktemp("trip") / "first.json")) as again:
        assert exported(again).read_bytes() == (again.file.path.parent / "first.json").read_bytes()


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def assert_refused_or_playable(path):
    try:
        records = read_json(path)
    except FileError as error:
        assert error.path == path  # noqa: PT017
        return
    create(path.with_suffix(".ironsworn"), records)
    with Game(path.with_suffix(".ironsworn")) as game:
        jsonschema.Draft202012Validator(schema.schema()).validate(json.loads(exported(game).read_bytes()))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@given(data=st.data(), value=ANY_JSON)
def test_a_wrong_value_anywhere_is_refused_plainly_or_plays(tmp_path_factory, data, value):
    document = json.loads(SAMPLE.read_bytes())
    places = list(slots(document))
    node, key = places[data.draw(st.integers(0, len(places) - 1))]
    node[key] = value
    path = tmp_path_factory.mktemp("wrong") / "wrong.json"
    path.write_text(json.dumps(document))
    assert_refused_or_playable(path)


@given(start=st.integers(0, SAMPLE.stat().st_size), length=st.integers(0, 20), noise=st.binary(max_size=4))
def test_damaged_bytes_are_refused_plainly_or_play(tmp_path_factory, start, length, noise):
    whole, path = SAMPLE.read_bytes(), tmp_path_factory.mktemp("damaged") / "damaged.json"
    path.write_bytes(whole[:start] + noise + whole[start + length :])
    assert_refused_or_playable(path)

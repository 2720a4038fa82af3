"""Journal lines are stored as facts, and worded when they are read."""

import json

import pytest

from ironsworn_desktop.campaign.journal import Delta, Entry
from ironsworn_desktop.campaign.message import facts_of, from_facts
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import characters, journal, sheet, tracks
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.own_format.native import records_in, write_json
from ironsworn_desktop.i18n import in_sentence, joined, tr, trn, with_capital


@pytest.mark.parametrize(
    ("message", "english"),
    [
        (tr("Mark {name}", name=in_sentence("Wounded")), "Mark wounded"),
        (tr("New bond: {name}", name="{name} {0} {"), "New bond: {name} {0} {"),
        (trn("{n:,} day", "{n:,} days", 1200), "1,200 days"),
        (trn("{n:,} day", "{n:,} days", 1), "1 day"),
        (with_capital(joined(": ", (tr("add +{n}", n=1), "", "Kira"))), "Add +1: Kira"),
    ],
)
def test_a_message_is_stored_without_its_wording_and_reads_the_same_again(message, english):
    stored = Entry(kind="move", text=message).as_json()
    assert english not in stored
    assert message == Entry.from_json(stored).text == english


@pytest.mark.parametrize("key", ["{a.__class__}", "{a[0]}", "{a:>999999999}", "{a!r}", "{b}", "{", "{}", ""])
def test_a_stored_template_can_only_name_its_arguments(key):
    assert from_facts({"key": key, "arguments": {"a": "x"}}) == key


def test_nested_messages_do_not_multiply():
    facts = "x"
    for _ in range(12):
        facts = {"key": "{a}{a}", "arguments": {"a": facts}}
    assert from_facts(facts) == "x" + "{a}" * 12


@pytest.mark.parametrize("text", [{}, {"key": 1}, {"key": "a", "arguments": []}])
def test_an_object_that_is_no_message_is_refused(text):
    with pytest.raises(ValueError, match="malformed"):
        Entry.from_json(json.dumps({"text": text}))


def test_a_change_of_the_first_release_is_still_known_for_what_it_is():
    assert Delta(what="momentum").is_momentum
    assert Delta(what="progress on Bear").progress_track == "Bear"
    assert Delta(what="menace of Bear").progress_track is None


def test_an_entry_names_its_move_character_and_track(game):
    game.perform(tracks.add_track, TrackKind.VOW, "Find the bell")
    game.perform(setting_up.start, ids.FULFILL_YOUR_VOW)
    game.dice.values.extend([3, 4])
    game.perform(rolling.roll, open_turn(game.scene()).approaches[0].key)
    entry = game.file.journal.entry_before(None)
    assert (entry.move_id, entry.character_id) == (ids.FULFILL_YOUR_VOW, game.state.character.id)
    assert [entry.track_id] == list(game.state.all(Track))


def test_namesakes_do_not_share_a_run_of_edits(game):
    game.perform(sheet.set_meter, "health", 4)
    game.perform(characters.add_character)
    game.perform(sheet.set_meter, "health", 3)
    first, second = game.file.journal
    assert first.who == second.who


def test_a_line_that_is_edited_and_typed_back_is_the_players_until_undone(game):
    game.dice.values.append(10)
    game.perform(oracles.ask, "likely")
    (entry,) = game.file.journal
    text = journal.editable_text(entry)
    assert game.perform(journal.rewrite, entry, text) is None
    game.perform(journal.rewrite, entry, f"{text}!")
    game.perform(journal.rewrite, entry, text)
    assert facts_of(game.file.journal.entry(entry.id).text) == "Yes or no? (likely)"
    game.undo()
    assert game.file.journal.entry(entry.id).as_json() == entry.as_json()


def test_the_question_of_an_entry_is_the_players_words(game):
    game.dice.values.append(10)
    game.perform(oracles.ask, "likely", "Is it (still) there?")
    game.perform(journal.write, "Is it? (likely)")
    assert [oracles.question_of(entry) for entry in game.file.journal] == ["Is it (still) there?", ""]


@pytest.fixture
def document(game, tmp_path):
    game.perform(sheet.set_meter, "momentum", 5)
    game.perform(sheet.set_meter, "health", 4)
    write_json(tmp_path / "out.json", game.state, game.file.journal)
    return json.loads((tmp_path / "out.json").read_bytes())


def test_a_text_edited_by_hand_in_an_export_stands_and_the_rest_keep_their_facts(document, tmp_path):
    document["journal"][0]["changes"][0]["what"] = "luck"
    (entry,) = (each for each in records_in(document, tmp_path) if isinstance(each, Entry))
    assert [facts_of(each.what) for each in entry.changes] == ["luck", facts_of(in_sentence("Health"))]


def test_an_export_whose_messages_nest_too_deep_is_refused(document, tmp_path):
    messages = document["journal"][0]["messages"]
    for _ in range(16):
        messages["momentum"] = {"key": "{a}", "arguments": {"a": messages["momentum"]}}
    with pytest.raises(FileError, match="nested more than 16 deep"):
        records_in(document, tmp_path)

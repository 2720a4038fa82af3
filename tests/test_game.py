import pytest

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.game import Game


def type_notes(game, *texts):
    for text in texts:
        game.perform(sheet.set_text, "notes", text)


def notes_while_undoing(game):
    return [game.state.character.notes for _ in iter(game.undo, None)]


def test_a_new_campaign_has_a_blank_sheet_and_nothing_to_undo(game):
    assert (game.state.campaign.name, game.state.campaign.meters) == ("Saga", {"supply": 5})
    assert (game.undo_label, game.redo_label, game.undo(), game.redo()) == (None,) * 4


def test_a_new_campaign_never_replaces_another(game):
    before = game.file.path.read_bytes()
    with pytest.raises(FileError, match="already there"):
        Game.new(game.file.path, "Other")
    assert game.file.path.read_bytes() == before


def test_undo_and_redo_keep_their_names_after_a_restart(game):
    game.perform(sheet.set_meter, "health", 2)
    game.perform(journal.write, "Snow")
    game.undo()
    game.close()
    with Game(game.file.path) as again:
        assert (again.undo_label, again.redo_label) == ("Set health", "Write in the journal")
        again.redo()
        assert again.file.journal.entry_before(None).text == "Snow"
        again.undo()
        again.undo()
        assert (again.state.character.meters["health"], len(again.file.journal)) == (5, 0)


def test_redo_brings_back_the_same_dice(game):
    game.dice.values.extend([4, 2, 9])
    game.perform(setting_up.start, ACTION_ROLL)
    game.perform(rolling.roll, "iron")
    game.undo()
    game.redo()
    assert game.state.play.moves[0].roll.challenge == (2, 9)


def test_a_new_step_ends_redo_and_one_that_changes_nothing_does_not(game):
    game.perform(sheet.set_meter, "health", 2)
    game.undo()
    assert game.perform(sheet.set_meter, "health", 5) is None
    assert game.redo_label == "Set health"
    game.perform(sheet.set_meter, "spirit", 2)
    assert game.redo_label is None


def test_an_action_that_fails_halfway_changes_nothing(game):
    def stumble(scene):
        sheet.set_meter(scene, "health", 1)
        raise LookupError

    before = game.file.path.read_bytes()
    with pytest.raises(LookupError):
        game.perform(stumble)
    assert (game.state.character.meters["health"], game.file.path.read_bytes()) == (5, before)


def test_typing_in_one_field_is_one_step_until_something_else_is_done(game):
    type_notes(game, "A", "A b")
    game.perform(sheet.set_text, "gear", "Rope")
    type_notes(game, "A bo", "A bow")
    assert notes_while_undoing(game) == ["A b", "A b", ""]


def test_typing_that_ends_where_it_began_leaves_no_step(game):
    type_notes(game, "A", "")
    assert game.undo_label is None


def test_typing_does_not_join_what_was_typed_before_an_undo_or_a_restart(game):
    type_notes(game, "One")
    game.undo()
    game.redo()
    type_notes(game, "Two")
    game.close()
    with Game(game.file.path) as again:
        type_notes(again, "Three")
        assert notes_while_undoing(again) == ["Two", "One", ""]


def test_a_merged_step_that_put_one_entry_in_anothers_place_can_be_undone(game):
    def erase(scene):
        scene.delete(scene.last_entry)
        scene.field = "rewrite"
        return "Rewrite"

    def write(scene):
        scene.log(Entry(text="New"))
        scene.field = "rewrite"
        return "Rewrite"

    game.perform(journal.write, "Old")
    game.perform(erase)
    game.perform(write)
    game.undo()
    assert [entry.text for entry in game.file.journal] == ["Old"]


def test_the_last_thousand_steps_can_be_undone(game):
    def note(scene, text):
        scene.put(scene.character.replace(notes=text))
        return "Note"

    game.file.pragma("synchronous = OFF")  # or it would wait 2,000 times for the disk
    for number in range(1, 1006):
        game.perform(note, str(number))
    assert notes_while_undoing(game) == [str(number) for number in range(1004, 4, -1)]

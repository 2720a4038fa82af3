import pytest
from PySide6.QtGui import QAccessible

from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.oracles.actions import roll_table
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.printing.dialog import PrintDialog
from ironsworn_desktop.ui.taught import Taught
from tests.ui.driving import wait_for_jobs
from tests.ui.tour import MISS, REGION, STRONG_HIT, WEAK_HIT


@pytest.fixture
def heard(window, monkeypatch):
    """Gives all that a screen reader was told since it was last asked."""
    messages = []
    for hint in window.controller.game.ruleset.hints():
        Taught().see_hint(hint.key)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: messages.append(event.message()))

    def heard():
        told, messages[:] = messages[:], []
        return told

    return heard


def face_danger(player, dice):
    player.roll_next(*dice)
    player.window.controller.perform(rolling.start_and_roll, ids.FACE_DANGER, "edge")


def test_a_roll_and_then_what_it_changed_are_each_told_once(player, heard):
    face_danger(player, STRONG_HIT)
    assert heard() == ["Face Danger: Strong hit. 6 + 2 edge = 8 vs 1, 2. On accepting: +1 momentum: 7 to 8."]
    player.press("Return")
    assert heard() == ["+1 momentum: 7 to 8."]


def test_a_choice_is_told_with_its_keys_and_then_the_move_that_is_owed(player, heard):
    face_danger(player, WEAK_HIT)
    choices = "1, Lose ground; 2, Be hurt; 3, Be afraid; 4, Spend resources"
    assert heard() == [f"Face Danger: Weak hit. 3 + 2 edge = 5 vs 2, 9. Choose a cost. {choices}."]
    player.press("2")
    assert heard() == ["Be hurt. Then Endure Harm (1)."]


def test_a_burn_is_offered_and_its_outcome_is_told(player, heard):
    face_danger(player, MISS)
    [roll] = heard()
    assert "Miss. 1 + 2 edge = 3 vs 5, 6. Burning momentum would make it a strong hit." in roll
    player.press("Ctrl+B")
    [burn] = heard()
    assert burn.startswith("Face Danger: Strong hit.")
    assert "momentum: 7 to 1" in burn


def test_a_change_by_hand_is_told_and_so_are_its_undo_and_redo(player, heard):
    player.click("Health", at=(0.5, 0.95))
    player.press("Ctrl+Z", "Ctrl+Shift+Z")
    label = player.window.controller.game.undo_label
    assert heard() == [
        "−4 health: 4 to 0.",
        f"Undone: {label}. +4 health: 0 to 4.",
        f"Redone: {label}. −4 health: 4 to 0.",
    ]


@pytest.mark.parametrize("tab", ["Journal", "Oracles"])
def test_an_answer_is_told_once_on_any_tab(player, heard, tab):
    player.open_tab(tab)
    player.roll_next(1)
    player.window.controller.perform(roll_table, REGION)
    assert heard() == ["Region. Barrier Islands (1)."]


def test_a_move_that_opens_is_named_and_setting_it_up_is_quiet(player, heard):
    player.window.controller.perform(setting_up.start, ids.FACE_DANGER)
    assert heard() == ["Face Danger."]
    player.click("Adds: one more")
    assert heard() == []


def test_typing_is_not_interrupted(player, heard):
    player.type("Rain", into="Write in the journal")
    player.type(" the Bold", into="Character name")
    assert player.window.controller.flush()
    assert player.state.character.name.endswith("the Bold")
    assert heard() == []


def test_a_first_time_hint_is_told_after_the_step(player, heard):
    Taught().forget()
    player.click("Wounded")
    step, hint = heard()
    assert (step, hint.partition(".")[0]) == ("Mark wounded.", "Your first debility")


def test_errors_are_told(player, heard):
    player.tab_to("Momentum")
    player.press("Ctrl+B")
    assert heard() == [player.window.notice.text] != [""]
    player.window.controller.preferences.set(Switch.OWN_DICE, True)
    face_danger(player, ())
    player.type("4\n")
    assert heard() == ["Type one number for each die: d6, d10, d10."]


def test_the_print_dialog_tells_what_it_saved(player, heard, tmp_path):
    player.will_save_as(tmp_path / "Asha.pdf")
    dialog = PrintDialog(player.window.controller.game, player.window)
    dialog.show()
    player.click("Save as PDF", within=dialog)
    wait_for_jobs(dialog)
    assert heard() == [f"Saved Asha.pdf in {tmp_path}"]


def test_a_deletion_is_told_once(player, heard):
    track = player.state.tracks_of(player.state.character)[0]
    player.window.controller.delete(tracks.delete_track, track.id)
    assert heard() == [f"Deleted “{track.name}”."]


def test_each_step_is_still_told_once_after_the_rules_change(player, heard):
    player.window.controller.perform(set_option, "delve", on=True)
    assert heard() == [f"{player.window.controller.game.undo_label}."]
    player.click("Wounded")
    assert heard() == ["Mark wounded."]

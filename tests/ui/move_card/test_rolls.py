"""The card, for a bare roll and for dice."""

import pytest

from ironsworn_desktop.engine.edits import sheet


def last_entry(player):
    return player.window.controller.game.file.journal.entry_before(None)


def test_one_click_on_a_stat_rolls_it_into_the_journal(player):
    player.roll_next(4, 2, 9)
    player.click("Edge 2")
    assert player.sees("Weak hit")
    assert (last_entry(player).using, last_entry(player).roll.score) == ("edge", 6)


def test_adds_changed_after_the_roll_change_the_outcome(player):
    player.roll_next(4, 2, 6)
    player.click("Edge 2")
    player.click("Adds: one more")
    assert player.sees("Strong hit")
    assert last_entry(player).roll.adds == 1


def test_a_burn_says_what_it_gives_and_resets_momentum(player):
    player.roll_next(1, 5, 6)
    player.click("Edge 2")
    player.click("Burn momentum +7: strong hit, then reset to +1")
    assert player.sees("Strong hit")
    assert player.state.character.momentum == 1
    assert not player.sees("then reset to")


def test_a_burn_that_would_not_help_is_not_offered_even_to_the_shortcut(player):
    player.roll_next(1, 7, 9)
    player.click("Edge 2")
    assert not player.sees("then reset to")
    player.press("Ctrl+B")
    assert player.state.character.momentum == 7


def test_the_card_says_why_the_action_die_does_not_count(player):
    player.window.controller.perform(sheet.set_meter, "momentum", -4)
    player.roll_next(4, 3, 5)
    player.click("Edge 2")
    assert player.sees("Your momentum of −4 cancels the action die.")
    assert player.sees("Miss")


def test_a_match_is_a_twist_on_a_hit_and_a_complication_on_a_miss(player):
    player.roll_next(6, 3, 3, 1, 9, 9)
    player.click("Edge 2")
    assert player.sees("a twist")
    player.click("Edge 2")
    assert player.sees("a complication")


def test_any_die_can_be_rerolled_or_turned(player):
    player.roll_next(4, 2, 9, 3)
    player.click("Edge 2")
    player.click("Second challenge die 9")
    player.choose("Reroll this die")
    assert player.sees("Strong hit")
    player.tab_to("First challenge die 2")
    player.press("0")
    assert last_entry(player).roll.challenge == (10, 3)
    assert last_entry(player).notes == ("Rerolled 9 to 3", "Turned 2 to 10")


def test_own_dice_are_typed_and_a_slip_is_explained(player):
    player.click("Dice: the app's")
    player.click("Edge 2")
    player.type("7 2 0\n")
    assert player.sees("A d6 cannot show 7.")
    player.type("4 2 0\n")
    assert (last_entry(player).roll.action, last_entry(player).roll.challenge) == (4, (2, 10))
    assert player.state.play.moves, "the Enter that gave the dice must not also close the card"


def test_escape_calls_off_a_throw_and_changes_nothing(player):
    player.click("Dice: the app's")
    player.click("Edge 2")
    player.press("Escape")
    assert not player.sees("Your dice")
    assert player.window.controller.game.undo_label is None


def test_words_typed_at_the_card_go_to_the_journal(player):
    player.roll_next(4, 2, 9)
    player.click("Edge 2")
    player.type("I ran.\n")
    assert last_entry(player).text == "I ran."
    assert not player.state.play.moves


def test_the_prompt_says_what_each_throw_is_for(player):
    player.click("Dice: the app's")
    player.click("Face Danger")
    player.press("1")
    prompt = player.find("Your dice").parentWidget()
    assert player.sees("Face Danger", within=prompt)
    player.press("Escape", "Ctrl+K")
    player.type("action theme\n")
    assert player.find("Your dice").accessibleDescription().startswith("Action. The d100")
    player.type("47\n")
    assert player.sees("Theme", within=prompt)
    assert not player.sees("Action", within=prompt)


@pytest.mark.parametrize("is_gone", [False, True])
def test_a_closing_card_leaves_the_keys_to_the_journal_and_never_to_the_campaigns_name(
    player, qtbot, is_gone
):
    if is_gone:
        player.open_tab("Notes")
        player.click("Notes")
    else:
        player.window.focusWidget().clearFocus()
    player.roll_next(4, 2, 9)
    player.click("Edge 2")
    player.open_tab("Progress")
    player.click("Done")
    player.type("We ran.\n")
    qtbot.waitUntil(lambda: player.window.controller.is_saved)
    assert (player.state.campaign.name, last_entry(player).text) == ("The Greyfen Oath", "We ran.")


def test_a_control_that_hides_does_not_hand_the_keys_to_the_campaigns_name(player):
    player.tab_to("Face Danger")
    player.find("Face Danger").hide()
    player.press("X", "Return")
    assert player.state.campaign.name == "The Greyfen Oath"

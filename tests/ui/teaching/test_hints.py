"""The hints for the first burn, match, debility and setback."""

import pytest

from tests.ui.driving import Player


def roll(player, *dice):
    player.roll_next(*dice)
    player.click("Face Danger")
    player.click("Roll +edge*")


def fall_past_the_bottom(player):
    player.click("Momentum", at=(0.5, 0.99))
    player.find("Momentum").setFocus()
    player.press("Down")


FIRSTS = {
    "You can burn momentum": lambda player: roll(player, 1, 5, 6),
    "Your first match": lambda player: roll(player, 6, 2, 2),
    "Your first debility": lambda player: player.click("Wounded"),
    "Your first setback": fall_past_the_bottom,
}


@pytest.mark.parametrize("title", FIRSTS)
def test_a_hint_comes_once_and_goes_with_its_cause(player, title):
    FIRSTS[title](player)
    assert [each for each in FIRSTS if player.sees(each)] == [title]
    while player.window.controller.game.undo_label:
        player.menu("Edit", "Undo*")
    assert not player.sees(title)
    FIRSTS[title](player)
    assert not player.sees(title)


def test_two_firsts_at_once_come_one_after_the_other(player):
    roll(player, 1, 5, 5)
    player.click("Dismiss hint")
    assert (player.sees("You can burn momentum"), player.sees("Your first match")) == (False, True)
    assert player.focus == "Move card"


def test_a_hint_is_remembered_in_other_campaigns_until_preferences_brings_it_back(player, launch):
    player.click("Wounded")
    player = Player(launch())
    player.menu("File", "Close campaign")
    player.click("Blank sheet")
    player.click("Cursed")
    assert not player.sees("Your first debility")
    player.menu("Edit", "Preferences…")
    player.click("Show the hints again")
    player.click("Close")
    player.click("Maimed")
    assert player.sees("Your first debility")


def test_a_hint_is_not_used_up_out_of_sight(player):
    player.menu("View", "Play pane")
    player.click("Wounded")
    player.click("Show the play pane")
    player.click("Maimed")
    assert player.sees("Your first debility")

"""Enter takes the step that the player would."""

import pytest

from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.situation import NEW_TRACK
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.targets import SettingTarget
from tests.ui.move_card.test_moves import start, track


def name_a_track(player, move):
    player.window.controller.perform(setting_up.start, move, track=NEW_TRACK)
    player.roll_next(6, 1, 2)
    player.type("North\n")


@pytest.mark.parametrize("move", [ids.UNDERTAKE_A_JOURNEY, ids.SWEAR_AN_IRON_VOW, ids.ENTER_THE_FRAY])
def test_enter_after_a_name_goes_to_the_rank_where_arrows_pick_and_a_digit_rolls(player, move):
    name_a_track(player, move)
    assert (player.focus, player.state.play.moves[0].roll) == ("Rank Dangerous", None)
    player.press("Right", "Right", "Right", "Right", "Left", "1")
    assert track(player, "North").rank is Rank.EXTREME


def test_enter_on_the_rank_rolls(player):
    name_a_track(player, ids.UNDERTAKE_A_JOURNEY)
    player.press("Left", "Return")
    assert track(player, "North").rank is Rank.TROUBLESOME
    assert player.sees("Strong hit")


def test_enter_on_another_rank_only_picks_it(player):
    name_a_track(player, ids.SWEAR_AN_IRON_VOW)
    player.press("Tab", "Return")
    move = player.state.play.moves[0]
    assert (move.plan.rank, move.roll) == (Rank.FORMIDABLE, None)


def test_enter_after_a_name_rolls_if_the_rank_was_picked_first(player):
    start(player, ids.SWEAR_AN_IRON_VOW)
    player.click("Rank Epic")
    player.roll_next(6, 1, 2)
    player.type("North\n", into="Name the vow")
    assert track(player, "North").rank is Rank.EPIC


def test_a_quest_that_comes_with_its_name_opens_on_the_rank(player):
    player.window.controller.go_to(SettingTarget("npc:classic/beasts/wyvern"))
    player.click("Swear this vow: Wyvern")
    assert player.focus == "Rank Dangerous"


def test_enter_rolls_the_table_of_pay_the_price(player):
    start(player, ids.PAY_THE_PRICE)
    player.roll_next(88)
    player.press("Return")
    assert player.sees("Pay the Price · 88")

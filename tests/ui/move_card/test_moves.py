"""Moves on the card, from the idle sheet to the applied result."""

import pytest

from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.targets import WorldPartTarget
from tests.ui.driving import Player


def track(player, name):
    (found,) = (each for each in player.state.all(Track).values() if each.name == name)
    return found


def start(player, move):
    player.window.controller.perform(setting_up.start, move)


@pytest.fixture
def fighter(player):
    """In a fight with the initiative, and with nothing on the card."""
    start(player, ids.ENTER_THE_FRAY)
    player.roll_next(6, 1, 2)
    player.type("Raider\n")
    player.press("1", "Return")
    player.clicks = 0
    return player


def test_face_danger_takes_three_clicks(player):
    player.roll_next(3, 2, 9)
    player.click("Face Danger")
    player.click("Roll +edge (2)")
    assert player.find("Spend resources").accessibleDescription() == "−1 supply: 3 to 2"
    player.click("Spend resources")
    assert (player.state.campaign.meters["supply"], player.clicks) == (2, 3)


def test_the_price_can_be_fitted_to_the_row_that_was_rolled(player):
    start(player, ids.PAY_THE_PRICE)
    player.roll_next(88)
    player.click("Roll on the table…")
    player.click("How much: one less")
    assert player.sees("Pay the Price · 88")
    player.click("It wastes resources")
    assert (player.state.campaign.meters["supply"], player.state.play.moves) == (2, ())


def test_a_strike_on_the_current_foe_takes_three_clicks(fighter):
    fighter.roll_next(6, 1, 2)
    fighter.click("Strike")
    fighter.click("Roll +iron (1)")
    fighter.click("Accept")
    assert (track(fighter, "Raider").ticks, fighter.clicks) == (24, 3)
    assert fighter.sees("End the Fight")


def test_owed_harm_comes_filled_in_and_takes_two_clicks(fighter):
    fighter.roll_next(1, 9, 10, 3, 1, 10)
    fighter.click("Strike")
    fighter.press("1", "Return")
    fighter.click("It is harmful")
    fighter.clicks = 0
    assert fighter.sees("Before the roll: −2 health: 4 to 2")
    fighter.click("Roll +health (2)")
    fighter.click("Done")
    assert (fighter.state.character.meters["health"], fighter.clicks) == (2, 2)
    assert fighter.sees("Clash")


def test_fulfilling_a_vow_with_its_experience_takes_two_clicks(player):
    player.roll_next(1, 2)
    player.click("Roll Carry the iron bell to Stonetower")
    assert player.sees("+2 experience: 3 to 5")
    player.click("Accept")
    assert (player.state.character.experience.unspent, player.clicks) == (5, 2)
    assert track(player, "Carry the iron bell to Stonetower").status is TrackStatus.DONE


def test_a_stat_on_the_sheet_rolls_the_move_that_is_being_set_up(player):
    player.roll_next(6, 1, 2)
    player.click("Face Danger")
    player.click("Heart 3")
    assert (player.state.play.moves[0].move, player.state.play.moves[0].using) == (ids.FACE_DANGER, "heart")


def test_an_outcome_with_no_choice_is_accepted_on_moving_on(player):
    player.roll_next(6, 1, 2)
    player.click("Face Danger")
    player.press("1")
    player.click("Undertake a Journey")
    assert player.state.character.momentum == 8


def test_a_forbidden_move_says_why_and_can_be_overruled(fighter):
    start(fighter, ids.CLASH)
    assert fighter.sees("You have the initiative: Strike instead.")
    assert not fighter.find("Roll +iron (1)").isEnabled()
    fighter.roll_next(6, 1, 2)
    fighter.click("Allow it anyway")
    fighter.click("Roll +iron (1)")
    assert fighter.sees("Strong hit")


def test_a_forbidden_option_says_why_and_can_be_overruled(player):
    player.roll_next(6, 1, 2)
    start(player, ids.ENDURE_STRESS)
    player.press("Return")
    assert player.find("Shake it off").accessibleDescription() == "Not at 0 spirit"
    player.click("Allow it anyway")
    player.click("Shake it off")
    assert player.state.character.meters["spirit"] == 1


def test_a_vow_is_made_in_place_and_a_bond_changes_the_odds(player):
    start(player, ids.SWEAR_AN_IRON_VOW)
    player.type("Avenge <b>Tamsk</b> & kin")
    player.click("Rank Formidable")
    before = player.find("Roll +heart (3)").accessibleDescription()
    player.click("You share a bond: add +1")
    assert before.startswith("Strong 33.2%")
    assert player.find("Roll +heart (3) +1").accessibleDescription().startswith("Strong 45.2%")
    player.roll_next(6, 1, 2)
    player.click("Roll +heart (3) +1")
    assert track(player, "Avenge <b>Tamsk</b> & kin").rank is Rank.FORMIDABLE


def test_a_pack_is_one_foe_of_a_higher_rank(player):
    start(player, ids.ENTER_THE_FRAY)
    player.type("Wolves")
    player.click("How many? Pack of 3–5")
    player.click("Add this foe without rolling")
    assert track(player, "Wolves").rank is Rank.FORMIDABLE


def test_a_half_made_choice_survives_quitting(player, launch):
    player.roll_next(6, 1, 2)
    start(player, ids.MAKE_CAMP)
    player.press("Return")
    player.click("Recuperate")
    again = Player(launch())
    assert again.sees("Recuperate: picked")
    again.click("Focus")
    assert (again.state.character.meters["health"], again.state.character.momentum) == (5, 8)


def test_a_move_that_needs_a_choice_waits_while_another_is_made(player):
    player.roll_next(3, 2, 9)
    player.click("Face Danger")
    player.press("1")
    player.click("Undertake a Journey")
    player.click("Waiting: Face Danger")
    player.click("Lose ground")
    assert (player.state.character.momentum, player.state.play.moves) == (6, ())


def test_a_loss_past_the_bottom_opens_face_a_setback(player):
    player.window.controller.perform(sheet.set_meter, "momentum", -6)
    player.tab_to("Momentum")
    player.press("Down")
    player.click("Track Across the Tempest Hills")
    player.click("Lose progress")
    assert track(player, "Across the Tempest Hills").ticks == 16


def test_resolving_by_hand_applies_nothing(player):
    player.roll_next(6, 1, 2)
    player.click("Face Danger")
    player.press("1")
    player.click("Resolve by hand")
    assert (player.state.character.momentum, player.state.play.moves) == (7, ())


def test_the_odds_can_be_hidden_everywhere(player):
    player.click("Face Danger")
    assert player.sees("64% to hit")
    player.menu("View", "Hide the odds")
    assert not player.sees("%")
    assert "%" not in player.find("Roll +edge (2)").accessibleDescription()


def test_initiative_can_be_set_and_a_fight_left_by_hand(fighter):
    fighter.click("You have the initiative")
    assert fighter.sees("Clash")
    fighter.click("Leave the fight")
    assert fighter.state.fight is None
    assert track(fighter, "Raider").is_active


@pytest.mark.parametrize("width", [1024, 1280])
def test_the_strip_always_ends_with_the_oracle(fighter, width):
    fighter.window.resize(width, 640)
    assert fighter.sees("Strike")
    fighter.click("Ask the Oracle", at=(0.95, 0.5))
    assert fighter.window.campaign_view.play.tabs.current == "oracles"


def test_the_only_way_to_roll_is_filled_like_a_primary_button(player):
    def is_filled(way):
        return player.find(way).grab().toImage().pixelColor(4, 4) == colours().accent

    start(player, ids.FACE_DANGER)
    assert not is_filled("Roll +edge (2)")
    start(player, ids.MAKE_CAMP)
    assert is_filled("Roll +supply (3)")


def test_choices_stand_side_by_side_unless_they_are_told_in_prose(player):
    def share_of_the_card(tile):
        return player.find(tile).width() / player.find("Move card").width()

    player.window.resize(1024, 640)
    start(player, ids.ADVANCE)
    assert share_of_the_card("Upgrade Burr: Loyal") > 0.85
    start(player, ids.PAY_THE_PRICE)
    assert share_of_the_card("It is harmful") < 0.5


@pytest.mark.parametrize("in_the_scene", [True, False])
def test_the_printed_outcome_is_shown_unless_a_tick_box_replaces_it(player, in_the_scene):
    player.window.controller.go_to(WorldPartTarget("bestiary"))
    player.click("Scene challenge against Raider")
    if not in_the_scene:
        player.click("In the scene challenge: Raider")
    player.roll_next(3, 1, 10)
    player.click("Roll +edge (2)")
    assert player.sees("troublesome cost", within=player.find("Move card")) is not in_the_scene

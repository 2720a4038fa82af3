"""While an outcome waits to be accepted, the whole window gives one answer about what comes next."""

import pytest

from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.ui.look.theme import colours
from tests.ui.move_card.test_moves import start


@pytest.fixture
def striker(player):
    """A Strike has come up a weak hit, and is still on the card."""
    start(player, ids.ENTER_THE_FRAY)
    player.roll_next(6, 1, 2, 4, 1, 10)
    player.type("Raider\n")
    player.press("1", "Return")
    player.click("Strike: Raider")
    player.press("1")
    assert player.sees("Weak hit")
    return player


def test_the_banner_the_strip_and_the_foes_link_agree_with_the_card(striker):
    assert striker.find("Your foe will have the initiative")
    assert striker.find("Clash")
    assert not striker.sees("You have the initiative")
    striker.click("Clash: Raider")
    assert striker.state.play.moves[0].move == ids.CLASH
    assert striker.find("Roll +iron (1)").isEnabled()


def test_a_click_on_the_banner_changes_what_it_says(striker):
    striker.click("Your foe will have the initiative")
    assert striker.find("You have the initiative")
    striker.click("Strike: Raider")
    assert striker.find("Roll +iron (1)").isEnabled()


def test_the_band_is_coloured_and_stays_when_the_card_closes(striker):
    def colour(words):
        return striker.find(words).parentWidget().grab().toImage().pixelColor(8, 13)

    assert colour("Your foe will have the initiative") == colours().miss
    striker.click("Accept")
    assert colour("Your foe has the initiative") == colours().miss
    striker.click("Your foe has the initiative")
    assert colour("You have the initiative") == colours().strong_hit


def test_initiative_set_by_hand_outlasts_the_choice_that_was_waiting(striker):
    striker.click("Your foe will have the initiative")
    striker.roll_next(3, 2, 9)
    start(striker, ids.FACE_DANGER)
    striker.press("1")
    striker.click("Your foe will have the initiative")
    assert striker.find("You have the initiative")
    striker.click("Lose ground")
    assert striker.state.fight.initiative == {striker.state.character.id: True}


def test_a_journey_that_is_about_to_end_offers_no_further_leg(player):
    link = "Undertake a Journey: Across the Tempest Hills"
    assert player.sees(link)
    player.roll_next(1, 10)
    player.click("Roll Across the Tempest Hills")
    assert player.sees("Weak hit")
    assert not player.sees(link)

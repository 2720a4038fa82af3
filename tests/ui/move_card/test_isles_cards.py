"""Sundered Isles' assets on the move card."""

from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.game import Game
from ironsworn_desktop.ui.taught import Taught
from tests.conformance.starforged.given import Given
from tests.ui.driving import Player

CARDS = {"chattering_skull": {"abilities": [0]}, "crew_commander": {"abilities": [0]}}


def test_the_cursed_die_is_shown_and_rerolls_a_miss_that_the_crew_then_improves(launch, tmp_path):
    path = tmp_path / "Saga.ironsworn"
    with Game.new(path, "Saga", ids.STARFORGED, ["sundered_isles"]) as game:
        game.perform(Given({"given": {"assets": CARDS}, "do": {}}, game.state.character.id).arrange)
        for hint in game.ruleset.hints():
            Taught().see_hint(hint.key)
    player = Player(launch(path))

    player.roll_next(1, 9, 10, 10)
    player.click("Face Danger")
    player.click("Roll +edge (3)")
    assert player.sees("Chattering Skull: the cursed die shows 10.")
    assert player.sees("The skull offers a reroll of all dice.")

    player.roll_next(3, 1, 10)
    player.click("Chattering Skull: a 10 on a miss, so reroll all dice")
    player.click("Crew Commander: −1 command for a better outcome")
    player.click("Accept")
    character = player.state.character
    assert (character.momentum, character.assets[1].controls["command"]) == (3, 1)

"""Making a character with the guide."""

import random

import pytest

from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.dice import QueuedDice, RandomDice
from ironsworn_desktop.ui.settings import campaigns_folder
from tests.ui.driving import Player


@pytest.fixture
def newcomer(launch):
    player = Player(launch())
    player.click("New character")
    player.window.controller.game.dice = RandomDice(random.Random(4))
    return player


def take(player, card):
    player.type(f"{card}\n", into="Search the assets")
    player.press("Return")
    player.click("Take this card")


def test_from_first_launch_to_a_first_fight_won(newcomer):
    player, guide = newcomer, newcomer.window.campaign_view.splitter.widget(1)
    player.type("Bran\n")
    player.click("Skip")

    for stat, value in ("iron", 3), ("heart", 2), ("wits", 2):
        player.click(f"Set {stat} to {value}")
    assert player.sees("Iron 3")
    player.click("Next")

    for card in "Swordmaster", "Veteran", "Hound":
        take(player, card)
    assert player.find("Asset 3").accessibleDescription() == "Hound. Needs: name, first ability"
    player.type("Ash", into=player.find("Name of Hound", within=guide))
    player.click("Hound: Sharp", within=guide)
    player.click("Next")

    player.type("Stonetower\nMy sister Kira\n")
    player.click("Roll one")
    assert not player.sees("Roll one")
    player.click("Next")

    player.type("Find my father")
    player.click("Rank Epic")
    player.click("Next")

    player.click("Roll all")
    player.click("Next")

    player.type("Drive off the raiders")
    player.click("Rank Troublesome")
    player.window.controller.game.dice = QueuedDice()
    player.click("Swear it")
    player.roll_next(6, 1, 2)
    player.click("Roll +heart (2)")
    player.click("Accept")

    player.press("Ctrl+K")
    player.type("enter the fray\n")
    player.type("Raider\n")
    player.roll_next(6, 1, 2)
    player.press("1", "Return")
    player.roll_next(6, 1, 2)
    player.click("Strike")
    player.click("Roll +iron (3)")
    player.click("Accept")
    player.roll_next(1, 2)
    player.click("End the Fight")
    player.press("Return", "Return")

    state = player.state
    assert {t.name: (t.rank, t.status, t.tags) for t in state.all(Track).values()} == {
        "Find my father": ("epic", TrackStatus.ACTIVE, ("background",)),
        "Drive off the raiders": ("troublesome", TrackStatus.ACTIVE, ()),
        "Raider": ("dangerous", TrackStatus.DONE, ()),
    }
    assert (state.campaign.name, state.fight, len(state.all(Truth))) == ("The Saga of Bran", None, 11)
    hound = state.character.assets[2]
    assert (hound.options, hound.abilities) == ({"name": "Ash"}, (True, False, False))
    assert state.character.special_tracks["bonds"] == 3


def held(player):
    return [asset.id.rpartition("/")[2] for asset in player.state.character.assets]


def drawn(player):
    cards = player.window.controller.game.ruleset.library.assets
    return [cards[each].name for each in player.state.character.guide.drawn]


def test_the_suggested_cards_follow_the_stats_and_are_taken_in_a_click(newcomer):
    newcomer.click("Step: Stats")
    newcomer.click("Set shadow to 3")
    newcomer.click("Next")
    assert newcomer.find("Rogue").isChecked()
    newcomer.click("Take Trickster")
    newcomer.click("Back")
    newcomer.click("Set edge to 3")
    newcomer.click("Next")
    assert (newcomer.find("Hunter").isChecked(), newcomer.sees("Take Infiltrator")) == (True, False)
    newcomer.click("Take Archer")
    newcomer.click("Warrior")
    newcomer.click("Take Veteran")
    assert held(newcomer) == ["trickster", "archer", "veteran"]
    assert not newcomer.find("Take Ironclad").isEnabled()
    newcomer.click("Put back Veteran")
    newcomer.click("Take Ironclad")
    assert held(newcomer) == ["trickster", "archer", "ironclad"]


def test_a_suggested_card_is_read_taken_and_filled_in_where_it_stands(newcomer):
    guide = newcomer.window.campaign_view.splitter.widget(1)
    newcomer.click("Step: Assets")
    newcomer.click("Hunter")
    newcomer.tab_to("Read Hound")
    newcomer.press("Return")
    assert "Ferocious" in newcomer.find("Hound card", within=guide).accessibleDescription()
    newcomer.press("Return")
    assert newcomer.find("Read Hound").hasFocus()
    newcomer.press("Tab", "Return")
    newcomer.type("Ash", into=newcomer.find("Name of Hound", within=guide))
    newcomer.click("Hound: Sharp", within=guide)
    assert newcomer.find("Asset 1").accessibleDescription() == "Hound. Companion"


def test_a_draw_of_five_can_be_undone_and_outlives_the_window(newcomer, launch):
    newcomer.click("Step: Assets")
    newcomer.click("Leave it to fate")
    first = drawn(newcomer)
    newcomer.click("Draw again")
    assert drawn(newcomer) != first
    newcomer.press("Ctrl+Z")
    player = Player(launch())
    assert (len(first), drawn(player)) == (5, first)
    for name in first[:3]:
        player.click(f"Take {name}")
    assert (len(held(player)), player.find(f"Take {first[3]}").isEnabled()) == (3, False)


def test_every_step_can_be_skipped_by_keyboard(newcomer):
    newcomer.tab_to("Skip")
    for _ in range(4):
        newcomer.press("Return")
    newcomer.tab_to("Skip")
    for _ in range(4):
        newcomer.press("Return")
    assert newcomer.state.character.guide is None
    assert newcomer.state.play.moves[0].move.endswith("swear_an_iron_vow")
    assert not newcomer.state.all(Track)


def test_a_restart_keeps_the_place_the_unsworn_vow_and_names_the_file(newcomer, launch):
    newcomer.type("Bran")
    newcomer.click("Step: Vow")
    newcomer.type("Find the bell")
    player = Player(launch())
    assert player.find("First vow").text() == "Find the bell"
    assert [path.name for path in campaigns_folder().glob("*.ironsworn")] == ["The Saga of Bran.ironsworn"]


def test_surprise_me_is_one_click_and_one_undo(launch):
    player = Player(launch())
    player.click("Surprise me")
    assert (len(player.state.character.assets), player.sees("Swear it")) == (3, True)
    player.press("Ctrl+Z")
    character = player.state.character
    assert (character.name, character.assets, player.state.all(Truth)) == ("", (), {})
    assert (player.state.campaign.name, player.sees("Who are you?")) == ("New campaign", True)


def test_typing_goes_on_from_an_idea_and_the_vow_waits_if_another_move_comes_first(launch):
    player = Player(launch())
    player.click("Surprise me")
    idea = player.state.character.guide.vow
    player.type(" by dawn\n")
    player.window.controller.perform(setting_up.start, ids.FACE_DANGER)
    assert [move.plan.name for move in player.state.play.moves] == ["", f"{idea} by dawn"]


def test_ideas_use_the_apps_dice_and_truths_the_players_own(newcomer):
    newcomer.click("Dice: the app's")
    newcomer.click("Roll a name")
    assert newcomer.find("Character name").text() == newcomer.find("Your name").text() != ""
    newcomer.click("Step: World")
    newcomer.click("Roll the truth of Iron")
    newcomer.type("50\n")
    assert [truth.option for truth in newcomer.state.all(Truth).values()] == [1]
    assert newcomer.sees("What is true here?")
    newcomer.click("Swear this vow: Iron")
    assert newcomer.sees("What calls you out?")
    assert newcomer.sees(newcomer.state.character.guide.starter or "no starter")
    newcomer.click("Surprise me")
    assert len(newcomer.state.character.assets) == 3


def test_another_array_keeps_the_order_and_any_frees_the_numbers(newcomer):
    newcomer.click("Step: Stats")
    newcomer.click("Set wits to 3")
    newcomer.click("Numbers Grim*")
    assert list(newcomer.state.character.stats.values()) == [2, 1, 1, 0, 3]
    newcomer.click("Numbers Any")
    newcomer.click("Set edge to 3")
    assert list(newcomer.state.character.stats.values()) == [3, 1, 1, 0, 3]


def test_a_bond_that_was_typed_but_not_added_is_kept(newcomer):
    newcomer.click("Step: Bonds")
    newcomer.type("Stonetower")
    newcomer.click("Step: Past")
    assert [bond.name for bond in newcomer.state.character.bonds] == ["Stonetower"]


def test_a_roll_puts_the_guide_aside_until_it_is_asked_back(newcomer):
    newcomer.click("Edge 1")
    assert not newcomer.sees("Who are you?")
    newcomer.click("Back to the guide")
    assert newcomer.sees("Who are you?")


def test_the_guide_reopens_on_a_played_character_but_offers_no_surprise(player):
    player.menu("Character", "Open the guide")
    assert player.find("Your name").text() == "Ysolde of Greyfen"
    assert not player.sees("Surprise me")
    player.click("Close the guide")
    assert player.sees("Write in the journal")
    player.menu("Character", "Add a character with the guide")
    player.type("Kira\n")
    assert (player.state.character.name, player.state.campaign.name) == ("Kira", "The Greyfen Oath")


def test_a_player_from_paper_types_into_the_sheet(launch):
    player = Player(launch())
    player.click("Blank sheet")
    player.type("Bran\n")
    assert player.sees("Done editing")
    assert player.window.windowTitle().startswith("The Saga of Bran")

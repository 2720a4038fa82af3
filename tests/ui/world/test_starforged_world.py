"""The Oracles and World tabs in Starforged and Sundered Isles."""

import random

import pytest

from ironsworn_desktop.campaign.world import Clock, Page, Truth
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.ui.preferences import Switch
from tests.ui.driving import Player
from tests.ui.oracles.test_oracles_tab import ARROW, click_oracle, last_notes


@pytest.fixture
def playing(launch, tmp_path):
    def open_campaign(*options):
        Game.new(path := tmp_path / "Saga.ironsworn", "Saga", "starforged", options).close()
        return Player(launch(path))

    return open_campaign


def test_a_sighting_becomes_a_planet_whose_page_is_revealed_and_rewritten(playing):
    player = playing()
    player.open_tab("Oracles")
    assert "yes on 90 or less" in player.find("Almost certain").accessibleDescription()
    player.click("Region: Terminus")
    player.choose("Expanse")
    click_oracle(player, "Space Encounter")
    click_oracle(player, "Space Sighting", ARROW)
    assert player.find("Table: Expanse").isChecked()
    player.roll_next(20)
    player.click("Roll d100")
    player.window.controller.game.dice = RandomDice(random.Random(4))
    player.click("Roll a new planet")

    def page():
        (planet,) = player.state.all(Page).values()
        return planet

    assert page().fact("region") == "Expanse"
    player.tab_to("Reveal Life")
    player.press("Return")
    assert player.find("Life").text() == page().fact("life") != ""
    assert player.focus == "Roll Life again"
    player.click("Change Class")
    player.choose("Ocean World")
    assert "/ocean-" in page().profile.art
    player.type(", and sweet", into="Atmosphere")
    player.click("Roll another name")
    assert page().fact("atmosphere").endswith(", and sweet")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert not player.find("Atmosphere").text().endswith("sweet")
    player.click("Write a fact yourself")
    player.choose("Peril")
    player.type("Tides\n")
    player.click("Back")
    assert page().fact("peril") == "Tides"


def test_a_group_of_tables_is_opened_and_left_by_the_keyboard(playing):
    player = playing()
    player.open_tab("Oracles")
    player.tab_to("Oracle tables")
    player.roll_next(31)
    player.press(*["Down"] * 4, "Return", "Down", "Return")
    assert player.window.controller.game.scene().last_entry.text == "Theme"
    player.press("Esc", "Down", "Right")
    assert player.sees("Campaign Launch")
    player.press("Esc")
    player.type("derelict zones starship", into="Filter the tables")
    player.roll_next(31)
    click_oracle(player, "Derelict Zones (Starship)")
    player.click("Open Living")
    assert player.find("Oracle tables").currentIndex().data() == "Area"


def test_the_cursed_die_is_set_and_thrown_by_the_player(playing):
    player = playing("sundered_isles", "cursed_die")
    player.window.controller.preferences.set(Switch.OWN_DICE, True)
    player.open_tab("Oracles")
    player.click("Cursed die: a d10, on 10")
    player.choose("Cursed on 9–10")
    click_oracle(player, "Island")
    click_oracle(player, "Island Name")
    player.type("22\n")
    assert player.sees("Cursed die")
    player.type("9\n")
    assert last_notes(player) == ("Castaway (cursed) (22; cursed die 9)",)
    assert player.sees("Castaway (cursed)")


def test_truths_clocks_and_flags(playing):
    player = playing()
    player.open_tab("World")
    assert not player.sees("Atlas")
    player.click("World: Truths")
    player.click("Choose the truth of Cataclysm")
    player.click("Cataclysm, option 1")
    player.click("The detail: Choose")
    player.roll_next(30)
    player.choose("Ask the oracle")
    assert player.state.all(Truth)["truth:starforged/cataclysm"].row == 1

    player.click("World: Clocks")
    player.click("New clock of 8 segments")
    player.type("Blockade\n")
    player.click("Kind of*")
    player.choose("Campaign clock: unlikely")
    player.roll_next(22)
    player.click("Check Blockade")
    assert [clock.filled for clock in player.state.all(Clock).values()] == [2]

    player.click("World: Flags")
    player.type("Spiders\nPlague\n")
    player.type(" ships", into="Flag 2")
    player.click("Remove Spiders")
    assert player.state.campaign.flags == ("Plague ships",)
    assert player.find("Flag 1").text() == "Plague ships"


def test_in_the_smallest_window_the_isles_have_one_line_of_parts_and_their_own_foes(playing):
    player = playing("sundered_isles")
    player.window.resize(1024, 640)
    player.open_tab("World")
    player.click("World: Bestiary")
    assert player.find("World: Flags").y() == player.find("World: Pages").y()
    assert not player.sees("Chiton")
    player.click("Fight The Kraken", at=(0.95, 0.5))
    assert [track.name for track in player.state.tracks_of(player.state.character)] == ["The Kraken"]


def test_in_the_smallest_window_a_long_name_leaves_a_foes_buttons_in_view(playing):
    player = playing()
    player.window.resize(1024, 640)
    player.open_tab("World")
    player.click("World: Bestiary")
    fight = player.find("Fight Chiton")
    assert fight.visibleRegion().boundingRect().width() == fight.width()

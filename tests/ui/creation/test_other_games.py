"""Choosing Starforged or Sundered Isles, and their guides."""

import random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits import characters
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.look import theme
from tests.ui.driving import Player


def begin(launch, game):
    player = Player(launch())
    player.click(game)
    player.click("New character")
    player.window.controller.game.dice = RandomDice(random.Random(4))
    return player


def held(player):
    return [asset.id.rpartition("/")[2] for asset in player.state.character.assets]


def test_from_the_welcome_page_to_a_first_vow_in_the_forge(launch):
    player = begin(launch, "Starforged")
    assert theme.colours() is game_extension("starforged").theme.light
    player.click("Roll all")
    player.click("Next")
    player.click("Hacker")
    player.click("Far Trader")
    player.click("Next")
    player.type("Find my brother")
    player.type("Born in a lifeboat.", into="Your backstory")
    player.click("Roll: Your backstory")
    player.click("Roll: Your backstory")
    player.click("Next")
    player.click("Roll: Your ship's story")
    player.type("Petrel\n", into="Your ship's name")
    player.click("Take Sensor Array")
    player.click("Next")
    player.click("Set wits to 3")
    player.click("Next")
    player.type("Ada Voss")
    player.click("Roll a callsign")
    player.click("Step: Sector")
    player.click("Outlands")
    player.click("Next")
    player.type("Oke")
    player.type("Smuggler", into="Their role")
    player.click("Next")
    player.click("Roll an idea")
    player.click("Swear it")

    state = player.state
    assert held(player) == ["navigator", "trader", "starship", "sensor_array"]
    assert state.character.name.startswith("Ada “")
    assert state.character.name.endswith("” Voss")
    own, _rolled = state.character.notes.splitlines()
    assert (own, state.campaign.region, len(state.all(Map))) == ("Born in a lifeboat.", "outlands", 1)
    tracks = {each.name: (each.rank, each.connection.roles) for each in state.all(Track).values()}
    assert tracks == {"Find my brother": ("epic", ()), "Oke": ("dangerous", ("Smuggler",))}
    assert page_named(state, "Petrel").notes
    assert state.play.moves[0].move.endswith("swear_an_iron_vow")


def test_the_isles_begin_with_a_realm_and_factions_and_their_colours_follow_the_rules(launch):
    player = begin(launch, "Sundered Isles")
    player.click("The Skyfaring Realm")
    player.click("A ledger of treasure*")
    assert player.find("A ledger of treasure*").isChecked()
    player.open_tab("Ledger")
    player.click("Step: Powers")
    player.click("Roll one of each")
    assert sum(text.startswith("Strike out") for text in player.texts()) == 3
    player.click("Step: Ship")
    player.click("Kind of ship Large Sailing Ship")
    assert held(player) == ["large_sailing_ship"]
    player.click("Step: Realm")
    assert theme.colours() is game_extension("sundered_isles").theme.light
    player.menu("Play", "Rules", "Sundered Isles")
    assert theme.colours() is game_extension("starforged").theme.light
    assert player.sees("What is true of the Forge?")
    player.menu("File", "New campaign of", "Ironsworn")
    assert (player.state.campaign.ruleset, theme.colours()) == ("classic", theme.LIGHT)


def test_keys_after_a_switch_to_an_unfinished_guide_rename_nobody(player):
    ysolde = player.state.character.id
    player.menu("Character", "Add a character with the guide")
    player.type("Kira")
    player.window.controller.perform(characters.switch_character, ysolde)
    player.menu("Character", "Kira")
    player.type("and then we ran")
    assert (player.find("Your name").text(), player.sees("Who are you?")) == ("Kira", True)


@pytest.mark.parametrize("key", ["starforged", "sundered_isles"])
def test_each_character_has_scenery_of_their_own_which_takes_little_ink_on_paper(qapp, key):
    game = game_extension(key)

    def view(seed, colours):
        image = QImage(480, 96, QImage.Format.Format_RGB32)
        image.fill(colours.sheet)
        with QPainter(image) as painter:
            game.paint_scenery(painter, QRectF(image.rect()), seed, colours)
        return image

    assert view("Ines", game.theme.dark) == view("Ines", game.theme.dark) != view("Oke", game.theme.dark)
    paper = view("Ines", theme.PAPER)
    ink = sum(1 - paper.pixelColor(x, y).lightnessF() for x in range(480) for y in range(96))
    assert 0.005 < ink / (480 * 96) < 0.1

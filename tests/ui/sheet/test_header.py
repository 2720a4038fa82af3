"""The top of the sheet: the name before the scenery, and the allies."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage, QRegion
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.play import Fight
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import characters, sheet
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.look import theme
from tests.ui.driving import settle


def add_allies(player, *names):
    perform, showing = player.window.controller.perform, player.state.character.id
    for name in names:
        perform(characters.add_character)
        perform(characters.rename_character, name)
    perform(characters.switch_character, showing)


def test_a_click_or_enter_on_an_ally_turns_to_their_sheet(player):
    add_allies(player, "Hakon")
    player.click("Hakon: momentum +2, health 5, spirit 5")
    assert player.find("Character name").text() == "Hakon"
    player.tab_to("Ysolde of Greyfen: momentum +7, health 4, spirit 0")
    player.press("Return")
    assert (player.state.character.name, player.focus[:6]) == ("Ysolde of Greyfen", "Hakon:")


def test_a_retired_character_is_no_ally(player):
    add_allies(player, "Hakon")
    player.click("Hakon: *")
    player.menu("Character", "Retire Hakon")
    assert player.sees("Retired")
    player.click("Ysolde of Greyfen: *")
    assert not player.sees("Hakon:")


def test_in_a_fight_a_chip_says_who_has_the_initiative(player):
    def start_a_fight(scene):
        foe = scene.put(Track(name="Raider", kind=TrackKind.FOE, rank=Rank.DANGEROUS))
        held = {each.id: each.name == "Hakon" for each in scene.characters if each.name != "Bran"}
        scene.put(scene.play.replace(fight=Fight(foes=[foe.id], initiative=held)))
        return "Fight"

    add_allies(player, "Hakon", "Kira", "Bran")
    player.window.controller.perform(start_a_fight)
    endings = [
        player.find(f"{name}: *").accessibleName().split(", ")[-1] for name in ("Hakon", "Kira", "Bran")
    ]
    assert endings == ["has the initiative", "lacks the initiative", "spirit 5"]


def test_four_allies_and_the_rails_are_whole_at_every_size(player):
    add_allies(player, *(names := ("Hakon", "Kira", "Hild", "Bran")))
    for size in ((1920, 1080), (1024, 640), (1280, 800)):
        player.window.resize(*size)
        for name in (*(f"{each}: *" for each in names), "Momentum", "Supply"):
            control = player.find(name)
            assert control.visibleRegion().boundingRect() == control.rect(), (name, size)


def test_the_name_is_whole_where_the_sheet_is_squeezed(player):
    add_allies(player, "Hakon", "Kira")
    player.window.resize(1280, 480)
    assert not player.find("Character name").is_cut_short


def luminance(colour):
    def linear(share):
        return share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4

    return sum(
        part * linear(share) for part, share in zip((0.2126, 0.7152, 0.0722), colour.getRgbF(), strict=False)
    )


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
@pytest.mark.parametrize("words", ["Ysolde of Greyfen", "Ysolde Bell-Bearer, Last of the Circle " * 2])
def test_the_name_and_the_description_can_be_read_against_the_scenery(player, monkeypatch, colours, words):
    monkeypatch.setattr(theme, "_current", [colours])
    player.window.controller.perform(characters.rename_character, words)
    player.window.controller.perform(sheet.set_text, "description", words * 2)
    settle()
    header = player.window.campaign_view.sheet.header
    backdrop = QImage(header.size(), QImage.Format.Format_RGB32)
    backdrop.fill(colours.sheet)
    header.render(backdrop, QPoint(), QRegion(), QWidget.RenderFlag(0))
    assert len({backdrop.pixel(x, 60) for x in range(header.width())}) > 10, "there is no scenery"
    for name, least in (("Character name", 3), ("Description", 4.5)):  # WCAG's, for large type and small
        field = player.find(name)
        width = min(field.width(), field.fontMetrics().horizontalAdvance(field.text()))
        area = QRect(field.x(), field.y(), width, field.height())
        behind = {
            backdrop.pixel(x, y): backdrop.pixelColor(x, y)
            for x in range(area.left(), area.right(), 3)
            for y in range(area.top(), area.bottom(), 3)
        }
        pairs = (sorted((luminance(each), luminance(colours.ink))) for each in behind.values())
        assert min((light + 0.05) / (dark + 0.05) for dark, light in pairs) >= least

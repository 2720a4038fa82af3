import pytest
from PySide6.QtCore import QSizeF

from ironsworn_desktop.engine.assets.held import Held, fresh
from ironsworn_desktop.engine.edits import assets, sheet
from ironsworn_desktop.ui.assets.browser import AssetBrowser
from ironsworn_desktop.ui.look.paint.asset_card import CardFace, CardStyle
from ironsworn_desktop.ui.look.theme import PAPER
from tests.ui.driving import Player

HAWK = "asset:classic/companion/hawk"


@pytest.fixture
def browser(controller, qtbot):
    browser = AssetBrowser(controller, buying=False)
    browser.controller = controller
    qtbot.addWidget(browser)
    browser.resize(400, 300)
    with qtbot.waitActive(browser):
        browser.show()
        browser.activateWindow()
    return browser


def names(browser):
    return [listed.card.name for listed in browser.list.items]


def test_a_search_ignores_case_and_accents_and_puts_names_before_text(browser):
    assert len(names(browser)) == 78
    Player(browser).type("HÖRSE", into="Search the assets")
    assert names(browser)[0] == "Horse"
    assert "Rider" in names(browser)
    assert "Archer" not in names(browser)


def test_a_category_lists_its_cards_and_says_which_are_held(browser):
    Player(browser).click("Category Companion")
    assert len(names(browser)) == 10
    assert [listed.card.name for listed in browser.list.items if listed.is_held] == ["Hound"]


def test_a_search_that_finds_nothing_says_so(browser):
    player = Player(browser)
    player.type("zzz\n\n", into="Search the assets")
    assert player.sees("No card has those words.")


def test_a_card_is_read_taken_filled_in_and_put_back_in_the_smallest_room(browser):
    player = Player(browser)
    player.type("hawk\n\n", into="Search the assets")
    assert "aloft" in player.find("Hawk card").accessibleDescription()
    assert not player.sees("Buy with XP")
    player.click("Take this card")
    assert player.sees("Mark one ability to begin with.")
    player.type("Skree", into="Name of Hawk")
    player.click("Hawk: Fierce")
    hawk = player.state.character.assets[-1]
    assert (hawk.id, hawk.options, hawk.abilities) == (HAWK, {"name": "Skree"}, (False, True, False))
    assert player.state.character.experience.unspent == 3
    player.click("Put it back")
    assert HAWK not in [asset.id for asset in player.state.character.assets]
    player.press("Esc")
    assert player.focus == "Asset cards"
    assert browser.size().toTuple() == (400, 300)


def test_what_the_sheet_plainly_lacks_is_hinted_until_it_is_there(browser, controller):
    def lacks():
        return {listed.card.name: listed.unmet for listed in browser.list.items if listed.unmet}

    assert lacks() == {
        "Battle-Scarred": "You are not maimed.",
        "Shadow-Kin": "You are not corrupted.",
        "Rider": "You have no horse.",
    }
    controller.perform(sheet.set_debility, "maimed", marked=True)
    controller.perform(assets.add_asset, "asset:classic/companion/horse")
    assert list(lacks()) == ["Shadow-Kin"]


def test_every_card_fits_poker_size_on_paper_in_type_that_can_be_read(controller):
    poker, style = QSizeF(300, 420), CardStyle(PAPER, controller.game.ruleset.words, text_size=11)
    for card in controller.game.ruleset.library.assets.values():
        assert CardFace(Held(fresh(card), card), poker, style).height == 420, card.name


def test_enter_opens_the_only_card_found_and_a_companion_says_when_to_fill_it_in(browser):
    player = Player(browser)
    player.type("mammoth\n", into="Search the assets")
    assert player.sees("Take the card first, then fill it in.")
    player.click("Take this card")
    assert player.sees("Mark one ability to begin with.")

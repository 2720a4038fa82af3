"""The world's pages and the move card in a game that is not classic."""

import pytest

from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits.pages import add_page
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.move_card.slot import CardSlot
from ironsworn_desktop.ui.world.page import PageView
from tests.engine.rulesets.skyfarers import BOARD
from tests.ui.driving import Player
from tests.ui.rulesets.test_another_game_on_the_sheet import CLASSIC, aloft  # noqa: F401 - a fixture


@pytest.fixture
def controller(aloft):  # noqa: F811
    return Controller(aloft)


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    widget.resize(500, 500)
    widget.show()
    return Player(widget)


def test_a_page_is_tied_to_vows_and_knows_no_bonds(controller, qtbot):
    controller.perform(add_page, PageKind.PERSON, "Kit")
    (page,) = controller.state.all(Page).values()
    player = shown(qtbot, PageView(controller, page, print))
    assert player.sees("Vows")
    assert not CLASSIC.findall(" ".join(player.texts()))


def test_a_new_track_takes_the_games_word_and_neither_harm_nor_packs(controller, qtbot):
    player = shown(qtbot, CardSlot(controller))
    controller.perform(setting_up.start, BOARD)
    player.click("New…")
    assert player.sees("Name the prize")
    assert player.sees("Dangerous: each mark is 2 boxes.")
    assert not player.sees("How many?")
    assert not CLASSIC.findall(" ".join(player.texts()))

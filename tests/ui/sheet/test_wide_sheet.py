import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.engine.edits import assets
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.sheet.pane import SheetPane
from ironsworn_desktop.ui.targets import AssetTarget, SheetTabTarget
from tests.ui import walk
from tests.ui.driving import Player, settle
from tests.ui.options import clipping

WIDE, LAPTOP = (1920, 1080), (1280, 800)
SECTIONS = ("Free the valley", "Hound card", "Bonds", "XP 3 unspent*", "Notes", "Gear")


def resize(player, size):
    player.window.resize(*size)
    QTest.qWait(1)
    settle()


def in_view(player, name):
    return not player.find(name).visibleRegion().isEmpty()


@pytest.fixture
def player(player):
    resize(player, WIDE)
    return player


def test_the_whole_character_is_in_view_without_tabs_or_chips(player):
    assert all(in_view(player, name) for name in (*SECTIONS, "Archer card", "Bond with Greyfen"))
    assert not player.sees("Parts of the sheet")
    assert not player.sees("See the card of")
    resize(player, LAPTOP)
    assert player.sees("Parts of the sheet")
    assert player.sees("See the card of Archer")
    assert not player.sees("Hound card")


@pytest.mark.parametrize(
    ("opener", "field"), [("", "Gear"), ("Add a bond", "New bond"), ("Unfold Hound", "Name of Hound")]
)
def test_typing_goes_on_where_it_was_as_the_sheet_narrows_and_widens(player, opener, field):
    if opener:
        player.click(opener)
    player.type("ac", into=field)
    player.press("Left")
    resize(player, LAPTOP)
    player.type("b")
    resize(player, WIDE)
    player.type("!")
    assert player.find(field).text().endswith("ab!c")


def test_many_cards_scroll_and_leave_the_rest_in_place(player):
    controller = player.window.controller
    before = [
        player.find(name).mapTo(player.window, player.find(name).rect().center())
        for name in ("Wounded", "Bonds")
    ]
    for card in list(controller.game.ruleset.library.assets)[-9:]:
        controller.perform(assets.add_asset, card)
    after = [
        player.find(name).mapTo(player.window, player.find(name).rect().center())
        for name in ("Wounded", "Bonds")
    ]
    assert after == before
    assert not in_view(player, "Hound card")
    controller.go_to(AssetTarget("asset:classic/companion/hound"))
    assert in_view(player, "Fold Hound")


def test_a_card_that_lights_up_out_of_sight_is_scrolled_to(player):
    player.click("Unfold Hound")
    player.click("Unfold Wayfinder")
    head = player.find("Unfold Archer")
    assert head.visibleRegion().boundingRect().height() < head.height() / 2
    begin_move(player.window.controller, "move:classic/adventure/resupply")
    settle()
    assert head.visibleRegion().boundingRect() == head.rect()


def test_every_control_is_named_reached_in_order_and_unclipped(player):
    player.click("Unfold Hound")
    window = player.window
    assert list(walk.faults(window, set())) == []
    assert set(clipping.faults(window, window)) <= {"MainWindow '' is larger than the screen"}


def test_a_wide_sheet_that_is_low_keeps_its_tabs(player):
    resize(player, (1920, 640))
    assert player.sees("Parts of the sheet")


def test_the_browser_has_the_whole_sheet_until_a_card_is_taken(player):
    player.click("Add an asset")
    assert not player.sees("Free the valley")
    player.type("slinger")
    player.click("Add for free")
    assert in_view(player, "Fold Slinger")
    assert in_view(player, "Free the valley")


@pytest.mark.parametrize("button", ["Add an asset", "Make a card of your own"])
def test_going_to_another_section_puts_the_browser_or_the_editor_away(player, button):
    player.click(button)
    assert not player.sees("Gear")
    player.window.controller.go_to(SheetTabTarget("notes"))
    assert in_view(player, "Gear")
    assert player.sees("Hound card")
    assert not player.sees("Ability 1: text")


def test_undoing_a_card_that_is_being_written_gives_the_sheet_back(player):
    player.click("Make a card of your own")
    player.window.controller.undo()
    assert in_view(player, "Gear")


def test_the_palettes_tab_command_takes_the_focus_to_the_section(player):
    player.press("Ctrl+K")
    player.type("notes\n")
    assert player.focus == "Notes"


def test_a_card_is_lit_while_it_can_act_on_the_open_move(player):
    begin_move(player.window.controller, "move:classic/adventure/gather_information")
    lit = [text.split()[0] for text in player.texts() if text.endswith("which can act on this move")]
    assert lit == ["Hound", "Wayfinder"]
    player.window.controller.undo()
    assert not player.sees("can act on this move")


def test_bonds_are_links_that_can_be_added_to_and_edited(player):
    player.click("Add a bond")
    player.type("Kira <b>\n")
    player.click("Remove the bond with Greyfen")
    player.click("Done with bonds")
    assert not player.sees("Bond with Greyfen")
    player.click("Bond with Kira <b>")
    assert player.sees("Kira <b>", player.window.campaign_view.play)


def test_experience_is_spent_by_advance_and_set_by_hand_within_the_window(player):
    player.click("XP 3 unspent*")
    popup = player.find("History of experience").window()
    assert player.window.geometry().contains(popup.geometry())
    player.press("Up", "Return")
    player.find("XP 4 unspent*")
    player.click("Advance", within=player.window.campaign_view.sheet)
    assert player.state.play.moves[0].move.endswith("/advance")


def test_nothing_jumps_when_the_cards_follow_the_first_frame(controller, qtbot):
    def places():
        named = (each for each in sheet.findChildren(QWidget) if each.isVisible() and each.accessibleName())
        return {each.accessibleName(): QRect(each.mapTo(sheet, QPoint()), each.size()) for each in named}

    class Watched(SheetPane):
        def paintEvent(self, event):
            frames.append(places())

    frames = []
    qtbot.addWidget(sheet := Watched(controller))
    sheet.resize(960, 1000)
    sheet.show()
    qtbot.waitUntil(lambda: Player(sheet).sees("Hound card"))
    assert {"Bonds", "Notes"} <= frames[0].keys()
    assert "Hound card" not in frames[0]
    assert {name: place for name, place in places().items() if name in frames[0]} == frames[0]

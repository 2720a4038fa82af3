"""The focus never lands by itself on a button that destroys."""

import re

from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit
from shiboken6 import delete

from ironsworn_desktop.campaign.world import Clock, Truth
from ironsworn_desktop.engine.edits import clocks, world
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.classic import bonds, ids
from ironsworn_desktop.ui.targets import WorldPartTarget
from ironsworn_desktop.ui.widgets.basic import Button, column, holding
from tests.ui.driving import names_of
from tests.ui.tour import tour

DESTROYS = re.compile("×|Delete|Remove|Discard|Give it up|Roll all again|Restore|Keep|Leave|Resolve by hand")


def settle_the_truths(player):
    player.roll_next(*[1] * 11)
    player.window.controller.perform(world.roll_all_truths)
    player.roll_next(*[100] * 11)
    return dict(player.state.all(Truth))


def test_space_on_the_settled_truths_changes_nothing(player):
    settled = settle_the_truths(player)
    player.open_tab("World")
    player.click("World: Truths")
    player.press("Space", "Return")
    assert (len(settled), dict(player.state.all(Truth))) == (11, settled)


def test_coming_back_to_a_tab_does_not_focus_the_button_last_used_there(player):
    settled = settle_the_truths(player)
    player.window.controller.go_to(WorldPartTarget("truths"))
    player.tab_to("Roll all again")
    player.open_tab("Journal")
    player.tab_to("Write in the journal")
    player.open_tab("World")
    player.press("Space")
    assert dict(player.state.all(Truth)) == settled


def test_a_second_space_deletes_no_second_clock(player):
    for name in ("Winter", "War", "Plague"):
        player.window.controller.perform(clocks.add_clock, name)
    player.window.controller.go_to(WorldPartTarget("clocks"))
    player.tab_to("Delete Winter")
    player.press("Space", "Space", "Tab")
    assert ({clock.name for clock in player.state.all(Clock).values()}, player.focus) == (
        {"War", "Plague"},
        "War",
    )


def test_a_second_space_removes_no_second_bond(player):
    player.window.controller.perform(bonds.add_bond, "Tova")
    others = list(player.state.character.bonds[1:])
    player.open_tab("Bonds")
    player.tab_to(
        next(
            each
            for each in player.window.campaign_view.sheet.findChildren(Button)
            if each.isVisible() and each.text() == "×"
        )
    )
    player.press("Space", "Space")
    assert list(player.state.character.bonds) == others != []


def test_a_second_space_answers_no_second_question(player):
    player.window.controller.perform(setting_up.start, ids.PAY_THE_PRICE)
    player.roll_next(88)
    player.tab_to("Roll on the table…")
    player.press("Space", "Space")
    assert (player.focus, player.sees("Pay the Price · 88")) == ("Move card", True)


def test_a_button_that_is_disabled_does_not_pass_the_focus_on(player):
    first, second = Button("Mark"), Button("Delete")
    row = holding(column(first, second))
    row.setParent(player.window)
    row.show()
    first.setFocus()
    first.setEnabled(False)
    assert QApplication.focusWidget() is player.window


def test_no_page_or_dialog_opens_on_a_button_that_destroys(player):
    settle_the_truths(player)
    player.window.controller.game.dice.values.clear()
    buttons = {
        stop: names_of(focused)
        for stop, top in tour(player.window)
        if isinstance(focused := top.focusWidget(), QAbstractButton)
    }
    assert buttons
    assert {stop: names for stop, names in buttons.items() if any(map(DESTROYS.match, names))} == {}


def test_tab_goes_on_when_the_field_that_was_left_has_since_been_deleted(player):
    field = QLineEdit(player.window)
    field.show()
    field.setFocus()
    field.clearFocus()
    delete(field)
    player.press("Tab")
    assert player.focus

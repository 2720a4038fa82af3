"""Keys as they come from French, Spanish and Russian keyboards."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.ui.widgets.keys import NATIVE_CODES
from tests.ui.driving import PLAIN, SHIFT, settle

CTRL = Qt.KeyboardModifier.ControlModifier


def press(place, text, modifiers=PLAIN):
    """`place` is what a US keyboard has on the key, and `text` what this one types."""
    code = NATIVE_CODES[place]
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), modifiers, code, code, 0, text)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    settle()


def compose(accent, letter):
    """The system joins the two only for a widget that says it takes such text."""
    focused, query = QApplication.focusWidget(), QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(focused, query)
    assert query.value(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(focused, QInputMethodEvent(accent, []))
    assert focused.hasFocus()
    commit = QInputMethodEvent()
    commit.setCommitString(letter)
    QApplication.sendEvent(focused, commit)


@pytest.mark.parametrize("focus", ["Move card", "Roll +edge (2)"])
def test_an_accented_letter_typed_at_the_card_reaches_the_journal(player, focus):
    player.click("Face Danger")
    player.tab_to(focus)
    compose("^", "Ê")
    player.type("tre")
    assert player.paragraph == "Être"


@pytest.mark.parametrize(("text", "modifiers"), [("é", PLAIN), ("2", SHIFT)])
def test_the_top_row_of_azerty_rolls_with_or_without_shift(player, text, modifiers):
    player.click("Face Danger")
    player.roll_next(6, 1, 2)
    press("2", text, modifiers)
    assert player.state.play.moves[0].using == "heart"


@pytest.mark.parametrize(
    ("place", "text", "modifiers"), [("0", "à", PLAIN), ("1", "!", SHIFT), ("L", "д", PLAIN)]
)
def test_a_key_that_picks_nothing_writes_in_the_journal(player, place, text, modifiers):
    player.click("Face Danger")
    press(place, text, modifiers)
    assert (player.paragraph, player.state.play.moves[0].roll) == (text, None)


def test_the_top_row_of_azerty_turns_a_die_and_sets_a_stat(player):
    player.roll_next(6, 1, 2)
    player.click("Edge 2")
    player.tab_to("Action die 6")
    press("4", "'")
    player.tab_to("Edge 2")
    press("3", '"')
    assert (player.state.play.moves[0].roll.action, player.state.character.stats["edge"]) == (4, 3)
    press("6", "-")
    assert player.state.character.stats["edge"] == 2


def test_ctrl_and_the_key_of_l_start_a_link_on_a_russian_keyboard(player):
    player.write("")
    press("L", "д", CTRL)
    assert player.paragraph == "[["


def test_ctrl_shortcuts_work_on_a_russian_keyboard(player):
    player.click("Face Danger")
    press("Z", "я", CTRL)
    assert player.state.play.moves == ()
    press("K", "л", CTRL)
    assert (player.focus, player.paragraph) == ("Palette", "")

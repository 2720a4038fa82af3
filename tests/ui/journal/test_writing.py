import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.ui.journal.delegate import menu_button_rect


def test_enter_writes_and_shift_enter_breaks_the_line(pane):
    assert pane.panel.blank.isVisible()
    pane.type("Snow")
    pane.press(Qt.Key_Return, Qt.ShiftModifier)
    pane.type("fell")
    pane.press(Qt.Key_Return)
    assert pane.saved() == pane.in_view() == ["Snow\nfell"]
    assert pane.composer.field.text() == ""
    assert not pane.panel.blank.isVisible()


def test_the_write_button_writes_but_not_blanks(pane, qtbot):
    pane.type("  ")
    pane.press(Qt.Key_Return)
    assert not pane.composer.button.isEnabled()
    pane.type("Snow")
    qtbot.mouseClick(pane.composer.button, Qt.LeftButton)
    assert pane.saved() == ["Snow"]


def test_undo_puts_written_text_back_in_the_composer(pane):
    pane.type("Snow")
    pane.press(Qt.Key_Return)
    pane.controller.undo()
    assert (pane.in_view(), pane.composer.field.text()) == ([], "Snow")
    pane.controller.undo()
    assert pane.composer.field.text() == ""


def test_unsent_text_outlives_the_window(open_pane):
    first = open_pane()
    first.type("Half a thou")
    first.close()
    assert open_pane().composer.field.text() == "Half a thou"


def test_the_composer_grows_to_show_what_wraps(pane, qtbot):
    QApplication.processEvents()
    one_line = pane.composer.height()
    pane.type("word " * 22)
    qtbot.waitUntil(lambda: pane.composer.height() > one_line + 20)
    assert pane.composer.field.verticalScrollBar().value() == 0


def test_an_edit_is_saved_as_it_is_typed_and_undone_as_one(pane, qtbot):
    pane.add("One", "Two")
    pane.click("One")
    qtbot.mouseDClick(pane.view.viewport(), Qt.LeftButton, pos=pane.rect_of("One").center())
    pane.type(" more")
    pane.controller.flush()
    assert pane.saved() == ["One more", "Two"]
    pane.type(" time")
    pane.press(Qt.Key_Return)
    assert pane.in_view() == ["One more time", "Two"]
    assert pane.view.hasFocus()
    pane.controller.undo()
    assert pane.in_view() == ["One", "Two"]


def test_an_entry_can_be_cleared_and_typed_anew(pane):
    pane.add("One", "Two")
    pane.click("One")
    pane.press(Qt.Key_F2)
    pane.press(Qt.Key_A, Qt.ControlModifier)
    pane.press(Qt.Key_Backspace)
    pane.controller.flush()
    assert pane.saved() == ["Two"]
    pane.type("First")
    pane.click("Two")
    assert pane.saved() == pane.in_view() == ["First", "Two"]
    assert pane.view.editing.field is None


@pytest.mark.parametrize(
    ("text", "modifier", "story"),
    [
        ("One", Qt.ShiftModifier, ["New", "One", "Two"]),
        ("One", Qt.ControlModifier, ["One", "New", "Two"]),
        ("Two", Qt.ControlModifier, ["One", "Two", "New"]),
    ],
)
def test_writing_between_entries(pane, text, modifier, story):
    pane.add("One", "Two")
    pane.click(text)
    pane.press(Qt.Key_Return, modifier)
    pane.type("New")
    pane.press(Qt.Key_Escape)
    assert pane.saved() == pane.in_view() == story


def test_an_insertion_left_blank_leaves_no_trace(pane):
    pane.add("One")
    pane.click("One")
    pane.press(Qt.Key_Return, Qt.ShiftModifier)
    pane.press(Qt.Key_Escape)
    assert (pane.in_view(), pane.game.undo_label) == (["One"], "Log")


def test_the_dots_open_a_menu_that_starts_a_chapter(pane, qtbot):
    pane.add("One", "Two")
    qtbot.mouseClick(pane.view.viewport(), Qt.LeftButton, pos=menu_button_rect(pane.rect_of("Two")).center())
    pane.pick("Start a chapter here")
    pane.type("Winter")
    pane.press(Qt.Key_Return)
    assert pane.saved() == ["One", "# Winter", "Two"]


def test_copy_delete_and_undo_by_keyboard(pane):
    pane.add("One", Entry(kind="oracle", text="Action", notes=("Guard (24)",)), "Two")
    pane.click("Two")
    pane.press(Qt.Key_Up)
    pane.press(Qt.Key_C, Qt.ControlModifier)
    assert QApplication.clipboard().text() == "Oracle: Action · Guard (24)"
    pane.press(Qt.Key_Delete)
    assert pane.saved() == pane.in_view() == ["One", "Two"]
    pane.controller.undo()
    assert pane.in_view() == ["One", "Action", "Two"]


def test_delete_spares_an_entry_that_is_out_of_sight(long_pane):
    long_pane.click("Day 299")
    long_pane.press(Qt.Key_PageUp)
    long_pane.press(Qt.Key_Delete)
    assert len(long_pane.saved()) == 300


def test_a_roll_closes_the_editor_and_lands_after_the_new_text(pane):
    pane.add("One")
    pane.click("One")
    pane.press(Qt.Key_Return, Qt.ControlModifier)
    pane.type("Two")
    pane.game.dice.values.extend([4, 2, 9])
    pane.controller.perform(rolling.start_and_roll, ACTION_ROLL, "edge")
    assert pane.view.editing.field is None
    assert [entry.kind for entry in pane.model.entries] == ["prose", "prose", "move"]
    assert pane.saved() == pane.in_view()


def test_a_move_takes_a_note_once_it_is_finished(pane, qtbot):
    pane.game.dice.values.extend([4, 2, 9])
    pane.controller.perform(rolling.start_and_roll, ACTION_ROLL, "edge")
    pane.click(pane.saved()[0])
    with qtbot.waitSignal(pane.controller.hinted, timeout=0):
        pane.press(Qt.Key_Return)
    pane.controller.perform(resolving.accept)
    pane.press(Qt.Key_Return)
    pane.press(Qt.Key_Return, Qt.ShiftModifier)
    pane.type("The plank held")
    pane.press(Qt.Key_Return)
    (entry,) = pane.game.file.journal
    assert (entry.notes[-1], entry.roll.challenge) == ("The plank held", (2, 9))

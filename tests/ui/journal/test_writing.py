import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.ui.journal.delegate import menu_button_rect


def test_enter_writes_and_shift_enter_breaks_the_line(desk):
    assert desk.panel.blank.isVisible()
    desk.type("Snow")
    desk.press(Qt.Key_Return, Qt.ShiftModifier)
    desk.type("fell")
    desk.press(Qt.Key_Return)
    assert desk.saved() == desk.in_view() == ["Snow\nfell"]
    assert desk.composer.field.text() == ""
    assert not desk.panel.blank.isVisible()


def test_the_write_button_writes_but_not_blanks(desk, qtbot):
    desk.type("  ")
    desk.press(Qt.Key_Return)
    assert not desk.composer.button.isEnabled()
    desk.type("Snow")
    qtbot.mouseClick(desk.composer.button, Qt.LeftButton)
    assert desk.saved() == ["Snow"]


def test_undo_puts_written_text_back_in_the_composer(desk):
    desk.type("Snow")
    desk.press(Qt.Key_Return)
    desk.controller.undo()
    assert (desk.in_view(), desk.composer.field.text()) == ([], "Snow")
    desk.controller.undo()
    assert desk.composer.field.text() == ""


def test_unsent_text_outlives_the_window(open_desk):
    first = open_desk()
    first.type("Half a thou")
    first.close()
    assert open_desk().composer.field.text() == "Half a thou"


def test_the_composer_grows_to_show_what_wraps(desk, qtbot):
    QApplication.processEvents()
    one_line = desk.composer.height()
    desk.type("word " * 22)
    qtbot.waitUntil(lambda: desk.composer.height() > one_line + 20)
    assert desk.composer.field.verticalScrollBar().value() == 0


def test_an_edit_is_saved_as_it_is_typed_and_undone_as_one(desk, qtbot):
    desk.add("One", "Two")
    desk.click("One")
    qtbot.mouseDClick(desk.view.viewport(), Qt.LeftButton, pos=desk.rect_of("One").center())
    desk.type(" more")
    desk.controller.flush()
    assert desk.saved() == ["One more", "Two"]
    desk.type(" time")
    desk.press(Qt.Key_Return)
    assert desk.in_view() == ["One more time", "Two"]
    assert desk.view.hasFocus()
    desk.controller.undo()
    assert desk.in_view() == ["One", "Two"]


def test_an_entry_can_be_cleared_and_typed_anew(desk):
    desk.add("One", "Two")
    desk.click("One")
    desk.press(Qt.Key_F2)
    desk.press(Qt.Key_A, Qt.ControlModifier)
    desk.press(Qt.Key_Backspace)
    desk.controller.flush()
    assert desk.saved() == ["Two"]
    desk.type("First")
    desk.click("Two")
    assert desk.saved() == desk.in_view() == ["First", "Two"]
    assert desk.view.editing.field is None


@pytest.mark.parametrize(
    ("text", "modifier", "story"),
    [
        ("One", Qt.ShiftModifier, ["New", "One", "Two"]),
        ("One", Qt.ControlModifier, ["One", "New", "Two"]),
        ("Two", Qt.ControlModifier, ["One", "Two", "New"]),
    ],
)
def test_writing_between_entries(desk, text, modifier, story):
    desk.add("One", "Two")
    desk.click(text)
    desk.press(Qt.Key_Return, modifier)
    desk.type("New")
    desk.press(Qt.Key_Escape)
    assert desk.saved() == desk.in_view() == story


def test_an_insertion_left_blank_leaves_no_trace(desk):
    desk.add("One")
    desk.click("One")
    desk.press(Qt.Key_Return, Qt.ShiftModifier)
    desk.press(Qt.Key_Escape)
    assert (desk.in_view(), desk.game.undo_label) == (["One"], "Log")


def test_the_dots_open_a_menu_that_starts_a_chapter(desk, qtbot):
    desk.add("One", "Two")
    qtbot.mouseClick(desk.view.viewport(), Qt.LeftButton, pos=menu_button_rect(desk.rect_of("Two")).center())
    desk.pick("Start a chapter here")
    desk.type("Winter")
    desk.press(Qt.Key_Return)
    assert desk.saved() == ["One", "# Winter", "Two"]


def test_copy_delete_and_undo_by_keyboard(desk):
    desk.add("One", Entry(kind="oracle", text="Action", notes=("Guard (24)",)), "Two")
    desk.click("Two")
    desk.press(Qt.Key_Up)
    desk.press(Qt.Key_C, Qt.ControlModifier)
    assert QApplication.clipboard().text() == "Oracle: Action · Guard (24)"
    desk.press(Qt.Key_Delete)
    assert desk.saved() == desk.in_view() == ["One", "Two"]
    desk.controller.undo()
    assert desk.in_view() == ["One", "Action", "Two"]


def test_delete_spares_an_entry_that_is_out_of_sight(long_desk):
    long_desk.click("Day 299")
    long_desk.press(Qt.Key_PageUp)
    long_desk.press(Qt.Key_Delete)
    assert len(long_desk.saved()) == 300


def test_a_roll_closes_the_editor_and_lands_after_the_new_text(desk):
    desk.add("One")
    desk.click("One")
    desk.press(Qt.Key_Return, Qt.ControlModifier)
    desk.type("Two")
    desk.game.dice.values.extend([4, 2, 9])
    desk.controller.perform(rolling.start_and_roll, ACTION_ROLL, "edge")
    assert desk.view.editing.field is None
    assert [entry.kind for entry in desk.model.entries] == ["prose", "prose", "move"]
    assert desk.saved() == desk.in_view()


def test_a_move_takes_a_note_once_it_is_finished(desk, qtbot):
    desk.game.dice.values.extend([4, 2, 9])
    desk.controller.perform(rolling.start_and_roll, ACTION_ROLL, "edge")
    desk.click(desk.saved()[0])
    with qtbot.waitSignal(desk.controller.hinted, timeout=0):
        desk.press(Qt.Key_Return)
    desk.controller.perform(resolving.accept)
    desk.press(Qt.Key_Return)
    desk.press(Qt.Key_Return, Qt.ShiftModifier)
    desk.type("The plank held")
    desk.press(Qt.Key_Return)
    (entry,) = desk.game.file.journal
    assert (entry.notes[-1], entry.roll.challenge) == ("The plank held", (2, 9))

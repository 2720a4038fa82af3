import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits.pages import add_page
from ironsworn_desktop.ui.look import style, theme
from tests.ui.prose.writing import hidden, select, styled, write


def claims(field, key):
    event = QKeyEvent(QEvent.Type.ShortcutOverride, key, Qt.KeyboardModifier.ControlModifier)
    event.ignore()
    QApplication.sendEvent(field, event)
    return event.isAccepted()


def test_markers_show_only_in_the_paragraph_that_is_being_written(field):
    write(field, "A *cold* night", "<Return>", "A **long** road")
    assert field.text() == "A *cold* night\n\nA **long** road"
    assert hidden(field) == ["*", "*"]
    write(field, "<Up>")
    assert hidden(field) == ["**", "**"]
    write(field, "<Tab>")
    assert hidden(field) == ["*", "*", "**", "**"]


def test_styles_fall_on_the_right_letters_after_an_emoji(field):
    field.set_text("🐺🐺 the *wolf* waits")
    assert styled(field, lambda look: look.fontItalic()) == ["*", "wolf", "*"]


def test_neither_loading_nor_moving_about_is_an_edit(field):
    edits = []
    field.edited.connect(lambda: edits.append(field.text()))
    field.set_text("*One*\r\n\n\n\u00a0**Two**\n")
    write(field, "<Down>", "<Down>", "<Ctrl+End>", "<Tab>")
    assert (edits, field.can_undo(), field.text()) == ([], False, "*One*\r\n\n\n\u00a0**Two**\n")


def test_undo_takes_back_a_word_at_a_time_and_then_leaves_the_key_to_the_campaign(field):
    write(field, "The *cairn* road")
    seen = []
    while claims(field, Qt.Key.Key_Z):
        write(field, "<Ctrl+Z>")
        seen.append(field.text())
    assert seen == ["The *cairn* ", "The ", ""]
    write(field, "<Ctrl+Shift+Z>")
    assert field.text() == "The "


def test_after_an_action_undo_means_that_action(field, controller):
    write(field, "Words")
    controller.perform(add_page, PageKind.NOTE, "Ford")
    assert not claims(field, Qt.Key.Key_Z)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (("a ", "<Ctrl+B>", "bold", "<Ctrl+B>", " move"), "a **bold** move"),
        (("a ", "<Ctrl+I>", "slow one ", "<Ctrl+I>", "too"), "a *slow one* too"),
        (("a ", "<Ctrl+B>", "<Ctrl+B>", "b"), "a b"),
        (("a ", "<Ctrl+B>", "<Ctrl+I>", "both", "<Ctrl+I>", "<Ctrl+B>", " b"), "a ***both*** b"),
        (("a word", "<Left>", "<Ctrl+B>"), "a **word**"),
        (("a word", "<Left>", "<Ctrl+B>", "<Ctrl+B>"), "a word"),
        (("<Ctrl+I>", "Alone", "<Return>", "Next"), "*Alone*\n\nNext"),
        (("- rope", "<Return>", "axe", "<Return>", "<Return>", "Then"), "- rope\n- axe\n\nThen"),
        (("9. rope", "<Return>", "axe"), "9. rope\n10. axe"),
        (("* * *", "<Return>", "Dawn"), "* * *\n\nDawn"),
        (("one", "<Shift+Return>", "two"), "one\ntwo"),
    ],
)
def test_the_keys_write_the_markers(field, keys, text):
    write(field, *keys)
    assert field.text() == text


@pytest.mark.parametrize(
    ("before", "words", "after"),
    [
        ("the old road", "old ", "the **old** road"),
        ("the longhall", "hall", "the **longhall**"),
        ("the **old** road", "old", "the old road"),
        ("the __old__ road", "old", "the old road"),
        ("**the old road**", "old", "**the** old **road**"),
        ("the **old** road", "the **old** road", "**the old road**"),
        ("the *old* road", "old", "the ***old*** road"),
        ("see [[Old Hild]]", "Hild", "see **[[Old Hild]]**"),
    ],
)
def test_bold_goes_on_and_off_a_selection_in_one_step(field, before, words, after):
    field.set_text(before)
    select(field, words)
    write(field, "<Ctrl+B>")
    assert field.text() == after
    write(field, "<Ctrl+Z>")
    assert field.text() == before


def test_each_selected_line_gets_its_own_markers_and_loses_them_again(field):
    field.set_text("# Night\n\n- rope\n- axe")
    write(field, "<Ctrl+A>", "<Ctrl+I>")
    assert field.text() == "# *Night*\n\n- *rope*\n- *axe*"
    write(field, "<Ctrl+I>")
    assert field.text() == "# Night\n\n- rope\n- axe"


def test_an_input_methods_text_counts_once_it_is_committed(field):
    write(field, "*caf*", "<Left>")
    QApplication.sendEvent(field, QInputMethodEvent("´", []))
    assert (field.text(), field.textCursor().block().layout().preeditAreaText()) == ("*caf*", "´")
    (commit := QInputMethodEvent()).setCommitString("é")
    QApplication.sendEvent(field, commit)
    assert styled(field, lambda look: look.fontItalic()) == ["*", "café", "*"]


def test_a_right_to_left_paragraph_starts_at_the_right(field):
    field.set_text("*שלום* עולם\n\nHello")
    lefts = [field.cursorRect(QTextCursor(field.document().findBlockByNumber(n))).x() for n in (0, 1)]
    assert lefts[0] > field.width() - 20 > 20 > lefts[1]


def test_links_take_the_new_themes_colour(field, controller, qapp):
    controller.perform(add_page, PageKind.PLACE, "Ford")
    field.set_text("[[Ford]]")
    style.apply_theme(qapp, theme.DARK)
    try:
        assert styled(field, lambda look: look.foreground().color() == theme.DARK.accent) == ["Ford"]
    finally:
        style.apply_theme(qapp, theme.LIGHT)

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.game import Game
from ironsworn_desktop.ui.preferences import Switch


def test_enter_starts_a_paragraph_and_shift_enter_breaks_the_line(writer):
    assert writer.page.painting.prompt() == "Your saga starts here. What happens?"
    writer.type("Snow")
    writer.press("Shift+Return")
    writer.type("fell.\n\n\nDawn.\n")
    assert writer.saved() == ["Snow\nfell.", "Dawn."]
    assert (writer.shown()[1:], writer.page.painting.prompt()) == (["Dawn.", ""], "What happens next?")


def test_a_paragraph_is_split_joined_and_typed_in_where_it_is_clicked(writer):
    writer.add("One two", "Three")
    writer.click_in("One two", 4)
    writer.type("\nand ")
    assert writer.saved() == ["One ", "and two", "Three"]
    writer.press("End", "Del")
    assert writer.saved() == ["One ", "and twoThree"]
    writer.press("Home", "Backspace")
    assert writer.saved() == ["One and twoThree"]


def test_an_emptied_paragraph_leaves_the_journal_and_returns_to_its_place(writer):
    writer.add("One", "Two")
    writer.click_in("One")
    writer.press("Ctrl+A", "Backspace")
    assert writer.saved() == ["Two"]
    writer.type("First")
    assert writer.saved() == ["First", "Two"]


def test_a_pasted_text_is_an_entry_for_each_paragraph_and_one_step(writer):
    writer.add("One", "Four")
    writer.click_in("One")
    QApplication.clipboard().setText(" and\n\nTwo more\n\nThree")
    writer.press("Ctrl+V")
    assert writer.saved() == ["One and", "Two more", "Three", "Four"]
    writer.press("Ctrl+Z")
    assert writer.saved() == ["One", "Four"]


@pytest.mark.parametrize(
    "text", ["# Winter\n\nIt came early.\n\n- a\n- b", "a\r\nb\u2029c\u00a0d ", "🔥 שלום"]
)
def test_an_old_entry_is_one_block_and_stays_as_it_is_until_it_is_edited(open_page, game, text):
    game.perform(lambda scene: scene.log(Entry(text=text)) and "Log")
    writer = open_page()
    writer.press("Up", "Left", "Ctrl+End")
    writer.type("Next")
    assert (writer.saved(), len(writer.shown())) == ([text, "Next"], 2)


def test_undo_takes_back_words_and_then_steps_in_order_and_redo_returns_them(writer):
    writer.type("Snow fell hard.\nI ran")
    writer.ask()
    writer.type("Too late")
    stories = [writer.saved()]
    while writer.game.undo_label:
        writer.press("Ctrl+Z")
        stories.append(writer.saved())
        assert [text for text in writer.shown() if text] == stories[-1]
    assert ["|".join(story) for story in stories] == [
        *("Snow fell hard.|I ran|Action|Too late", "Snow fell hard.|I ran|Action|Too "),
        *("Snow fell hard.|I ran|Action", "Snow fell hard.|I ran", "Snow fell hard.|I "),
        *("Snow fell hard.", "Snow fell ", "Snow ", ""),
    ]
    for story in reversed(stories[:-1]):
        writer.press("Ctrl+Shift+Z")
        assert writer.saved() == story
    assert len(list(writer.game.file.history.steps(undone=False))) == 4


def test_typing_goes_on_where_undo_left_off(writer):
    writer.add("One three")
    writer.click_in("One three", 4)
    writer.type("or even two ")
    writer.press("Ctrl+End", "Ctrl+Z", "Ctrl+Z")
    writer.type("two or ")
    assert writer.saved() == ["One or two or three"]


def test_a_paragraph_is_one_step_however_many_pauses_and_slips_it_took(writer):
    for word in range(30):
        writer.type(f"word{word}x")
        writer.press("Backspace")
        writer.type(" ")
        writer.controller.flush()
    assert len(list(writer.game.file.history.steps(undone=False))) == 1


def test_undo_brings_back_words_that_backspace_ran_over(writer):
    writer.type("Keep these words ")
    writer.press(*["Backspace"] * 12)
    writer.press("Ctrl+Z")
    assert writer.saved() == ["Keep these words "]


def test_a_kill_loses_only_the_words_since_the_last_pause(writer, qtbot, tmp_path):
    writer.type("Snow fell.\nI ran")
    qtbot.waitUntil(lambda: writer.controller.is_saved, timeout=2000)
    writer.type(" and fell")
    with Game(shutil.copy(writer.game.file.path, tmp_path / "Killed.ironsworn")) as killed:
        killed.file.verify()
        assert [entry.text for entry in killed.file.journal] == ["Snow fell.", "I ran"]
        killed.undo()
        assert [entry.text for entry in killed.file.journal] == ["Snow fell.", "I "]


def test_the_first_releases_draft_stands_last_on_the_page_until_it_is_written_on(open_page, game):
    game.perform(lambda scene: scene.put(scene.play.replace(draft="He steps back, and")) and "Typing")
    writer = open_page()
    writer.ask()
    assert (writer.shown(), writer.saved()) == (["Action", "He steps back, and"], ["Action"])
    writer.type(" falls")
    assert (writer.saved(), game.state.play.draft) == (["Action", "He steps back, and falls"], "")
    writer.press("Ctrl+Z", "Ctrl+Z")
    assert (writer.shown(), game.state.play.draft) == (["Action", "He steps back, and"], "He steps back, and")


def test_a_change_by_hand_interrupts_no_sentence_and_the_story_goes_on_after_it(writer):
    writer.type("The blow")
    writer.controller.perform(sheet.set_meter, "health", 3)
    writer.type(" lands.\nI fall.")
    assert writer.saved() == ["The blow lands.", "", "I fall."]


def test_with_mechanics_hidden_a_split_stays_together_and_new_words_follow_the_rolls(writer):
    writer.type("One two")
    writer.ask()
    writer.controller.preferences.set(Switch.HIDE_MECHANICS, True)
    writer.type("Three")
    writer.click_in("One two", 4)
    writer.press("Return", "Up", "Right", "Return")
    assert writer.saved() == ["O", "ne ", "two", "Action", "Three"]


def compose(writer, shown="", committed=""):
    event = QInputMethodEvent(shown, [])
    event.setCommitString(committed)
    QApplication.sendEvent(writer.page, event)


def test_an_input_method_composes_across_a_pause_and_even_from_a_roll(writer):
    writer.ask()
    writer.press("Up")
    compose(writer, "tie")
    compose(writer, committed="铁")
    compose(writer, "shi")
    assert writer.saved() == ["Action", "铁"]
    assert writer.page.textCursor().block().layout().preeditAreaText() == "shi"
    compose(writer, committed="誓")
    compose(writer, "^")
    compose(writer, committed="ê")
    assert writer.saved() == ["Action", "铁誓ê"]


def test_right_to_left_prose_starts_at_the_right_and_is_saved_in_reading_order(writer):
    writer.type("שלג ירד")
    writer.press("Home")
    assert writer.page.textCursor().block().textDirection() == Qt.RightToLeft
    assert writer.page.cursorRect().left() > writer.page.width() * 0.9
    assert writer.saved() == ["שלג ירד"]

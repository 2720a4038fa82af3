import sqlite3
from contextlib import closing

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.ui.journal.stretch import BATCH
from ironsworn_desktop.ui.prose.blocks import blocks_of
from tests.evening import set_clock
from tests.ui.driving import settle


def scroll(reader, pixels):
    bar = reader.page.verticalScrollBar()
    bar.setValue(bar.value() + pixels)
    settle()


def scroll_far_back(reader):
    for _ in range(15):
        scroll(reader, -300)


def open_menu(reader, button, name=None):
    """Choose from a button's menu, or with no name only read it."""
    texts = []

    def choose():
        menu = QApplication.activePopupWidget()
        texts.extend(action.text() for action in menu.actions())
        reader.choose(name) if name else menu.close()

    button = reader.find(button)
    QTimer.singleShot(0, choose)
    QTest.mouseClick(button, Qt.LeftButton)
    settle()
    return texts


def test_it_opens_with_the_caret_after_the_last_entry_and_stays_there(reader):
    assert reader.in_view()[-2:] == ["Day 299", ""]
    assert len(reader.page.rows) <= 4 * BATCH
    reader.ask()
    reader.window.resize(400, 250)
    assert reader.in_view()[-2:] == ["Action", ""]
    assert reader.page.viewport().rect().contains(reader.page.cursorRect())


def test_scrolling_moves_by_the_pixel_across_batches_and_forgets_what_is_far(reader):
    for pixels in [-201] * 25 + [201] * 20:
        text = reader.in_view()[0 if pixels < 0 else -1]
        was = reader.rect_of(text).top()
        scroll(reader, pixels)
        assert reader.rect_of(text).top() == was - pixels
        assert len(reader.page.rows) <= 8 * BATCH
    assert reader.page.stretch.has_later


def test_a_roll_leaves_a_reader_in_place_and_writing_returns_to_the_end(reader):
    scroll_far_back(reader)
    read = reader.in_view()
    reader.ask()
    assert reader.in_view() == read
    reader.type("Dawn")
    assert reader.in_view()[-2:] == reader.saved()[-2:] == ["Action", "Dawn"]


def test_a_caret_that_was_scrolled_off_the_page_keeps_its_place(reader):
    reader.click_in("Day 295", 3)
    reader.type("light")
    scroll_far_back(reader)
    assert "Daylight 295" not in reader.shown()
    reader.type("s")
    assert "Daylights 295" in reader.in_view()
    scroll_far_back(reader)
    reader.ask()
    assert reader.saved()[295:298] == ["Daylights 295", "Action", "Day 296"]


def test_the_keys_go_to_either_end_and_walk_through_the_whole_journal(reader):
    reader.press("Ctrl+Home")
    assert (reader.in_view()[0], reader.paragraph) == ("# Day 0", "# Day 0")
    reader.press(*["Down"] * 110)
    assert reader.paragraph == "Day 110"
    reader.press("Ctrl+A", "Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text().split("\n\n") == reader.saved()[100:200]
    reader.press("Ctrl+End")
    assert reader.in_view()[-2:] == ["Day 299", ""]


def test_the_scroll_bar_spans_the_whole_journal(reader, qtbot):
    bar = reader.panel.bar
    qtbot.mousePress(bar, Qt.LeftButton, pos=QPoint(5, bar.height() - 12))
    qtbot.mouseMove(bar, QPoint(5, bar.height() // 2))
    assert 130 < int(reader.in_view()[0].split()[-1]) < 170
    qtbot.mouseMove(bar, QPoint(5, 0))
    qtbot.mouseRelease(bar, Qt.LeftButton, pos=QPoint(5, 0))
    assert reader.in_view()[0] == "# Day 0"
    reader.click("Latest")
    assert (reader.in_view()[-2], bar.value()) == ("Day 299", bar.maximum())
    assert not reader.panel.latest.isVisible()


def test_the_outline_jumps_to_a_numbered_chapter_and_starts_one(reader):
    open_menu(reader, "Chapters", "Day 100")
    assert "# Day 100" in reader.in_view()[:2]
    assert reader.page.painting.caption(reader.page.caret.index) == "Chapter two"
    open_menu(reader, "Chapters", "Start a new chapter")
    reader.type("Thaw")
    assert reader.page.painting.caption(reader.page.caret.index) == "Chapter four"
    assert reader.page.textCursor().blockFormat().alignment() == Qt.AlignHCenter
    reader.type("\nRain")
    assert reader.page.textCursor().blockFormat().alignment() == Qt.AlignLeft
    assert reader.saved()[-3:] == ["Day 299", "# Thaw", "Rain"]


def test_each_day_of_play_is_dated_once(writer):
    for day in ("09", "09", "16"):
        set_clock(writer.game, f"2025-03-{day}T20:00")
        writer.ask()
    captions = [writer.page.painting.caption(index) for index in range(4)]
    assert captions == ["9 March 2025", "", "16 March 2025", ""]


def test_mechanics_hide_until_one_is_asked_for(writer):
    writer.add("One")
    hidden = writer.ask()
    writer.type("Two")
    writer.click("Hide mechanics")
    writer.ask("Theme")
    assert writer.in_view() == ["One", "Two", ""]
    writer.panel.show_entry(hidden.id)
    assert writer.in_view() == ["One", "Action", "Two", "Theme", ""]
    assert not writer.panel.mechanics.isChecked()


def test_an_entry_asked_for_while_the_journal_is_hidden_shows_with_it(reader):
    reader.panel.hide()
    reader.panel.show_entry(list(reader.game.file.journal)[150].id)
    reader.panel.show()
    assert "Day 150" in reader.in_view()


def test_a_damaged_entry_is_reported_and_the_page_lives_on(reader, qtbot):
    with closing(sqlite3.connect(reader.game.file.path)) as db, db:
        db.execute("UPDATE entries SET body = '{' WHERE position = '000000002'")
    with qtbot.waitSignal(reader.controller.failed) as failure:
        reader.press("Ctrl+Home")
    assert "damaged" in str(failure.args[0])
    assert reader.page.painting.prompt().startswith("This part cannot be read")
    reader.press("Ctrl+End")
    assert reader.in_view()[-2] == "Day 299"


def test_the_outline_of_many_chapters_scrolls_in_one_column(writer):
    writer.add(*(f"# Day {day}" for day in range(90)))
    menu = writer.panel.chapters.menu()
    menu.popup(QPoint())
    columns = {menu.actionGeometry(action).left() for action in menu.actions()}
    menu.close()
    assert len(columns) == 1


def test_words_are_counted_in_the_chapter_the_selection_and_the_whole(reader, qtbot):
    words = reader.panel.words
    qtbot.waitUntil(lambda: words.text() == "200 words")
    reader.add(Entry(kind="oracle", text="Not counted"))
    reader.type("> *Kira's* iron-vow—kept 铁誓")
    reader.controller.flush()
    qtbot.waitUntil(lambda: words.text() == "205 words")
    reader.press("Ctrl+A")
    qtbot.waitUntil(lambda: words.text() == "5 words selected")
    assert open_menu(reader, words) == ["This chapter: 205 words", "The whole journal: 605 words"]


def test_no_paragraph_vanishes_when_a_narrower_window_makes_a_roll_taller(writer):
    passage = "The snow fell. " * 30
    roll = Entry(kind="move", text="Face Danger on the long road that leads over the high pass to Stonetower")
    writer.add(*[passage] * 8, roll, passage, passage, "End")
    writer.press("Ctrl+End", "Return")
    for width in (640, 430, 700, 450):
        writer.window.resize(width, 420)
        writer.in_view()
        assert all(block.layout().lineCount() for block in blocks_of(writer.page.document()))

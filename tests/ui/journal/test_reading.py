import sqlite3
from contextlib import closing
from random import Random

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry, position_between
from ironsworn_desktop.engine.edits.journal import delete, rewrite
from ironsworn_desktop.ui.journal.model import PAGE


def oracle(text="Action"):
    return Entry(kind="oracle", text=text, notes=("Guard (24)",))


def test_it_opens_at_the_end_and_stays_there(long_desk):
    assert long_desk.in_view()[-1] == "Day 299"
    assert len(long_desk.model.entries) <= 2 * PAGE
    long_desk.add(oracle())
    long_desk.window.resize(300, 250)
    assert long_desk.in_view()[-1] == "Action"
    assert long_desk.rect_of("Action").bottom() == long_desk.view.viewport().height() - 1


def test_scrolling_back_moves_by_the_pixel_across_pages_and_forgets_what_is_far(long_desk):
    bar = long_desk.view.verticalScrollBar()
    for _ in range(45):
        top = long_desk.in_view()[0]
        was = long_desk.rect_of(top).top()
        bar.setValue(bar.value() - 101)
        assert long_desk.rect_of(top).top() == was + 101
        assert len(long_desk.model.entries) <= 8 * PAGE
    assert long_desk.model.has_later


def test_a_roll_leaves_a_reader_in_place_and_writing_returns_to_the_end(long_desk):
    long_desk.click("Day 299")
    long_desk.press(Qt.Key_Home)
    long_desk.add(oracle())
    assert long_desk.in_view()[0] == "# Day 0"
    long_desk.composer.setFocus()
    long_desk.type("Dawn")
    long_desk.press(Qt.Key_Return)
    assert long_desk.in_view()[-2:] == ["Action", "Dawn"]


def test_the_scroll_bar_spans_the_whole_journal(long_desk, qtbot):
    bar = long_desk.panel.bar
    qtbot.mousePress(bar, Qt.LeftButton, pos=QPoint(5, bar.height() - 12))
    qtbot.mouseMove(bar, QPoint(5, bar.height() // 2))
    assert 130 < int(long_desk.in_view()[0].split()[-1]) < 170
    qtbot.mouseMove(bar, QPoint(5, 0))
    qtbot.mouseRelease(bar, Qt.LeftButton, pos=QPoint(5, 0))
    assert long_desk.in_view()[0] == "# Day 0"
    qtbot.mouseClick(long_desk.panel.latest, Qt.LeftButton)
    assert (long_desk.in_view()[-1], bar.value()) == ("Day 299", bar.maximum())
    assert not long_desk.panel.latest.isVisible()


def choose_from_outline(desk, name):
    QTimer.singleShot(0, lambda: desk.pick(name))
    desk.qtbot.mouseClick(desk.tools.chapters, Qt.LeftButton)
    desk.qtbot.waitUntil(lambda: not QApplication.activePopupWidget())


def test_the_outline_jumps_to_a_chapter_and_starts_one(long_desk):
    choose_from_outline(long_desk, "Day 100")
    assert long_desk.in_view()[:2] == ["# Day 100", "Day 101"]
    choose_from_outline(long_desk, "Start a new chapter")
    long_desk.type("Thaw")
    long_desk.press(Qt.Key_Return)
    assert long_desk.in_view()[-2:] == ["Day 299", "# Thaw"]


def test_search_lists_hits_and_enter_shows_one_among_its_neighbours(long_desk):
    long_desk.panel.find()
    long_desk.type("DAY 17")
    assert long_desk.tools.count.text() == "11 found"
    long_desk.press(Qt.Key_Return)
    long_desk.press(Qt.Key_Home)
    long_desk.press(Qt.Key_Return)
    assert {"Day 16", "Day 17", "Day 18"} <= set(long_desk.in_view())
    long_desk.qtbot.mouseClick(long_desk.tools.back, Qt.LeftButton)
    long_desk.click("Day 171")
    assert {"Day 169", "Day 171"} <= set(long_desk.in_view())


def test_ending_a_search_returns_to_where_the_reader_was(long_desk):
    choose_from_outline(long_desk, "Day 100")
    long_desk.panel.find()
    long_desk.type("wyvern")
    assert long_desk.panel.blank.title.text() == "Nothing found"
    long_desk.press(Qt.Key_Escape)
    assert long_desk.in_view()[0] == "# Day 100"


def test_a_hit_is_highlighted_until_the_search_ends(desk):
    def page():
        desk.tools.search.setFocus()
        return desk.view.viewport().grab().toImage()

    desk.add("The café")
    plain = page()
    desk.type("cafe")
    assert desk.in_view() == ["The café"]
    assert page() != plain
    desk.press(Qt.Key_Escape)
    assert page() == plain


def test_mechanics_hide_until_one_is_asked_for(desk, qtbot):
    hidden = oracle()
    desk.add("One", hidden, "Two")
    with qtbot.waitSignal(desk.panel.mechanics_hidden_changed, timeout=0) as signal:
        qtbot.mouseClick(desk.tools.mechanics, Qt.LeftButton)
    desk.add(oracle("Theme"))
    assert (desk.in_view(), signal.args) == (["One", "Two"], [True])
    desk.panel.show_entry(hidden.id)
    assert desk.in_view() == ["One", "Action", "Two", "Theme"]
    assert not desk.panel.mechanics_hidden


def test_a_screen_reader_hears_each_row(desk):
    desk.add(oracle())
    assert desk.model.index(0).data(Qt.AccessibleTextRole) == "Oracle: Action · Guard (24)"


def test_the_rows_are_always_an_unbroken_stretch_of_the_journal(long_desk):
    desk, random = long_desk, Random(1)
    journal, perform = desk.game.file.journal, desk.controller.perform

    def insert(entry):
        earlier = journal.entry_before(entry.position)
        perform(
            rewrite,
            Entry(text="", position=position_between(earlier and earlier.position, entry.position)),
            "Day",
        )

    moves = [
        insert,
        lambda entry: perform(delete, entry),
        lambda entry: desk.add(oracle()),
        lambda entry: desk.controller.redo(),
        lambda entry: (perform(rewrite, entry, "Day 1"), desk.controller.undo()),
        lambda entry: desk.panel.set_mechanics_hidden(random.random() < 0.5),
        lambda entry: desk.tools.search.setText(random.choice(["", "", "day 1", "day"])),
        lambda entry: desk.view.go_to_place(random.uniform(0, 320)),
    ]
    for _ in range(120):
        random.choice(moves)(random.choice(desk.model.entries))
        wanted, rows = list(filter(desk.model.journal_filter.keeps, journal)), desk.model.entries
        start = wanted.index(rows[0])
        assert rows == wanted[start : start + len(rows)]
        assert desk.model.has_earlier or start == 0
        assert desk.model.has_later or rows[-1] == wanted[-1]


def test_a_hit_far_down_a_long_entry_is_brought_into_view(desk):
    text = "Snow\n" * 60 + "A wyvern\n" + "Snow\n" * 60
    desk.add("One", text, "Two")
    desk.panel.find()
    desk.type("wyvern")
    desk.press(Qt.Key_Return)
    desk.press(Qt.Key_Return)
    assert desk.view.viewport().rect().contains(desk.rect_of(text).center())


def test_an_entry_asked_for_while_the_journal_is_hidden_shows_with_it(long_desk):
    long_desk.panel.hide()
    long_desk.panel.show_entry(list(long_desk.game.file.journal)[150].id)
    long_desk.panel.show()
    assert "Day 150" in long_desk.in_view()


def test_dragging_far_away_saves_and_closes_the_editor(long_desk, qtbot):
    long_desk.click("Day 299")
    long_desk.press(Qt.Key_Return)
    long_desk.type(" ends")
    bar = long_desk.panel.bar
    qtbot.mousePress(bar, Qt.LeftButton, pos=QPoint(5, bar.height() - 12))
    qtbot.mouseMove(bar, QPoint(5, 0))
    qtbot.mouseRelease(bar, Qt.LeftButton, pos=QPoint(5, 0))
    assert long_desk.view.editing.field is None
    assert (long_desk.in_view()[0], long_desk.saved()[-1]) == ("# Day 0", "Day 299 ends")


def test_a_damaged_entry_is_reported_and_the_page_lives_on(long_desk, qtbot):
    with closing(sqlite3.connect(long_desk.game.file.path)) as db, db:
        db.execute("UPDATE entries SET body = '{' WHERE position = '000000002'")
    long_desk.click("Day 299")
    with qtbot.waitSignal(long_desk.controller.failed) as failure:
        long_desk.press(Qt.Key_Home)
    assert "damaged" in str(failure.args[0])
    assert long_desk.panel.blank.title.text() == "This page cannot be read"
    long_desk.press(Qt.Key_End)
    assert long_desk.in_view()[-1] == "Day 299"


def test_the_outline_of_many_chapters_scrolls_in_one_column(desk):
    desk.add(*(f"# Day {day}" for day in range(90)))
    menu = desk.tools.chapters.menu()
    menu.popup(QPoint())
    columns = {menu.actionGeometry(action).left() for action in menu.actions()}
    menu.close()
    assert len(columns) == 1

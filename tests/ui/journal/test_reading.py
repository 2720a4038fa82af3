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


def test_it_opens_at_the_end_and_stays_there(long_pane):
    assert long_pane.in_view()[-1] == "Day 299"
    assert len(long_pane.model.entries) <= 2 * PAGE
    long_pane.add(oracle())
    long_pane.window.resize(300, 250)
    assert long_pane.in_view()[-1] == "Action"
    assert long_pane.rect_of("Action").bottom() == long_pane.view.viewport().height() - 1


def test_scrolling_back_moves_by_the_pixel_across_pages_and_forgets_what_is_far(long_pane):
    bar = long_pane.view.verticalScrollBar()
    for _ in range(45):
        top = long_pane.in_view()[0]
        was = long_pane.rect_of(top).top()
        bar.setValue(bar.value() - 101)
        assert long_pane.rect_of(top).top() == was + 101
        assert len(long_pane.model.entries) <= 8 * PAGE
    assert long_pane.model.has_later


def test_a_roll_leaves_a_reader_in_place_and_writing_returns_to_the_end(long_pane):
    long_pane.click("Day 299")
    long_pane.press(Qt.Key_Home)
    long_pane.add(oracle())
    assert long_pane.in_view()[0] == "# Day 0"
    long_pane.composer.setFocus()
    long_pane.type("Dawn")
    long_pane.press(Qt.Key_Return)
    assert long_pane.in_view()[-2:] == ["Action", "Dawn"]


def test_the_scroll_bar_spans_the_whole_journal(long_pane, qtbot):
    bar = long_pane.panel.bar
    qtbot.mousePress(bar, Qt.LeftButton, pos=QPoint(5, bar.height() - 12))
    qtbot.mouseMove(bar, QPoint(5, bar.height() // 2))
    assert 130 < int(long_pane.in_view()[0].split()[-1]) < 170
    qtbot.mouseMove(bar, QPoint(5, 0))
    qtbot.mouseRelease(bar, Qt.LeftButton, pos=QPoint(5, 0))
    assert long_pane.in_view()[0] == "# Day 0"
    qtbot.mouseClick(long_pane.panel.latest, Qt.LeftButton)
    assert (long_pane.in_view()[-1], bar.value()) == ("Day 299", bar.maximum())
    assert not long_pane.panel.latest.isVisible()


def choose_from_outline(pane, name):
    QTimer.singleShot(0, lambda: pane.pick(name))
    pane.qtbot.mouseClick(pane.tools.chapters, Qt.LeftButton)
    pane.qtbot.waitUntil(lambda: not QApplication.activePopupWidget())


def test_the_outline_jumps_to_a_chapter_and_starts_one(long_pane):
    choose_from_outline(long_pane, "Day 100")
    assert long_pane.in_view()[:2] == ["# Day 100", "Day 101"]
    choose_from_outline(long_pane, "Start a new chapter")
    long_pane.type("Thaw")
    long_pane.press(Qt.Key_Return)
    assert long_pane.in_view()[-2:] == ["Day 299", "# Thaw"]


def test_search_lists_hits_and_enter_shows_one_among_its_neighbours(long_pane):
    long_pane.panel.find()
    long_pane.type("DAY 17")
    assert long_pane.tools.count.text() == "11 found"
    long_pane.press(Qt.Key_Return)
    long_pane.press(Qt.Key_Home)
    long_pane.press(Qt.Key_Return)
    assert {"Day 16", "Day 17", "Day 18"} <= set(long_pane.in_view())
    long_pane.qtbot.mouseClick(long_pane.tools.back, Qt.LeftButton)
    long_pane.click("Day 171")
    assert {"Day 169", "Day 171"} <= set(long_pane.in_view())


def test_ending_a_search_returns_to_where_the_reader_was(long_pane):
    choose_from_outline(long_pane, "Day 100")
    long_pane.panel.find()
    long_pane.type("wyvern")
    assert long_pane.panel.blank.title.text() == "Nothing found"
    long_pane.press(Qt.Key_Escape)
    assert long_pane.in_view()[0] == "# Day 100"


def test_a_hit_is_highlighted_until_the_search_ends(pane):
    def page():
        pane.tools.search.setFocus()
        return pane.view.viewport().grab().toImage()

    pane.add("The café")
    plain = page()
    pane.type("cafe")
    assert pane.in_view() == ["The café"]
    assert page() != plain
    pane.press(Qt.Key_Escape)
    assert page() == plain


def test_mechanics_hide_until_one_is_asked_for(pane, qtbot):
    hidden = oracle()
    pane.add("One", hidden, "Two")
    with qtbot.waitSignal(pane.panel.mechanics_hidden_changed, timeout=0) as signal:
        qtbot.mouseClick(pane.tools.mechanics, Qt.LeftButton)
    pane.add(oracle("Theme"))
    assert (pane.in_view(), signal.args) == (["One", "Two"], [True])
    pane.panel.show_entry(hidden.id)
    assert pane.in_view() == ["One", "Action", "Two", "Theme"]
    assert not pane.panel.mechanics_hidden


def test_a_screen_reader_hears_each_row(pane):
    pane.add(oracle())
    assert pane.model.index(0).data(Qt.AccessibleTextRole) == "Oracle: Action · Guard (24)"


def test_the_rows_are_always_an_unbroken_stretch_of_the_journal(long_pane):
    pane, random = long_pane, Random(1)
    journal, perform = pane.game.file.journal, pane.controller.perform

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
        lambda entry: pane.add(oracle()),
        lambda entry: pane.controller.redo(),
        lambda entry: (perform(rewrite, entry, "Day 1"), pane.controller.undo()),
        lambda entry: pane.panel.set_mechanics_hidden(random.random() < 0.5),
        lambda entry: pane.tools.search.setText(random.choice(["", "", "day 1", "day"])),
        lambda entry: pane.view.go_to_place(random.uniform(0, 320)),
    ]
    for _ in range(120):
        random.choice(moves)(random.choice(pane.model.entries))
        wanted, rows = list(filter(pane.model.journal_filter.keeps, journal)), pane.model.entries
        start = wanted.index(rows[0])
        assert rows == wanted[start : start + len(rows)]
        assert pane.model.has_earlier or start == 0
        assert pane.model.has_later or rows[-1] == wanted[-1]


def test_a_hit_far_down_a_long_entry_is_brought_into_view(pane):
    text = "Snow\n" * 60 + "A wyvern\n" + "Snow\n" * 60
    pane.add("One", text, "Two")
    pane.panel.find()
    pane.type("wyvern")
    pane.press(Qt.Key_Return)
    pane.press(Qt.Key_Return)
    assert pane.view.viewport().rect().contains(pane.rect_of(text).center())


def test_an_entry_asked_for_while_the_journal_is_hidden_shows_with_it(long_pane):
    long_pane.panel.hide()
    long_pane.panel.show_entry(list(long_pane.game.file.journal)[150].id)
    long_pane.panel.show()
    assert "Day 150" in long_pane.in_view()


def test_dragging_far_away_saves_and_closes_the_editor(long_pane, qtbot):
    long_pane.click("Day 299")
    long_pane.press(Qt.Key_Return)
    long_pane.type(" ends")
    bar = long_pane.panel.bar
    qtbot.mousePress(bar, Qt.LeftButton, pos=QPoint(5, bar.height() - 12))
    qtbot.mouseMove(bar, QPoint(5, 0))
    qtbot.mouseRelease(bar, Qt.LeftButton, pos=QPoint(5, 0))
    assert long_pane.view.editing.field is None
    assert (long_pane.in_view()[0], long_pane.saved()[-1]) == ("# Day 0", "Day 299 ends")


def test_a_damaged_entry_is_reported_and_the_page_lives_on(long_pane, qtbot):
    with closing(sqlite3.connect(long_pane.game.file.path)) as db, db:
        db.execute("UPDATE entries SET body = '{' WHERE position = '000000002'")
    long_pane.click("Day 299")
    with qtbot.waitSignal(long_pane.controller.failed) as failure:
        long_pane.press(Qt.Key_Home)
    assert "damaged" in str(failure.args[0])
    assert long_pane.panel.blank.title.text() == "This page cannot be read"
    long_pane.press(Qt.Key_End)
    assert long_pane.in_view()[-1] == "Day 299"


def test_the_outline_of_many_chapters_scrolls_in_one_column(pane):
    pane.add(*(f"# Day {day}" for day in range(90)))
    menu = pane.tools.chapters.menu()
    menu.popup(QPoint())
    columns = {menu.actionGeometry(action).left() for action in menu.actions()}
    menu.close()
    assert len(columns) == 1

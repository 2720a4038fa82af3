import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.ui.journal import caret
from ironsworn_desktop.ui.journal.painting import dots_rect


@pytest.fixture
def scene(writer):
    writer.type("One two")
    writer.ask()
    writer.type("Three four")
    return writer


def test_an_answer_lands_after_the_carets_paragraph_and_the_caret_follows(scene):
    assert not scene.panel.latest.isVisible()
    scene.click_in("One two", 2)
    assert scene.panel.latest.accessibleDescription().startswith("Rolls land at the caret")
    scene.ask("Theme")
    scene.ask("Region")
    scene.type("Then")
    assert scene.saved() == ["One two", "Theme", "Region", "Then", "Action", "Three four"]
    scene.click(scene.panel.latest)
    scene.ask("Last")
    assert (scene.saved()[-1], scene.panel.latest.isVisible()) == ("Last", False)


def test_a_caret_left_in_an_old_chapter_hours_ago_swallows_nothing(scene, monkeypatch):
    scene.click_in("One two")
    tomorrow = caret.time() + 20 * 60 * 60
    monkeypatch.setattr(caret, "time", lambda: tomorrow)
    scene.ask("Theme")
    scene.type("Tonight")
    assert scene.saved() == ["One two", "Action", "Three four", "Theme", "Tonight"]


def test_looking_something_up_does_not_move_the_place_where_rolls_land(reader):
    reader.panel.show_entry(list(reader.game.file.journal)[150].id)
    reader.ask()
    assert reader.in_view()[-2:] == ["Action", ""]
    assert reader.saved()[-1] == "Action"


@pytest.mark.parametrize(
    ("text", "offset", "key"), [("Three four", 0, "Backspace"), ("One two", None, "Del")]
)
def test_erasing_towards_a_roll_selects_it_first(scene, text, offset, key):
    scene.click_in(text, offset)
    scene.press(key)
    assert (scene.saved(), scene.page.caret.row.is_prose) == (["One two", "Action", "Three four"], False)
    scene.press(key)
    assert scene.saved() == scene.shown() == ["One two", "Three four"]
    scene.press("Ctrl+Z")
    assert scene.saved() == scene.shown() == ["One two", "Action", "Three four"]


def test_a_roll_in_a_selection_is_copied_as_words_and_cut_with_it_but_the_sheet_stands(scene):
    scene.controller.perform(sheet.set_meter, "health", 3)
    scene.type("\nFive six")
    scene.click_in("One two", 4)
    scene.click_in("Five six", 5, Qt.ShiftModifier)
    scene.press("Ctrl+X")
    assert QApplication.clipboard().text().split("\n\n")[:3] == [
        "two",
        "Oracle: Action · Guard (24)",
        "Three four",
    ]
    assert (scene.saved(), scene.game.state.character.meters["health"]) == (["One six"], 3)
    scene.press("Ctrl+Z")
    assert scene.saved() == ["One two", "Action", "Three four", "", "Five six"]


def test_an_arrow_crosses_a_roll_in_one_press_and_a_screen_reader_hears_it(scene):
    scene.click_in("One two")
    scene.press("Right")
    assert scene.paragraph == "Oracle: Action · Guard (24)"
    scene.press("Right")
    assert scene.paragraph == "Three four"
    scene.press("Up", "Ctrl+C", "Up")
    assert (scene.paragraph, QApplication.clipboard().text()) == ("One two", "Oracle: Action · Guard (24)")


@pytest.mark.parametrize(
    ("keys", "story"),
    [
        ([], ["One two", "Action", "New", "Three four"]),
        (["Ctrl+Return"], ["One two", "Action", "New", "Three four"]),
        (["Shift+Return"], ["One two", "New", "Action", "Three four"]),
        (["Alt+Up"], ["Action", "New", "One two", "Three four"]),
        (["Alt+Down"], ["One two", "Three four", "Action", "New"]),
    ],
)
def test_writing_beside_a_roll_and_moving_it(scene, keys, story):
    scene.press("Up", *keys)
    scene.type("New")
    assert scene.saved() == scene.shown() == story


def test_the_dots_open_a_menu_that_starts_a_chapter(scene):
    scene.click_at(dots_rect(scene.page.rect_of(1)).center().toPoint())
    scene.choose("Start a chapter here")
    scene.type("Winter")
    assert scene.saved() == ["One two", "# Winter", "Action", "Three four"]


def test_a_move_unfolds_and_takes_a_note_once_it_is_finished(writer, qtbot):
    writer.game.dice.values.extend([4, 2, 9])
    writer.controller.perform(rolling.start_and_roll, ACTION_ROLL, "edge")
    folded = writer.page.rect_of(0)
    writer.click_at(folded.center().toPoint())
    assert writer.page.rect_of(0).height() > folded.height()
    writer.press("Space")
    assert writer.page.rect_of(0) == folded
    with qtbot.waitSignal(writer.controller.hinted, timeout=0):
        writer.press("Return")
    writer.controller.perform(resolving.accept)
    QTest.mouseDClick(writer.page.viewport(), Qt.LeftButton, pos=folded.center().toPoint())
    writer.press("Shift+Return")
    writer.type("The plank held")
    assert writer.page.mechanics.field.geometry().bottom() < writer.page.rect_of(1).top()
    writer.press("Return")
    (entry,) = writer.game.file.journal
    assert (entry.notes[-1], entry.roll.challenge) == ("The plank held", (2, 9))
    assert (writer.focus, writer.page.mechanics.field) == ("Write in the journal", None)


def test_ending_a_paragraph_accepts_an_outcome_that_needs_no_choice(writer):
    writer.game.dice.values.extend([4, 2, 9])
    writer.controller.perform(rolling.start_and_roll, ACTION_ROLL, "edge")
    writer.type("It holds.")
    assert writer.game.state.play.moves
    writer.type("\nOn")
    assert (writer.game.state.play.moves, writer.saved()[1:]) == ((), ["It holds.", "On"])


@pytest.mark.parametrize(
    ("width", "text"), [(430, "Latest"), (760, "Rolls land at the caret · Back to the end")]
)
def test_the_way_back_stands_under_the_page_and_says_what_it_has_room_for(scene, width, text):
    scene.click_in("One two")
    scene.window.resize(width, 420)
    button = scene.find(text)
    assert button.mapTo(scene.panel, button.rect().topLeft()).y() > scene.page.geometry().bottom()
    assert button.width() == button.sizeHint().width()


@pytest.mark.parametrize(("key", "text"), [("Home", "One two"), ("End", "Three four")])
def test_home_and_end_on_a_roll_go_to_the_journals_ends(scene, key, text):
    scene.press("Up", key)
    assert scene.page.caret.row.text == text


def test_a_long_paste_before_a_roll_keeps_its_order(scene):
    paragraphs = [f"Verse {number}" for number in range(200)]
    QApplication.clipboard().setText("\n\n".join(["", *paragraphs]))
    scene.click_in("One two")
    scene.press("Ctrl+V")
    assert scene.saved() == ["One two", *paragraphs, "Action", "Three four"]

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.ui.sheet.progress import ProgressPage
from ironsworn_desktop.ui.widgets.lazy_rows import FILLED_AT_ONCE
from ironsworn_desktop.ui.widgets.scroll import Fade
from tests.ui.driving import RIGHT, SHIFT

HALL, BELL = "Find who burned the longhall", "Carry the iron bell to Stonetower"
HILLS, VALLEY = "Across the Tempest Hills", "Free the valley"


def track(player, name):
    return next(each for each in player.state.all(Track).values() if each.name == name)


def box(number):
    return (number - 0.5) / 10, 0.5


def order(player):
    """As it is saved, which must be as it is drawn."""
    names = [each.name for each in player.state.tracks_of(player.state.character)]
    assert names == sorted(names, key=lambda name: player.find(name).parentWidget().y())
    return names


def is_in_view(widget):
    return widget.visibleRegion().boundingRect().height() == widget.height()


@pytest.mark.parametrize(
    ("name", "number", "how", "ticks"),
    [
        (HALL, 3, {}, 11),
        (HALL, 7, {}, 28),
        (HALL, 1, {}, 4),
        (HALL, 2, {}, 8),
        (BELL, 4, {}, 12),
        (BELL, 5, {}, 17),
        (HALL, 9, {"button": RIGHT}, 9),
        (HALL, 9, {"modifiers": SHIFT}, 9),
    ],
)
def test_a_click_on_a_box(player, name, number, how, ticks):
    player.click(name, at=box(number), **how)
    assert track(player, name).ticks == player.find(name).value() == ticks


@pytest.mark.parametrize(("key", "ticks"), [("Right", 17), ("Left", 15), ("PgUp", 24), ("PgDown", 8)])
def test_keys_move_a_tick_or_a_mark(player, key, ticks):
    player.tab_to(BELL)
    player.press(key)
    assert track(player, BELL).ticks == ticks


def test_mark_goes_by_rank_and_shift_takes_it_back(player):
    player.click(f"Mark {HALL}")
    assert track(player, HALL).ticks == 12
    player.click(f"Mark {BELL}", modifiers=SHIFT)
    assert track(player, BELL).ticks == 8


def test_hovering_previews_the_click_and_follows_shift(player, window):
    boxes = player.find(HALL)
    player.hover("Characters")
    player.hover(boxes, at=box(7))
    assert (boxes.preview, boxes.value()) == (28, 10)
    QTest.keyPress(window.windowHandle(), Qt.Key.Key_Shift)
    assert boxes.preview == 9
    QTest.keyRelease(window.windowHandle(), Qt.Key.Key_Shift)
    assert boxes.preview == 28
    player.hover("Characters")
    assert boxes.preview is None


def test_the_wheel_changes_nothing(player):
    for name in (HALL, "Momentum", "Health", "Supply", "Edge 2", "Wounded", "Parts of the sheet"):
        player.scroll(name, -1)
        player.scroll(name, 2)
    assert player.window.controller.game.undo_label is None
    assert player.find("Parts of the sheet").currentIndex() == 0


def test_a_foe_is_added_named_ranked_and_harmed(player):
    player.click("Add foe")
    player.type("Bear\n")
    player.click("Rank of Bear*")
    player.choose("Formidable*")
    player.click("Inflict harm on Bear")
    assert track(player, "Bear").ticks == 8
    player.click("You deal 2 harm, with a deadly weapon")
    player.click("Inflict harm on Bear")
    assert track(player, "Bear").ticks == 12


def test_a_new_vow_is_scrolled_into_view(player, window):
    window.resize(1024, 640)
    for name in ("One", "Two", "Three"):
        player.click("Add vow")
        player.type(name + "\n")
        assert is_in_view(player.find(name))


def test_a_track_is_finished_and_reopened(player):
    player.click(f"More for {HALL}")
    player.choose("Finish as done")
    assert order(player) == [BELL, HILLS, VALLEY]
    player.click("Finished (2)")
    player.click(f"Reopen {HALL}")
    assert order(player) == [HALL, BELL, HILLS, VALLEY]


def test_the_last_finished_track_is_deleted(player):
    player.click("Finished (1)")
    player.click("Back to active")
    player.click("Finished (1)")
    player.click("Delete")
    assert player.sees(HALL)
    assert not player.sees("Finished")


def test_a_track_can_be_deleted_while_its_roll_is_open(player):
    player.roll_next(1, 9)
    player.click(f"Roll {BELL}")
    player.click(f"More for {BELL}")
    player.choose("Delete")
    assert order(player) == [HALL, HILLS, VALLEY]


def test_a_track_is_dragged_by_its_grip_or_its_name(player):
    pitch = player.find(BELL).parentWidget().y()
    player.drag(player.find(HALL).parentWidget().title.grip, (0, int(pitch * 2.5)))
    assert order(player) == [BELL, HILLS, HALL, VALLEY]
    player.drag(f"Name of {VALLEY}", (0, -3 * pitch))
    assert order(player) == [VALLEY, BELL, HILLS, HALL]
    player.press("Ctrl+Z")
    assert order(player) == [BELL, HILLS, HALL, VALLEY]


def test_dragging_along_a_name_selects_its_text(player):
    player.drag(f"Name of {HALL}", (300, 3), at=(0.006, 0.5))
    assert player.find(f"Name of {HALL}").textCursor().selectedText() == HALL


def test_alt_and_an_arrow_move_the_focused_track(player):
    player.tab_to(HALL)
    player.press("Alt+Up", "Alt+Down", "Alt+Down")
    assert order(player) == [BELL, HILLS, HALL, VALLEY]
    assert (player.focus, track(player, HALL).ticks) == (HALL, 10)
    player.tab_to("Wounded")
    player.press("Alt+Up")
    assert order(player) == [BELL, HILLS, HALL, VALLEY]


def test_deleting_says_what_went_and_offers_it_back(player, window):
    player.tab_to(f"More for {BELL}")
    player.press("Return")
    player.choose("Delete")
    assert window.notice.text == f"Deleted “{BELL}”."
    assert player.focus == f"More for {HILLS}"
    player.click("Undo")
    assert order(player) == [HALL, BELL, HILLS, VALLEY]


def test_the_offer_to_undo_goes_when_it_would_undo_something_else(player, window):
    player.click(f"More for {BELL}")
    player.choose("Delete")
    player.click("Wounded")
    assert window.notice.text == ""


def test_keys_do_not_fall_into_another_name_when_a_track_goes(player):
    player.click("Add foe")
    player.press("Ctrl+Z", "X")
    assert QApplication.focusWidget() is None
    assert order(player) == [HALL, BELL, HILLS, VALLEY]


def test_tab_goes_on_from_a_name_that_enter_has_left(player):
    player.type("!\n", into=f"Name of {VALLEY}")
    player.press("Tab")
    assert player.focus == f"More for {VALLEY}!"


def test_a_long_vow_keeps_the_sheet_within_a_small_window(player, window):
    window.resize(1024, 640)
    player.type(" and far beyond" * 20 + "\n", into=f"Name of {HALL}")
    assert window.size().toTuple() == (1024, 640)
    for area in window.campaign_view.sheet.findChildren(QScrollArea):
        assert area.widget().width() <= area.viewport().width()


def test_a_certain_miss_is_not_invited_but_can_be_rolled_from_the_menu(player):
    row = player.find(VALLEY).parentWidget()
    player.click(VALLEY, at=box(1))
    assert track(player, VALLEY).score == 1
    assert not player.sees("to hit", within=row)
    assert not player.sees("Fulfill", within=row)
    player.click(f"More for {VALLEY}")
    player.choose("Fulfill Your Vow")
    assert player.state.play.moves[0].track == track(player, VALLEY).id
    player.click(VALLEY, at=box(3))
    assert player.sees("36% to hit", within=row)
    assert "miss 64%" in player.find(f"Roll {VALLEY}").toolTip()


def test_buttons_say_what_they_do_in_the_games_words(player):
    names = f"Reach a Milestone: {BELL}", f"Roll {BELL}", f"Undertake a Journey: {HILLS}", f"Roll {HILLS}"
    assert [player.find(name).text() for name in names] == ["Milestone", "Fulfill", "Travel on", "Arrive"]


def test_a_low_window_shows_three_whole_tracks_with_all_their_buttons(player, window):
    window.resize(1024, 640)
    assert all(is_in_view(player.find(name).parentWidget()) for name in order(player)[:3])
    assert is_in_view(player.find(f"Roll {BELL}"))
    assert is_in_view(player.find(f"Reach a Milestone: {BELL}"))


def test_the_menu_and_the_grip_show_under_the_pointer_or_the_keys(player):
    grip = player.find(BELL).parentWidget().title.grip
    player.hover("Wounded")
    assert not grip.is_shown
    player.hover(BELL)
    assert grip.is_shown
    player.hover("Wounded")
    assert not grip.is_shown
    player.tab_to(BELL)
    assert grip.is_shown


def test_ticks_are_saved_at_once_and_drawn_stroke_by_stroke(player):
    boxes = player.find(BELL)
    boxes.setValue(24)
    boxes.motion.setCurrentTime(40)
    assert track(player, BELL).ticks == 24
    assert 16 < boxes.drawn_ticks < 24
    boxes.motion.setCurrentTime(boxes.motion.duration())
    assert (boxes.drawn_ticks, boxes.motion.is_running) == (24, False)


def test_a_row_far_down_is_only_its_boxes_until_it_is_reached(player, window):
    window.resize(1024, 640)
    for number in range(FILLED_AT_ONCE + 4):
        window.controller.perform(tracks.add_track, TrackKind.VOW, f"Vow {number}")
    last = f"Vow {FILLED_AT_ONCE + 3}"
    assert player.find(last).maximum() == 40
    assert not player.sees(f"Mark {last}")
    player.hover(last)
    player.click(f"Mark {last}")
    assert track(player, last).ticks == 8


def test_a_list_fades_only_at_an_edge_that_cuts_it(player, window):
    def faded_edges():
        fade = window.findChild(ProgressPage).findChild(Fade)
        image = QImage(fade.size(), QImage.Format.Format_ARGB32)
        image.fill(0)
        fade.render(image, renderFlags=QWidget.RenderFlag.DrawChildren)
        return [image.pixelColor(9, y).alpha() > 0 for y in (0, image.height() - 1)]

    window.resize(1280, 1000)
    assert faded_edges() == [False, False]
    window.resize(1024, 600)
    assert faded_edges() == [False, True]
    player.scroll(order(player)[1], -20)
    player.scroll(order(player)[2], -20)  # One turn of the wheel goes a page at most.
    assert faded_edges() == [True, False]


def test_a_track_made_behind_another_tab_is_whole_in_view_afterwards(player, window):
    window.resize(1024, 640)
    player.scroll(order(player)[1], -20)
    player.open_tab("Bonds")
    window.controller.perform(setting_up.start, ids.ENTER_THE_FRAY)
    player.roll_next(6, 1, 2)
    player.type("Raider\n")
    player.press("1")
    player.open_tab("Progress")
    assert is_in_view(player.find("Raider").parentWidget())


def test_scrolling_leaves_no_preview_behind(player):
    player.hover(VALLEY)
    assert player.find(VALLEY).preview is not None
    player.scroll(VALLEY, 1)
    assert player.find(VALLEY).preview is None

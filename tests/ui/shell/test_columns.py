import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QSplitter, QWidget

from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.ui.look.style import apply_theme
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.settings import Settings
from tests.ui import walk
from tests.ui.driving import Player, settle

WIDE, LAPTOP, SMALLEST = (1920, 1080), (1280, 800), (1024, 640)


def resize(window, size):
    window.resize(*size)
    settle()
    settle()
    assert window.size().toTuple() == size


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def is_whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.fixture
def play(window):
    return window.campaign_view.play


@pytest.fixture
def wide(window):
    resize(window, WIDE)


@pytest.mark.parametrize(("size", "sheet_width"), [((1600, 900), 700), (WIDE, 960)])
def test_a_wide_window_shows_sheet_journal_move_and_oracles_at_once(player, window, play, size, sheet_width):
    resize(window, size)
    player.click("Face Danger")
    names = "Journal", "Move card", "Oracle tables"
    sheet, (journal, card, tables) = place(window.campaign_view.sheet), (place(player.find(n)) for n in names)
    assert sheet_width <= sheet.width() < journal.left() < journal.right() < card.left()
    assert (card.left(), card.right()) == (place(player.find("Question")).left(), tables.right())
    assert card.bottom() < tables.top()
    assert list(play.tabs.titles.values()) == ["Journal", "Map", "World"]


def test_on_a_laptop_the_move_stands_under_the_journal(player, play):
    player.click("Face Danger")
    assert place(play.tabs).bottom() < place(play.slot).top()
    assert list(play.tabs.titles.values()) == ["Journal", "Map", "World", "Oracles", "Moves"]


@pytest.mark.usefixtures("wide")
def test_the_third_column_invites_a_move_until_one_is_open(player):
    assert player.sees("What do you do?")
    player.click("Gather Information")
    assert (player.state.play.moves[0].move, player.focus) == (ids.GATHER_INFORMATION, "Move card")
    assert not player.sees("What do you do?")
    player.press("Esc")
    assert player.sees("What do you do?")


def test_half_a_question_keeps_its_words_and_the_keys_as_columns_come_and_go(player, window, play):
    player.open_tab("Oracles")
    player.type("Is it", into="Question")
    for size, story_tab in ((WIDE, "journal"), (SMALLEST, "oracles"), (WIDE, "journal")):
        resize(window, size)
        player.type("!")
        assert play.tabs.current == story_tab
    assert player.find("Question").text() == "Is it!!!"


def test_an_open_move_keeps_the_keys_as_columns_come_and_go(player, window):
    player.click("Face Danger")
    for size in (WIDE, LAPTOP):
        resize(window, size)
        assert player.focus == "Move card"


@pytest.mark.usefixtures("wide")
def test_f6_goes_through_all_three_columns(player):
    player.click("Face Danger")
    seen = []
    for _ in range(5):
        player.press("F6")
        seen.append(player.focus)
    assert seen[:2] + seen[3:] == ["Write in the journal", "Oracles and moves", "Parts of play", "Move card"]


@pytest.mark.usefixtures("wide")
def test_the_palette_and_links_reach_the_third_column_and_leave_the_journal(player, window, play):
    player.press("Ctrl+K")
    player.type("go moves\n")
    assert player.focus == "Filter the moves"
    window.controller.follow_link("datasworn:oracle_collection:classic/place")
    assert (player.find("Filter the tables").text(), play.tabs.current) == ("Place", "journal")


@pytest.mark.usefixtures("wide")
def test_new_rules_keep_the_tab_of_each_column(player, window):
    player.open_tab("Moves")
    player.open_tab("World")
    window.controller.perform(set_option, "delve", on=True)
    settle()
    assert window.campaign_view.open_tabs[1:] == ["moves", "world"]


@pytest.mark.usefixtures("wide")
def test_dragged_columns_are_remembered_for_each_width(player, window, play, launch, sample_path):
    player.drag(window.campaign_view.splitter.handle(1), (-80, 0))
    player.drag(play.columns.handle(1), (-50, 0))
    dragged = window.campaign_view.sheet.width(), play.columns.side.width()
    assert dragged == pytest.approx((880, 446), abs=3)
    resize(window := launch(sample_path), LAPTOP)
    assert window.campaign_view.sheet.width() == pytest.approx(720, abs=6)
    resize(window, WIDE)
    assert (window.campaign_view.sheet.width(), window.campaign_view.play.columns.side.width()) == dragged


@pytest.mark.usefixtures("wide")
def test_a_third_column_that_is_dragged_shut_joins_the_second_and_stays_so(player, play, launch, sample_path):
    player.drag(play.columns.handle(1), (380, 0))
    assert list(play.tabs.titles.values()) == ["Journal", "Map", "World", "Oracles", "Moves"]
    resize(window := launch(sample_path), WIDE)
    assert not Player(window).sees("What do you do?")
    Player(window).menu("View", "Third column")
    assert Player(window).sees("What do you do?")


@pytest.mark.usefixtures("wide")
def test_every_control_of_three_columns_is_named_and_reached_in_order(window):
    assert list(walk.faults(window, set())) == []


@pytest.mark.parametrize("move", [ids.FACE_DANGER, ids.SOJOURN])
def test_on_a_laptop_an_open_move_leaves_eight_lines_of_journal(player, window, play, move):
    eight_lines = 8 * QFontMetrics(Type.PROSE.font()).lineSpacing()
    window.controller.perform(setting_up.start, move)
    settle()
    assert play.journal.page.height() >= eight_lines
    player.roll_next(3, 2, 6)
    window.controller.perform(rolling.roll, "heart")
    settle()
    assert play.journal.page.height() >= eight_lines


@pytest.mark.parametrize("size", [SMALLEST, (1600, 700)])
@pytest.mark.parametrize("has_move", [False, True])
def test_nothing_is_cut_off_by_the_prompt_for_dice_over_the_oracles(player, window, play, size, has_move):
    resize(window, size)
    if has_move:
        player.roll_next(3, 2, 6)
        window.controller.perform(rolling.start_and_roll, ids.FACE_DANGER, "edge")
    window.controller.preferences.set(Switch.OWN_DICE, True)
    player.open_tab("Oracles")
    player.click("Likely")
    assert player.focus == "Your dice"
    lists = [each for each in play.findChildren(QAbstractScrollArea) if each.isVisible()]
    fixed = [
        each
        for each in walk.controls(window)
        if play.isAncestorOf(each) and not any(area.isAncestorOf(each) for area in lists)
    ]
    fixed += filter(window.campaign_view.bar.isAncestorOf, walk.controls(window))
    assert player.find("Small chance") in fixed
    assert [walk.told(each) for each in fixed if not is_whole(each)] == []
    least = {each: min(each.minimumSizeHint().height(), each.maximumHeight()) for each in fixed}
    assert [walk.told(each) for each in fixed if each.height() < least[each]] == []
    assert player.find("Oracle tables").height() >= 64


def covered_by_the_notice(window):
    notice = window.notice
    assert is_whole(notice)
    others = [each for each in walk.controls(window) if not notice.isAncestorOf(each)]
    assert others

    def in_view(widget):
        """The part of a widget that its ancestors do not cut off, whatever may lie over it."""
        parent = widget.parentWidget()
        return place(widget) & in_view(parent) if parent else widget.rect()

    return [walk.told(each) for each in others if in_view(each).intersects(place(notice))]


@pytest.mark.parametrize("kind", ["hint", "alert"])
def test_a_notice_covers_no_control_in_any_arrangement(player, window, kind):
    player.click("Face Danger")
    getattr(window.notice, kind)("A long story. " * 14, ("Show in folder", print))
    for size in (WIDE, LAPTOP, SMALLEST):
        resize(window, size)
        assert covered_by_the_notice(window) == []
    player.menu("View", "Play pane")
    assert covered_by_the_notice(window) == []
    window.current.close()
    window.show_welcome()
    getattr(window.notice, kind)("A long story. " * 14)
    settle()
    assert covered_by_the_notice(window) == []


def test_a_hint_moves_neither_the_sheet_nor_the_move_and_an_alert_gives_its_room_back(player, window, play):
    player.click("Face Danger")

    def places():
        settle()
        return place(window.campaign_view.sheet), place(play.slot)

    before = places()
    window.notice.hint("Deleted.", ("Undo", print))
    assert places() == before
    window.notice.alert("Not saved.")
    assert places() != before
    player.click("Dismiss message")
    assert places() == before
    assert QApplication.focusWidget() is play.slot


def test_in_a_low_window_the_card_folds_to_its_name_while_the_oracle_waits_for_dice(player, window, play):
    resize(window, SMALLEST)
    player.roll_next(3, 2, 6)
    window.controller.perform(rolling.start_and_roll, ids.FACE_DANGER, "edge")
    window.controller.preferences.set(Switch.OWN_DICE, True)
    player.open_tab("Oracles")
    player.click("Likely")
    assert player.texts(within=play.slot.card) == ["Face Danger", "Weak hit"]
    player.type("44\n")
    player.click("Dismiss hint")
    assert is_whole(player.find("Lose ground"))


def test_in_a_low_window_every_price_is_in_view_in_a_fight(player, window, play):
    resize(window, SMALLEST)
    player.roll_next(1, 9, 10)
    window.controller.perform(
        rolling.start_and_roll, ids.ENTER_THE_FRAY, "heart", plan=TrackPlan(name="Bear")
    )
    player.press("Return")
    assert player.state.play.moves[0].move == ids.PAY_THE_PRICE
    assert [is_whole(each) for each in play.slot.card.keyed.values()] == [True] * 7


@pytest.mark.parametrize(("sizes", "sheet_width"), [([640, 640], 640), ([7050, 5750], 720), ([1, 0], 1275)])
def test_the_splitter_stays_where_the_first_release_left_it(launch, sample_path, sizes, sheet_width):
    old = QSplitter()
    for _ in sizes:
        old.addWidget(QWidget())
    old.setSizes(sizes)
    Settings().put("splitter", old.saveState())
    assert launch(sample_path).campaign_view.sheet.width() == pytest.approx(sheet_width, abs=6)


@pytest.mark.usefixtures("wide")
def test_fitted_text_keeps_its_size_when_the_theme_changes(player, qapp):
    fitted = player.find("Character name"), player.find("Latest answer").result
    apply_theme(qapp, colours())
    settle()
    assert [each.font().pixelSize() for each in fitted] == [40, 16]


def test_the_map_comes_before_the_rules_text_of_an_open_move(player, window, play):
    resize(window, LAPTOP)
    window.controller.perform(setting_up.start, ids.PAY_THE_PRICE)
    player.open_tab("Map")
    settle()
    assert play.slot.card.body.sizeHint().height() > play.slot.card.body.height()
    assert play.slot.height() == play.slot.needed_height()

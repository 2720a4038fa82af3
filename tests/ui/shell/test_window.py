import sys

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.error_log import log_path
from ironsworn_desktop.ui.look import style, theme
from ironsworn_desktop.ui.qt.tab_order import tab_stops
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.shell import crash_report
from ironsworn_desktop.ui.widgets import item_list
from tests.ui.driving import Player, names_of, settle, wait_for_jobs


def test_the_layout_is_saved_without_quitting(player, window, qtbot):
    window.resize(1100, 700)
    player.drag(window.campaign_view.splitter.handle(1), (60, 0), at=(0.1, 0.5))
    qtbot.waitUntil(lambda: Settings().number("narrow_share", 0) > 6000)
    assert Settings().layout("window") == window.saveGeometry()


def test_the_line_between_the_panes_is_a_hairline_that_is_easy_to_grab(player, window):
    handle = window.campaign_view.splitter.handle(1)
    picture = handle.grab().toImage()
    assert [picture.pixelColor(x, 50) for x in range(picture.width())].count(theme.LIGHT.hairline) == 1
    for side in (0.01, 0.99):
        before = handle.x()
        player.drag(handle, (20, 0), at=(side, 0.5))
        assert handle.x() - before == pytest.approx(20, abs=2)  # Qt's own margin
    assert handle.width() >= 9


def test_a_folded_play_pane_stays_folded_takes_no_keys_and_comes_back_in_a_click(player, launch):
    assert not player.sees("Show the play pane")
    player.menu("View", "Play pane")
    assert player.focus == ""
    player = Player(window := launch())
    assert player.focus != "Write in the journal"
    assert not any(window.campaign_view.play.isAncestorOf(stop) for stop in tab_stops(window.campaign_view))
    player.click("Show the play pane")
    assert not window.campaign_view.is_folded
    assert not player.sees("Show the play pane")


def test_a_roll_unfolds_the_play_pane(player, window):
    player.menu("View", "Play pane")
    player.roll_next(4, 2, 9)
    player.click("Roll health")
    assert not window.campaign_view.is_folded
    assert player.focus == "Move card"


def test_closing_a_card_gives_the_focus_back(player):
    player.tab_to("Edge 2")
    player.roll_next(6, 1, 2)
    player.press("Return", "Return")
    assert (player.state.play.moves, player.focus) == ((), "Edge 2")


def test_coming_back_to_the_window_puts_no_keys_in_the_campaigns_name(player, window, qtbot):
    player.type("\n", into="Description")
    player.menu("Help", "About Ironsworn Desktop")
    player.click("Close")
    with qtbot.waitActive(window):
        window.activateWindow()
    player.press("X")
    assert player.find("Campaign name").text() == "The Greyfen Oath"


def test_undo_reaches_the_game_from_a_number(player):
    player.roll_next(6, 1, 2)
    player.click("Edge 2")
    player.click("Adds")
    player.press("Up", "Ctrl+Z")
    assert player.state.play.moves[0].adds == 0


@pytest.mark.parametrize("tab", ["Progress", "Bonds", "Notes"])
def test_tab_visits_every_control_in_order_and_each_has_a_name(player, window, tab):
    window.resize(1024, 640)
    player.open_tab(tab)
    stops = list(tab_stops(window.campaign_view.sheet))
    player.tab_to(stops[0])
    for stop in stops:
        assert QApplication.focusWidget() is stop
        assert names_of(stop)
        assert not stop.visibleRegion().isEmpty()
        player.press("Tab")
    assert window.size().toTuple() == (1024, 640)


def test_no_stray_window_flashes(qapp, launch):
    shown = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and watched.isWindow():
                shown.append(type(watched).__name__)
            return False

    qapp.installEventFilter(watcher := Watcher())
    player = Player(launch())
    player.click("Sample campaign")
    wait_for_jobs(player.window)
    for control in ("Add foe", "Finished (2)"):
        player.click(control)
    player.open_tab("Bonds")
    player.click("Edge 2")
    player.press("Ctrl+N")
    qapp.removeEventFilter(watcher)
    assert shown in (["MainWindow"], ["MainWindow", "Job"])  # The map's progress shows if it is slow.


def test_the_window_follows_the_system_into_the_dark_in_its_own_type(qapp, window, monkeypatch):
    def fonts():
        return [widget.font().toString() for widget in window.findChildren(QWidget) if widget.isVisible()]

    hints, before = qapp.styleHints(), fonts()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    try:
        hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        settle()
        assert theme.colours() is theme.DARK
        assert window.campaign_view.sheet.grab().toImage().pixelColor(2, 2) == theme.DARK.sheet
        assert (qapp.font().family(), fonts()) == ("Barlow", before)
    finally:
        style.apply_theme(qapp, theme.LIGHT)


def test_about_credits_the_rules_and_their_licences(player):
    player.menu("Help", "About Ironsworn Desktop")
    assert all(player.sees(words) for words in ("Shawn Tomkin", "CC BY 4.0", "Open Font License"))
    player.click("Close")
    assert not player.sees("Shawn Tomkin")


def fault(*_, **__):
    raise ZeroDivisionError("a <b>fault</b>")


@pytest.mark.parametrize(
    ("owner", "name", "gesture"),
    [
        (sheet, "set_debility", lambda player: player.click("Wounded")),
        (item_list.Line, "__new__", lambda player: player.press("Ctrl+K", "Esc")),
    ],
    ids=["in a slot", "in data, sizeHint and paint"],
)
def test_an_unexpected_error_is_logged_and_shown_and_play_goes_on(player, window, owner, name, gesture):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "excepthook", crash_report.reporter(window.notice))
        patch.setattr(owner, name, fault)
        gesture(player)
    assert "ZeroDivisionError: a <b>fault</b>" in window.notice.text
    assert "Traceback" in log_path().read_text()
    assert not player.find("Wounded").isChecked()
    player.click("Cursed")
    assert "cursed" in player.state.character.debilities

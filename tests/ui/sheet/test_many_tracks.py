"""Hundreds of tracks: few widgets are built, and yet each track can be reached."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.edits import characters, sheet
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.scene_challenge import MOST_SCENE_BOXES
from ironsworn_desktop.engine.rulesets.starforged.ids import LOSE_MOMENTUM
from ironsworn_desktop.ui.rulesets.starforged.extension import Starforged
from ironsworn_desktop.ui.sheet.progress import ProgressPage
from ironsworn_desktop.ui.targets import ClockTarget, TrackTarget
from ironsworn_desktop.ui.widgets.lazy_rows import MOST_ROWS, LazyRow
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes
from ironsworn_desktop.ui.widgets.scroll import SheetScroll
from tests.crowds import crowded_campaign, name_of
from tests.ui.driving import LEFT, PLAIN, Player, settle


@pytest.fixture
def crowded(launch, tmp_path):
    return lambda count, **more: Player(launch(crowded_campaign(tmp_path / "Crowd.ironsworn", count, **more)))


def listed(player, kind=None):
    return player.window.controller.game.ruleset.tracks_listed(player.state, player.state.character, kind)


def scroll_of(player):
    return player.window.findChild(ProgressPage).findChild(SheetScroll)


def sliders(player):
    """The top of each track's slider in the view, by name, from the first down."""
    scroll = scroll_of(player)
    shown = scroll.content.findChildren(ProgressBoxes)
    named = ((each.accessibleName(), each.mapTo(scroll, QPoint()).y()) for each in shown)
    return dict(sorted(((name, y) for name, y in named if name), key=lambda pair: pair[1]))


def in_view(player):
    return {name: y for name, y in sliders(player).items() if 0 <= y < scroll_of(player).height()}


def filled(player):
    return [each for each in player.window.findChildren(LazyRow) if each.is_filled]


def is_whole_in_view(widget):
    return widget.visibleRegion().boundingRect().size() == widget.size()


def go_to(player, target):
    player.window.controller.go_to(target)
    settle()


def switch(player):
    other = next(each for each in player.state.characters if each is not player.state.character)
    player.window.controller.perform(characters.switch_character, other.id)
    settle()


def test_each_of_fifty_tracks_is_a_slider_in_its_place_for_either_character(crowded):
    player = crowded(50)
    for _ in range(3):
        assert list(sliders(player)) == [track.title for track in listed(player)]
        assert [player.find(track.title).value() for track in listed(player)[-3:]] == [
            track.ticks for track in listed(player)[-3:]
        ]
        switch(player)


def test_of_500_tracks_few_are_built_and_any_can_be_reached_and_changed(crowded):
    player = crowded(500)
    for _ in range(2):
        assert len(sliders(player)) == MOST_ROWS
        assert len(filled(player)) <= len(in_view(player)) + 2
        switch(player)
    assert len(player.window.findChildren(LazyRow)) < 2 * MOST_ROWS

    tracks = listed(player)
    for track in (tracks[-1], tracks[0], tracks[200]):
        go_to(player, TrackTarget(track.id))
        assert player.focus == track.title
        assert is_whole_in_view(player.find(track.title))
    player.press("Home", "Right", "Alt+Down")
    assert [(each.id, each.ticks) for each in listed(player)[200:202]] == [
        (tracks[201].id, tracks[201].ticks),
        (tracks[200].id, 1),
    ]

    player.tab_to(f"Mark {tracks[200].title}")
    bar = scroll_of(player).verticalScrollBar()
    bar.setValue(bar.maximum())
    settle()
    assert list(in_view(player))[-1] == tracks[-1].title
    assert bar.value() == bar.maximum()
    assert player.focus == ""  # Enter must not mark another track.


def test_tab_and_a_drag_go_on_past_the_rows_that_were_built(crowded, monkeypatch):
    monkeypatch.setattr("ironsworn_desktop.ui.widgets.lazy_rows.MOST_ROWS", 15)
    player = crowded(20)
    tracks, reached = listed(player), []
    go_to(player, TrackTarget(tracks[0].id))
    names = [track.title for track in tracks]
    assert names[-1] not in sliders(player)
    while scroll_of(player).isAncestorOf(player.window.focusWidget()):
        reached.append(player.focus)
        player.press("Tab")
    assert [name for name in reached if name in names] == names

    go_to(player, TrackTarget(tracks[0].id))
    grip, handle, scroll = (
        player.find(names[0]).parentWidget().title.grip,
        player.window.windowHandle(),
        scroll_of(player),
    )
    start = grip.mapTo(player.window, grip.rect().center())
    below = QPoint(start.x(), scroll.mapTo(player.window, scroll.rect().bottomLeft()).y() + 80)
    QTest.mousePress(handle, LEFT, PLAIN, start)
    for nudge in range(25):
        QTest.mouseMove(handle, below + QPoint(0, nudge))
        settle()
    QTest.mouseRelease(handle, LEFT, PLAIN, below)
    assert listed(player)[-1].id == tracks[0].id


@pytest.mark.parametrize("step", [-70, 70])
def test_scrolling_never_jumps_within_a_list_or_between_the_tracks_and_the_connections(crowded, step):
    player = crowded(500, sample=Starforged.sample, kinds=(TrackKind.VOW, TrackKind.CONNECTION))
    tracks, people = listed(player), listed(player, TrackKind.CONNECTION)
    assert len(sliders(player)) == 2 * MOST_ROWS
    start, passed = (tracks[-8], people[1]) if step > 0 else (people[8], tracks[-3])
    go_to(player, TrackTarget(start.id))
    assert player.focus == start.title
    bar, frames = scroll_of(player).verticalScrollBar(), [in_view(player)]
    for _ in range(20):
        bar.setValue(bar.value() + step)
        frames.append(in_view(player))
        settle()
        assert in_view(player) == frames[-1]
    for before, after in pairwise(frames):
        assert {before[name] - after[name] for name in before.keys() & after.keys()} == {step}
    assert any(passed.title in frame for frame in frames)


def test_a_question_among_hundreds_of_tracks_has_a_few_tiles_and_a_filter_for_the_rest(crowded):
    player = crowded(200, sample=Starforged.sample)
    perform, slot = player.window.controller.perform, player.window.campaign_view.play.slot
    perform(sheet.set_meter, "momentum", -6)
    perform(setting_up.start, LOSE_MOMENTUM)
    player.click("Lose progress*")
    assert list(slot.card.keyed) == ["1", "2", "3", "4"]
    before = dict(player.state.all(Track))

    player.click("All choices")
    player.type("no such track\n")
    assert player.sees("Nothing matches", within=QApplication.activePopupWidget())
    player.press("Esc")
    assert player.state.play.moves

    player.click("All choices")
    player.type("12 THE")
    player.press("Down", "Return")
    assert not QApplication.activePopupWidget()
    assert not player.state.play.moves
    (changed,) = (track for key, track in player.state.all(Track).items() if track != before[key])
    assert changed.name == name_of(120)
    assert changed.ticks < before[changed.id].ticks


def test_a_move_has_a_few_buttons_for_500_tracks_and_a_menu_of_all(crowded):
    player = crowded(500)
    perform, card = player.window.controller.perform, player.window.campaign_view.play.slot
    foe = [track for track in listed(player) if track.kind is TrackKind.FOE][5]
    perform(setting_up.start, ids.STRIKE)
    settle()
    assert len(card.findChildren(QAbstractButton)) < 40
    player.click("Foe: all")
    player.type(f"{foe.title}\n")
    assert player.state.play.moves[0].track == foe.id
    assert player.find(f"Foe {foe.title}").isChecked()

    scene = [track for track in listed(player) if track.kind is TrackKind.CHALLENGE][-1]
    perform(setting_up.start, ids.FACE_DANGER, track=scene.id)
    settle()
    assert (
        sum(text.startswith("In the scene challenge") for text in set(player.texts(card)))
        == MOST_SCENE_BOXES + 1
    )
    assert player.find(f"In the scene challenge: {scene.title}").isChecked()


def test_of_500_clocks_few_are_built_and_any_can_be_reached(crowded):
    clocks = [Clock(name=name_of(n), order=n) for n in range(500)]
    player = crowded(0, others=clocks)
    go_to(player, ClockTarget(clocks[400].id))
    assert player.focus == clocks[400].name
    assert is_whole_in_view(player.find(clocks[400].name))
    assert len(filled(player)) < 30

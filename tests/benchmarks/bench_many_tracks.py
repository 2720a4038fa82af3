"""Hundreds of active tracks against the sample: opening, switching character, the palette, and play."""

from functools import partial
from time import thread_time

from PySide6.QtTest import QTest

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import characters, sheet
from ironsworn_desktop.engine.play import resolving, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.starforged.ids import LOSE_MOMENTUM
from ironsworn_desktop.ui.rulesets.starforged.extension import Starforged
from ironsworn_desktop.ui.sheet.progress import ProgressPage
from ironsworn_desktop.ui.widgets.scroll import SheetScroll
from tests.benchmarks.bench_clicks import click_on_a_box
from tests.benchmarks.framework import Comparison, benchmark, compare_times
from tests.benchmarks.outside import APP, compare_starts
from tests.crowds import KINDS, crowded_campaign
from tests.stage import settle, window_on

NARROW, WIDE = (1280, 800), (1920, 1080)
TYPED = "find the ford", "mark bell", "strike raiders iron", "roll hunt", "face danger edge", "sneak past"
WHEEL_STEP = 60  # pixels


def switch_and_back(window):
    for character in reversed(window.controller.state.characters):
        assert window.controller.perform(characters.switch_character, character.id)
        settle()


def type_in_the_palette(window):
    field = window.campaign_view.palette_field
    for text in TYPED:
        field.clear()
        field.setFocus()
        for key in text:
            QTest.keyClicks(field, key)
            settle()
        assert field.is_open


def open_moves(window):
    """One picks a track, and one has a box for each scene challenge."""
    for move in (ids.REACH_A_MILESTONE, ids.STRIKE, ids.FACE_DANGER):
        assert window.controller.perform(setting_up.start, move)
        settle()
        window.controller.undo()
        settle()


def ask_which_track(window):
    """With no momentum left to lose, the cost can fall on any track that has progress."""
    controller = window.controller
    for step in ((setting_up.start, LOSE_MOMENTUM), (resolving.pick, "progress")):
        assert controller.perform(*step)
        settle()
    assert window.campaign_view.play.slot.card.keyed
    controller.undo()
    controller.undo()
    settle()


def turn_the_wheel(window):
    bar = window.findChild(ProgressPage).findChild(SheetScroll).verticalScrollBar()
    assert bar.value() + WHEEL_STEP <= bar.maximum()
    bar.setValue(bar.value() + WHEEL_STEP)
    settle()


def compare(title, act, windows, *, target, runs, size=NARROW):
    for window in windows:
        window.resize(*size)
    QTest.qWait(200)
    acts = (partial(act, window) for window in windows)
    return compare_times(title, *acts, target=target, runs=runs, clock=thread_time)


def campaigns(folder, *counts, **more):
    return [crowded_campaign(folder / f"{count}.ironsworn", count, **more) for count in counts]


def starforged_campaigns(folder, *counts):
    kinds = *KINDS, TrackKind.CONNECTION, TrackKind.CONNECTION
    return campaigns(folder, *counts, sample=Starforged.sample, kinds=kinds)


def opening(title, many, sample):
    ours, theirs = compare_starts((*APP, many), (*APP, sample), runs=5)
    yield Comparison(f"{title}: spawn to the painted sheet", ours.sheet, theirs.sheet, 1.5)
    yield Comparison(f"{title}: spawn to the whole window", ours.whole, theirs.whole, 1.5)
    yield Comparison(f"{title}: memory once settled", ours.megabytes, theirs.megabytes, 1.5, "MB")


@benchmark
def many_tracks_opening(folder):
    yield from opening("500 tracks", *campaigns(folder, 500, 0))


@benchmark
def many_tracks_switching(folder):
    many, some, sample = campaigns(folder, 500, 50, 0)
    switching = partial(compare, act=switch_and_back, target=2, runs=7)
    with window_on(sample) as small:
        with window_on(some) as window:
            yield switching("50 tracks: a switch and back", windows=(window, small))
        with window_on(many) as window:
            yield switching("500 tracks: a switch and back", windows=(window, small))
            yield switching("The same, in a wide window", windows=(window, small), size=WIDE)


@benchmark
def many_tracks_play(folder):
    many, sample = campaigns(folder, 500, 0)
    with window_on(many) as window, window_on(sample) as small:
        both, keys = (window, small), sum(map(len, TYPED))
        yield compare("500 tracks: a click on a box", click_on_a_box, both, target=2, runs=20)
        yield compare("500 tracks: opening three moves", open_moves, both, target=2, runs=5)
        typing = compare("500 tracks: a key in the palette", type_in_the_palette, both, target=2, runs=1)
        yield typing._replace(ours=typing.ours / keys, baseline=typing.baseline / keys)
    with window_on(many) as window:
        acts = partial(turn_the_wheel, window), window.repaint
        yield compare_times(
            "500 tracks: scrolling, to a repaint", *acts, target=2, runs=60, clock=thread_time
        )
    (folder := folder / "starforged").mkdir()
    many, sample = starforged_campaigns(folder, 500, 0)
    with window_on(many) as window, window_on(sample) as small:
        both = window, small
        for each in both:
            assert each.controller.perform(sheet.set_meter, "momentum", -6)
        yield compare("500 tracks: asking which one", ask_which_track, both, target=2, runs=7)


@benchmark
def many_connections(folder):
    many, sample = starforged_campaigns(folder, 500, 0)
    yield from opening("Starforged, 500 tracks", many, sample)
    with window_on(many) as window, window_on(sample) as small:
        both = window, small
        yield compare("Starforged, 500 tracks: a switch and back", switch_and_back, both, target=2, runs=5)

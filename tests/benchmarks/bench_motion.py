"""A frame of each animation, against a repaint of the same area at rest."""

from itertools import cycle
from statistics import median
from time import thread_time

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.ui.widgets.motion import LONGEST_MS, Motion
from tests.benchmarks.framework import Comparison, benchmark, interleaved
from tests.stage import TRACK, sample_campaign, settle, window_on

FRAMES = 24  # of an animation, at 60 a second
RUNS = 5 * FRAMES


def milliseconds_to_paint(change):
    """No timer fires meanwhile, so this is the only frame."""
    start = thread_time()
    change()
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    return (thread_time() - start) * 1000


def compare_frames(title, motion):
    moments = cycle(motion.duration() * frame // (FRAMES + 1) for frame in range(1, FRAMES + 1))
    widget = motion.parent()
    assert widget.visibleRegion().intersects(motion.area), f"{title}: it is out of view"

    def frame():
        milliseconds_to_paint(motion.start)
        return milliseconds_to_paint(lambda: motion.setCurrentTime(next(moments)))

    def at_rest():
        motion.stop()
        return milliseconds_to_paint(lambda: widget.update(motion.area))

    return Comparison(title, *map(median, interleaved(frame, at_rest, runs=RUNS)), target=2)


def animations(window, title, action, *arguments, **details):
    """The costliest of each kind of animation that the action starts."""
    QTest.qWait(LONGEST_MS + 100)
    assert not running(window), "something is animating by itself"
    assert window.controller.perform(action, *arguments, **details)
    settle()
    motions = running(window)
    assert motions, f"{title}: nothing moved"
    for motion in motions:
        motion.stop()
    worst = {}
    for motion in motions:
        name = f"{title}: {type(motion.parent()).__name__.strip('_')}"
        result = compare_frames(name, motion)
        worst[name] = max(result, worst.get(name, result), key=lambda each: each.ratio)
    return worst.values()


def running(window):
    return [each for each in window.findChildren(Motion) if each.is_running]


def track_called(window, name):
    state = window.controller.state
    return next(each.id for each in state.tracks_of(state.character) if each.name == name)


@benchmark
def motion(folder):
    with window_on(sample_campaign(folder)) as window:
        yield from animations(
            window, "Marking progress", tracks.mark_progress, track_called(window, TRACK), 3
        )
        window.controller.perform(tracks.add_track, TrackKind.VOW, "Ring the bell")
        window.controller.game.dice = QueuedDice([1, 5, 5])
        vow, swearing = track_called(window, "Ring the bell"), (ids.SWEAR_AN_IRON_VOW, "heart")
        yield from animations(window, "Rolling a match", rolling.start_and_roll, *swearing, track=vow)
        yield from animations(window, "Burning momentum", rolling.burn)
        yield from animations(window, "Swearing a vow", resolving.accept)
        yield from animations(window, "Fulfilling a vow", tracks.set_status, vow, TrackStatus.DONE)

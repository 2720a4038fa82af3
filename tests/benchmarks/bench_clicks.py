"""A click, saved and repainted, against a bare synchronous commit and one repaint of the window."""

import sqlite3
from contextlib import closing, contextmanager
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ironsworn_desktop.rules.progress import BOXES
from ironsworn_desktop.ui.widgets.stat_tile import StatTile
from tests.benchmarks.framework import benchmark, compare_times
from tests.stage import TRACK, boxes_of, sample_campaign, settle, window_on

RUNS = 60


@contextmanager
def commit_and_repaint(window, folder):
    with closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as db:
        db.executescript("PRAGMA synchronous = FULL; CREATE TABLE ticks (n); INSERT INTO ticks VALUES (0)")

        def baseline():
            db.execute("UPDATE ticks SET n = n + 1")
            window.repaint()

        yield baseline


def click_on_a_box(window):
    boxes, before = boxes_of(window, TRACK), window.controller.state
    assert not boxes.visibleRegion().isEmpty(), "the boxes are out of view, so nothing would be repainted"
    last_box = QPoint(boxes.width() - boxes.width() // BOXES // 2, boxes.height() // 2)
    QTest.mouseClick(boxes, Qt.MouseButton.LeftButton, pos=last_box)
    settle()
    assert window.controller.state is not before, "the click saved nothing"


def click_on_a_stat(window):
    before = window.controller.state
    QTest.mouseClick(window.findChild(StatTile), Qt.MouseButton.LeftButton)
    settle()
    assert window.controller.state.play.moves != before.play.moves, "nothing was rolled"


@benchmark
def click(folder):
    with window_on(sample_campaign(folder)) as window, commit_and_repaint(window, folder) as baseline:
        ours = partial(click_on_a_box, window)
        yield compare_times("A click on a progress box", ours, baseline, target=3, runs=RUNS)
        click_on_a_stat(window)
        yield compare_times("The same, with a roll card open", ours, baseline, target=3, runs=RUNS)

"""Start a program and watch it from outside, by the screen's pixels and by /proc. It holds no hook."""

import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

from tests.benchmarks.framework import interleaved
from tests.stage import application

APP = sys.executable, "-m", "ironsworn_desktop"
EMPTY_WINDOW = sys.executable, Path(__file__).with_name("empty_window.py")

# With no window manager, a window opens in the screen's corner. Two columns of its pixels are watched:
# one through the stats and the progress boxes, left of the scenery, and one through the journal's page.
COLUMNS = 300, 1000
HEIGHT = 800
CORNER = QPoint(0, 0)
QUIET = 0.4  # seconds without a change on the screen or any work to speak of
PATIENCE = 60


class Start(NamedTuple):
    sheet: float  # milliseconds until the sheet looked as it does in the end
    whole: float  # and until the play pane did too
    megabytes: float  # once all is quiet


def compare_starts(*commands, runs, corner=CORNER):
    """For each command, the medians of its starts. `corner` is where its window opens."""
    sides = interleaved(*(partial(start, *command, corner=corner) for command in commands), runs=runs)
    return [Start(*map(median, zip(*side, strict=True))) for side in sides]


def start(*command, corner=CORNER):
    with started(*command, corner=corner) as (_, figures):
        return figures


@contextmanager
def started(*command, corner=CORNER):
    """Gives the process, once it has settled, and the figures of its start."""
    screen = application().primaryScreen()
    QCursor.setPos(screen.geometry().bottomRight())  # Over the window, it would light something up.
    look = partial(_look, screen, corner)
    deadline = time.monotonic() + PATIENCE
    while not all(map(_is_bare, look())):
        assert time.monotonic() < deadline, "another window is on the screen"
    spawned = time.monotonic()
    with subprocess.Popen(command) as process:
        try:
            sheet, play = (1000 * (each - spawned) for each in _last_changes(look, process))
            yield process, Start(sheet, max(sheet, play), megabytes(process.pid))
        finally:
            process.kill()


def megabytes(pid="self"):
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def cpu_seconds(pid):
    """Of all its threads. The number is that of Linux's CPU clock for another process."""
    return time.clock_gettime((~pid << 3) | 2)


def _last_changes(look, process):
    seen, changed = look(), [0.0, 0.0]
    begun = stirred = time.monotonic()
    worked = 0
    while any(map(_is_bare, seen)) or time.monotonic() < stirred + QUIET:
        time.sleep(0.002)
        pixels, now = look(), time.monotonic()
        assert process.poll() is None, "the program ended"
        assert now < begun + PATIENCE, "the program never settled"
        changed = [then if old == new else now for then, old, new in zip(changed, seen, pixels, strict=True)]
        if pixels != seen or cpu_seconds(process.pid) > worked + 0.005:
            seen, stirred, worked = pixels, now, cpu_seconds(process.pid)
    return changed


def _look(screen, corner):
    return [screen.grabWindow(0, corner.x() + x, corner.y(), 1, HEIGHT).toImage() for x in COLUMNS]


def _is_bare(column):
    return column.pixelColor(0, HEIGHT - 1).value() == 0

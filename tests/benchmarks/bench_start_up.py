"""From spawning the process to the painted sheet, against an empty window of the same size."""

import subprocess
import sys
from pathlib import Path

from tests.benchmarks.framework import Comparison, benchmark
from tests.benchmarks.outside import APP, EMPTY_WINDOW, compare_starts
from tests.stage import sample_campaign

RUNS = 21


def start_up_rows(title, ours, empty, *, time=None, memory=None):
    yield Comparison(f"{title}: spawn to the painted sheet", ours.sheet, empty.sheet, time)
    yield Comparison(f"{title}: spawn to the whole window", ours.whole, empty.whole)
    yield Comparison(f"{title}: memory once settled", ours.megabytes, empty.megabytes, memory, "MB")


@benchmark
def start_up(folder):
    ours, empty = compare_starts((*APP, sample_campaign(folder)), EMPTY_WINDOW, runs=RUNS)
    yield from start_up_rows("Source", ours, empty, time=3, memory=2.5)


@benchmark
def bundle(folder):
    spec = Path(__file__).with_name("with_empty_window.spec")
    places = f"--distpath={folder}", f"--workpath={folder / 'work'}"
    subprocess.run([sys.executable, "-m", "PyInstaller", "--log-level=ERROR", *places, spec], check=True)
    built = folder / "ironsworn-desktop"
    app = built / "ironsworn-desktop", sample_campaign(folder)
    ours, frozen, plain = compare_starts(app, [built / "empty-window"], EMPTY_WINDOW, runs=RUNS)
    yield from start_up_rows("Bundle", ours, frozen, time=2.5, memory=2.2)
    yield from start_up_rows("Bundle to unfrozen", ours, plain)

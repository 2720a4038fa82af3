"""From spawning the process to the painted sheet, against an empty window of the same size."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.benchmarks.framework import Comparison, benchmark, interleaved
from tests.stage import sample_campaign


class Start(NamedTuple):
    milliseconds: float
    megabytes: float
    size: str


def start(*arguments):
    command = [sys.executable, Path(__file__).with_name("first_paint.py"), *arguments]
    spawned = time.monotonic()
    painted, kilobytes, size = subprocess.check_output(command, text=True, timeout=60).split()
    return Start((float(painted) - spawned) * 1000, int(kilobytes) / 1024, size)


@benchmark
def start_up(folder):
    campaign = sample_campaign(folder)
    sides = interleaved(lambda: start(campaign), start, runs=11)
    assert len({each.size for side in sides for each in side}) == 1, "the windows differ in size"
    times = (median(each.milliseconds for each in side) for side in sides)
    yield Comparison("Spawn to the painted sheet", *times, target=3)
    memory = (median(each.megabytes for each in side) for side in sides)
    yield Comparison("Memory at the painted sheet", *memory, target=2.5, unit="MB")

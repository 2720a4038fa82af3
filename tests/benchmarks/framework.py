"""What a benchmark is: a function that compares the app with a baseline, measured in the same run."""

from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Comparison(NamedTuple):
    title: str
    ours: float
    baseline: float
    target: float | None = None  # the highest ratio that passes; with none, it is only shown
    unit: str = "ms"

    @property
    def ratio(self):
        return self.ours / self.baseline

    @property
    def is_met(self):
        return self.target is None or self.ratio <= self.target


SEEN_PAUSE = 100  # ms; the baseline for work that has no natural one

BENCHMARKS: dict[str, Callable[[Path], Iterable[Comparison]]] = {}
ONLY_BY_NAME = {"windows"}  # It needs root and Wine.


def benchmark(function):
    """Register a function of a bench_*.py module. It is given an empty folder, and yields comparisons."""
    BENCHMARKS[function.__name__] = function
    return function


def interleaved(*measures, runs):
    """Each measure's samples. They take turns, so that a busy spell hits all alike; one round warms up."""
    rounds = [[measure() for measure in measures] for _ in range(runs + 1)]
    return list(zip(*rounds[1:], strict=True))


def compare_times(title, ours, baseline, *, target, runs, clock=perf_counter):
    """The median times of two calls."""
    samples = interleaved(
        lambda: _milliseconds(ours, clock), lambda: _milliseconds(baseline, clock), runs=runs
    )
    return Comparison(title, *map(median, samples), target)


def _milliseconds(call, clock):
    start = clock()
    call()
    return (clock() - start) * 1000

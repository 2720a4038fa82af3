"""A window that is open for long: what it keeps after many moves, and what it does when left alone."""

import subprocess
import sys
import time

from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.game import Game
from tests.benchmarks.framework import Comparison, benchmark
from tests.benchmarks.outside import APP, cpu_seconds, started
from tests.stage import sample_campaign

IDLE_SECONDS = 4


@benchmark
def many_moves(folder):
    """In a process of its own: memory that another benchmark had freed would hide a leak."""
    player = sys.executable, "-X", "faulthandler", "-m", "tests.benchmarks.tireless_player"
    told = subprocess.check_output([*player, sample_campaign(folder), "500", "5000"], text=True)
    early, late = map(float, told.split())
    yield Comparison("Memory after 5,000 moves, to after 500", late, early, 1.15, "MB")


def left_alone(title, campaign, *, focused, target):
    """CPU time against the time that passed."""
    with started(*APP, campaign) as (process, _):
        if focused:  # With no window manager, nothing else gives a window the keys.
            focus = "search", "--onlyvisible", "--pid", str(process.pid), "windowfocus", "--sync"
            subprocess.run(["xdotool", *focus], check=True, timeout=60)
        time.sleep(1)
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        used = cpu_seconds(process.pid) - before
    return Comparison(f"Idle CPU, {title}", used * 1000, IDLE_SECONDS * 1000, target)


@benchmark
def idle(folder):
    campaign = sample_campaign(folder)
    yield left_alone("in the background", campaign, focused=False, target=0.0001)
    yield left_alone("with the caret in the composer", campaign, focused=True, target=None)
    with Game(campaign) as game:
        game.perform(rolling.start_and_roll, ids.FACE_DANGER, "edge")
    yield left_alone("with a card open", campaign, focused=True, target=0.0001)

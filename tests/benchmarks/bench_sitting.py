"""A window that is open for long: what it keeps after many moves, and what it does when left alone."""

import subprocess
import sys
import time

from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.game import Game
from ironsworn_desktop.paths import APP_NAME
from ironsworn_desktop.ui.qt.caret import BLINKING_MS
from tests.benchmarks.framework import Comparison, benchmark
from tests.benchmarks.outside import APP, cpu_seconds, started
from tests.stage import sample_campaign

IDLE_SECONDS = 3
NEXT_TO_NONE = 0.0001


@benchmark
def many_moves(folder):
    """In a process of its own: memory that another benchmark had freed would hide a leak."""
    player = sys.executable, "-X", "faulthandler", "-m", "tests.benchmarks.tireless_player"
    told = subprocess.check_output([*player, sample_campaign(folder), "500", "5000"], text=True)
    early, late = map(float, told.split())
    yield Comparison("Memory after 5,000 moves, to after 500", late, early, 1.15, "MB")


def left_alone(title, campaign, *, focused, wait=BLINKING_MS / 1000, target=NEXT_TO_NONE):
    """CPU time against the time that passed."""
    with started(*APP, campaign) as (process, _):
        if focused:  # With no window manager, nothing else gives a window the keys.
            focus = "search", "--onlyvisible", "--name", APP_NAME, "windowfocus", "--sync"
            subprocess.run(["xdotool", *focus], check=True, timeout=60)
        time.sleep(wait + 1)
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        used = cpu_seconds(process.pid) - before
    return Comparison(f"Idle CPU, {title}", used * 1000, IDLE_SECONDS * 1000, target)


@benchmark
def idle(folder):
    campaign = sample_campaign(folder)
    yield left_alone("in the background", campaign, focused=False)
    yield left_alone("on the page, while the caret blinks", campaign, focused=True, wait=0, target=None)
    yield left_alone("on the page, once the caret rests", campaign, focused=True)
    with Game(campaign) as game:
        game.perform(rolling.start_and_roll, ids.FACE_DANGER, "edge")
    yield left_alone("with a card open", campaign, focused=True)

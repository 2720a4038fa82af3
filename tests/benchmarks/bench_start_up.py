"""From spawning the process to the painted sheet, against an empty window of the same size."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QPoint

from ironsworn_desktop.engine.rulesets.registry import EDITIONS
from tests.benchmarks.framework import Comparison, benchmark
from tests.benchmarks.outside import APP, EMPTY_WINDOW, compare_starts
from tests.stage import application, sample_campaign, small_campaign_of

RUNS = 21
GAME_RUNS = 7
SPEC = Path(__file__).with_name("with_empty_window.spec")
WINDOWS_TOOLS = Path(__file__).parents[2] / "packaging/windows"


def start_up_rows(title, ours, empty, *, time=None, whole=None, memory=None):
    yield Comparison(f"{title}: spawn to the painted sheet", ours.sheet, empty.sheet, time)
    yield Comparison(f"{title}: spawn to the whole window", ours.whole, empty.whole, whole)
    yield Comparison(f"{title}: memory once settled", ours.megabytes, empty.megabytes, memory, "MB")


@benchmark
def start_up(folder):
    ours, empty = compare_starts((*APP, sample_campaign(folder)), EMPTY_WINDOW, runs=RUNS)
    yield from start_up_rows("Source", ours, empty, time=3, memory=2.5)


@benchmark
def start_up_of_games(folder):
    games = [game for game in EDITIONS if game != "classic"]
    campaigns = sample_campaign(folder), *(small_campaign_of(game, folder) for game in games)
    classic, *others = compare_starts(*((*APP, each) for each in campaigns), runs=GAME_RUNS)
    for game, ours in zip(games, others, strict=True):
        title = EDITIONS[game].title
        yield Comparison(f"{title} to classic: the painted sheet", ours.sheet, classic.sheet, 1.15)
        yield Comparison(f"{title} to classic: the whole window", ours.whole, classic.whole, 1.15)


def freeze(python, folder):
    places = f"--distpath={folder}", f"--workpath={folder / 'work'}"
    subprocess.run([python, "-m", "PyInstaller", "--log-level=ERROR", *places, SPEC], check=True)
    return folder / "ironsworn-desktop"


@benchmark
def bundle(folder):
    built = freeze(sys.executable, folder)
    app = built / "ironsworn-desktop", sample_campaign(folder)
    ours, frozen, plain = compare_starts(app, [built / "empty-window"], EMPTY_WINDOW, runs=RUNS)
    yield from start_up_rows("Bundle", ours, frozen, time=2.4, whole=3.7, memory=2.2)
    yield from start_up_rows("Bundle to unfrozen", ours, plain)


@benchmark
def windows(folder):
    """Wine is already running, as Windows would be. It opens a window in the middle of the screen."""
    built, debian = freeze(WINDOWS_TOOLS / "python", folder), WINDOWS_TOOLS / "in-debian-13"
    wine = debian, f"IRONSWORN_DESKTOP_HOME=Z:{folder}", "wine"
    app = *wine, built / "ironsworn-desktop.exe", f"Z:{sample_campaign(folder)}"
    corner = application().primaryScreen().geometry().center() - QPoint(1280, 800) / 2
    subprocess.run([debian, "sh", "-c", "wineserver --persistent && wine wineboot"], check=True)
    try:
        ours, empty = compare_starts(app, [*wine, built / "empty-window.exe"], runs=RUNS, corner=corner)
    finally:
        subprocess.run([debian, "wineserver", "--kill"], check=True)
    yield from start_up_rows("Under Wine", ours, empty, time=2.5, memory=2.2)

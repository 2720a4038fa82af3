"""Make moves in the real window, and print the process's megabytes after each count of them that is given."""

import sys
from itertools import cycle
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.dice import RandomDice
from tests.benchmarks.bench_clicks import click_on_a_stat
from tests.benchmarks.outside import megabytes
from tests.stage import settle, window_on

MOVES = cycle(
    ((ids.FACE_DANGER, "edge"), (ids.GATHER_INFORMATION, "wits"), (ids.SECURE_AN_ADVANTAGE, "iron"))
)


def make_a_move(view):
    """Roll it as the palette does, and take its outcome by key. What it leads to is put away."""
    controller = view.controller
    assert controller.perform(rolling.start_and_roll, *next(MOVES))
    settle()
    card = view.play.slot.card
    assert card.isVisible(), "no card opened"
    QTest.keyClick(view.play.slot, Qt.Key.Key_1 if "1" in card.keyed else Qt.Key.Key_Return)
    while moves := controller.state.play.moves:
        assert controller.perform(resolving.dismiss, moves[0].id)


def main(campaign, *counts):
    with window_on(Path(campaign)) as window:
        window.controller.game.dice = RandomDice(Random(1))
        for made in range(1, int(counts[-1]) + 1):
            if made % 10:
                click_on_a_stat(window)
            else:
                make_a_move(window.campaign_view)
            if str(made) in counts:
                print(megabytes(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

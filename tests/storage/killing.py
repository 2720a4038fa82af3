"""Kills a player again and again: `python -m tests.storage.killing CAMPAIGN KILLS`.

It runs as a process of its own because forking is quick, but safe only where there are no threads.
"""

import gc
import json
import os
import random
import signal
import sys
import time
import traceback
import zlib
from collections import Counter
from pathlib import Path

from ironsworn_desktop.engine.days import date_entries
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.storage.faults import rollback_journal
from tests.engine import random_player as repertoire

KILLS_TO_A_CAMPAIGN = 10


def fingerprint(records):
    """A sum, so that a step's changes can be added to it."""
    return sum(zlib.crc32(each.as_json().encode()) for each in records if each)


def held_by(game):
    return fingerprint((*game.state, *game.file.journal))


class Player(repertoire.RandomPlayer):
    """It waits for the disk as the window does. It tells of each step as it is begun, and as it is shown."""

    def __init__(self, path, seed, tell):
        self.tell = tell
        super().__init__(path, seed)
        self.now = self.before = held_by(self.game)

    def _open(self, path):
        self.game = Game(path)
        self.game.dice = RandomDice(self.random)

    def do(self, action, *values, **details):
        def told(scene):
            label = action(scene, *values, **details)
            date_entries(scene, self.game.today)  # as the game is about to
            gained = sum(fingerprint([each.after]) - fingerprint([each.before]) for each in scene.changes)
            self.before, self.now = self.now, self.now + gained
            self.tell("begun", self.now)
            return label

        self.game.perform(told)
        self.tell("shown", self.now)

    def play_a_turn(self):
        repertoire.make_a_move(self)
        repertoire.write(self)
        if self.maybe(0.3):
            self.now = self.before
            self.tell("begun", self.now)
            self.game.undo()
            self.tell("shown", self.now)


def play_until_killed(path, seed, delay):
    """Gives what the player told."""
    heard, told = os.pipe()
    if not (child := os.fork()):
        try:
            player = Player(path, seed, lambda what, held: os.write(told, f"{what} {held}\n".encode()))
            while True:
                player.play_a_turn()
        except BaseException:  # noqa: BLE001 - it must not go on as a second parent
            traceback.print_exc()
        os._exit(1)
    os.close(told)
    with os.fdopen(heard) as lines:
        first_step = lines.readline(), lines.readline()
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return {what: int(held) for what, held in map(str.split, (*first_step, *lines))}


def found_at(path, last):
    """The file must hold the last step shown or, whole, the one begun after it."""
    with Game(path) as game:
        game.file.verify()
        return {last["begun"]: "one step on", last["shown"]: "as shown"}.get(held_by(game), "lost")


def warm_up(path):
    player = Player(path, 0, lambda *_: None)
    with player.game:
        for _ in range(15):
            player.play_a_turn()


def main(sample, kills):
    chance, tally, whole = random.Random(7), Counter(), sample.read_bytes()
    warm_up(sample)
    gc.freeze()
    for kill in range(kills):
        path = sample.with_stem(str(kill // KILLS_TO_A_CAMPAIGN))
        if not path.exists():
            path.write_bytes(whole)
        last = play_until_killed(path, kill, chance.uniform(0, 0.02))
        tally["in mid-write"] += rollback_journal(path).exists()
        tally[found_at(path, last)] += 1
    print(json.dumps(tally))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))

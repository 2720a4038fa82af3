"""Kills a player again and again: `python -m tests.soak.killing FOLDER KILLS`.

It runs as a process of its own because forking is quick, but safe only where there are no threads.
"""

import gc
import json
import os
import random
import shutil
import signal
import sys
import time
import traceback
import zlib
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path

from ironsworn_desktop.campaign.blob import names_in
from ironsworn_desktop.campaign.pack import in_base64
from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.engine.edits import characters, journal, sheet
from ironsworn_desktop.engine.edits.packs import add_pack, remove_pack
from ironsworn_desktop.engine.rulesets.registry import EDITIONS
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.storage import backups, campaign_file, inspection, migrations
from ironsworn_desktop.storage.campaign_file import CampaignFile
from ironsworn_desktop.storage.faults import rollback_journal
from ironsworn_desktop.storage.history import History
from tests.engine.random_player import RandomPlayer
from tests.exchange.homebrew.brewing import fenlore
from tests.fixtures.make_format_1 import CAMPAIGN as FORMAT_1

KILLS_TO_A_CAMPAIGN = 5
SOUND = {"as shown", "one step on", "whole"}  # Any other verdict is a fault.


def fingerprint(records):
    """A sum, so that a step's changes can be added to it."""
    return sum(zlib.crc32(each.as_json().encode()) for each in records if each)


def held_by(game):
    return fingerprint((*game.state, *game.file.journal))


def on_a_thread(work):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work).result()


@cache
def pack_for(ruleset):
    return pack_from(fenlore() | {"ruleset": ruleset}, "fenlore.json")


def padded(pack, data):
    """Storage never unpacks a pack's original file."""
    return pack.replace(original=in_base64(data))


class Player(RandomPlayer):
    """Waits for the disk as the window does, and tells of each step as it is begun and as it is shown."""

    def __init__(self, path, seed, tell):
        """It patches the classes, since a step on another thread has a file of its own. So fork first."""
        self.tell = tell
        write, reverse_next = CampaignFile.write, History.reverse_next
        CampaignFile.write = lambda file, step, blobs: write(file, self._begin(step), blobs)
        History.reverse_next = lambda history, undone: self._begin(reverse_next(history, undone=undone))
        super().__init__(path, seed)
        self.held = held_by(self.game)

    def _open(self, path):
        self.game = game = Game(path)
        game.dice = RandomDice(self.random)
        for name in ("perform", "undo", "redo", "on_another_thread"):
            setattr(game, name, partial(self._show, getattr(game, name)))

    def _begin(self, step):
        self.held += sum(fingerprint([each.after]) - fingerprint([each.before]) for each in step.changes)
        self.tell("begun", self.held)
        return step

    def _show(self, act, *values, **details):
        if step := act(*values, **details):
            self.tell("shown", self.held)
        return step

    def change_of_mind(self):
        for act in (self.game.undo, self.game.undo, self.game.redo):
            if self.maybe(0.3):
                act()


# What a player is killed at. Each is repeated until then.


def play(player):
    player.act()


def typing(player):
    key, text, in_journal = new_id(), "", player.maybe(0.7)
    for _ in range(player.random.randint(1, 6)):
        text += player.one_of(["Snow ", "fell ", "on ", "Ása’s ", "灰 ", "*roof* "])
        if in_journal:
            player.do(journal.revise, [journal.Passage(key, text)], key, is_typing=True)
        else:
            player.do(sheet.set_text, "notes", text)
    player.change_of_mind()


def pictures(player):
    """Storage never decodes a picture. The largest outgrows SQLite's cache, and so is written early."""
    (size,) = player.random.choices([3_000, 60_000, 2_200_000], [60, 40, 1])
    picture = NewPicture(b"\xff\xd8\xff" + player.random.randbytes(size) + b"\xff\xd9", 30, 20)
    last = player.game.file.journal.entry_before(None)
    if player.maybe(0.3):
        player.do(characters.set_portrait, picture.data)
    elif last and last.picture and player.maybe(0.5):
        player.do(journal.replace_picture, last.id, picture)
    else:
        player.do(journal.add_picture, picture)
    player.change_of_mind()


def packs(player):
    """A large pack outgrows SQLite's cache. A step that follows an undo sweeps the undone pack's blobs."""
    is_large = player.maybe(0.3)
    if player.state.packs and player.maybe(0.5):
        change = partial(remove_pack, pack_id=player.state.packs[0].id)
    else:
        original = player.random.randbytes(2_200_000 if is_large else 9_000)
        change = partial(add_pack, new=padded(pack_for(player.state.campaign.ruleset), original))
    if not is_large:
        player.do(change)
        player.change_of_mind()
        return
    player.game.on_another_thread(lambda twin: Game.perform(twin, change), on_a_thread)
    for reverse in (Game.undo, Game.undo, Game.redo):
        if player.maybe(0.4):
            player.game.on_another_thread(reverse, on_a_thread)


def backing_up(player):
    """Play goes on while the backup is made."""
    path = player.game.file.path
    player.do(journal.write, "The fire burns low.")
    begun = inspection.begin(path, backups_beside(path))
    while not begun.done() and player.maybe(0.5):
        player.do(journal.write, "It is not out yet.")
    findings = begun.result()
    findings.close()
    assert not findings.fault, findings.fault


def backups_beside(path):
    return path.with_name("backups")


def keep_at(work, path, seed, tell):
    player = Player(path, seed, tell)
    tell("shown", player.held)
    while True:
        work(player)


def migrate(path, tell):
    """Tells when it starts, and again when the reading is over and the writing comes."""
    upgraded = migrations.upgraded

    def telling(*arguments):
        new = upgraded(*arguments)
        tell("read", 0)
        return new

    migrations.upgraded = telling
    tell("begun", 0)
    Game(path)
    tell("shown", 0)
    signal.pause()


# Not a multiple of three, so that each meets all three games.
KINDS = [play, typing, pictures, backing_up, play, migrate, play, packs]
SLOW_KINDS = backing_up, packs


def kill(run, *, after_lines, delay):
    """Gives the last of each thing that `run` told."""
    heard, told = os.pipe()
    if not (child := os.fork()):
        try:
            run(lambda what, held: os.write(told, f"{what} {held}\n".encode()))
        except BaseException:  # noqa: BLE001 - it must not go on as a second parent
            traceback.print_exc()
        os._exit(1)
    os.close(told)
    with os.fdopen(heard) as lines:
        first = list(islice(lines, after_lines))
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return {what: int(held) for what, held in map(str.split, (*first, *lines))}


def verdict_on(path, expected):
    """`expected` has a verdict for each fingerprint that the campaign may have."""
    try:
        with Game(path) as game:
            game.file.verify()
            if not all(map(game.state.blob, names_in(*game.state, *game.file.journal))):
                return "a picture or a pack is lost"
            return expected.get(held_by(game), "a step is lost")
    except FileError as error:
        return error.cause


class Killer:
    def __init__(self, folder):
        self.folder, self.chance, self.tallies = folder, random.Random(7), defaultdict(Counter)
        self.samples = {key: self._sample(edition) for key, edition in EDITIONS.items()}
        with Game(FORMAT_1, read_only=True) as old:
            self.migrated = {held_by(old): "whole"}
        gc.freeze()

    def _sample(self, edition):
        """Playing it also loads the rules, once for all the forks."""
        Game.new(played := self.folder / "played", "Saga", edition.ruleset, edition.options).close()
        player, path = RandomPlayer(played, 0), self.folder / edition.key
        with player.game as game:
            for _ in range(8):
                player.do(journal.write, "Snow fell.")
                player.act()
            campaign_file.create(path, [*game.state, *game.file.journal])
        played.unlink()
        pack_for(edition.ruleset)
        return path

    def run(self, kills):
        """Each kind of work takes its turn with each game, in a campaign that lives through several kills."""
        turns = zip(range(0, kills, KILLS_TO_A_CAMPAIGN), cycle(KINDS), cycle(self.samples))
        for first, work, game in turns:
            (room := self.folder / str(first)).mkdir()
            path, tally, checked = room / "Saga.ironsworn", self.tallies[work.__name__], set()
            shutil.copyfile(self.samples[game], path)
            for seed in range(first, min(first + KILLS_TO_A_CAMPAIGN, kills)):
                expected = self._kill_migration(path) if work is migrate else self._kill_at(work, path, seed)
                tally["kills"] += 1
                tally["in mid-write"] += rollback_journal(path).exists()
                copies = {*room.glob("backups/*/*.ironsworn"), *room.glob("*(format 1)*")} - checked
                checked |= set() if work is migrate else copies
                tally["copies"] += len(copies)
                verdict = verdict_on(path, expected)
                tally[verdict if all(map(backups.is_sound, copies)) else "a copy is unsound"] += 1
            shutil.rmtree(room)

    def _kill_at(self, work, path, seed):
        """The file must hold the last step shown or, whole, the one begun after it."""
        lines, delay = (
            self.chance.randint(2, 6),
            self.chance.uniform(0, 0.02 if work in SLOW_KINDS else 0.004),
        )
        last = kill(partial(keep_at, work, path, seed), after_lines=lines, delay=delay)
        return {last["begun"]: "one step on", last["shown"]: "as shown"}

    def _kill_migration(self, path):
        for each in path.parent.iterdir():
            each.unlink()
        shutil.copyfile(FORMAT_1, path)
        lines = 1 if self.chance.random() < 0.2 else 2
        kill(partial(migrate, path), after_lines=lines, delay=self.chance.uniform(0, 0.01))
        return self.migrated


def main(folder, kills):
    killer = Killer(folder)
    killer.run(kills)
    print(json.dumps(killer.tallies))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))

"""Changes one byte of a played campaign, again and again: `python -m tests.storage.flipping PLACES`."""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.campaign.text.search import JournalFilter, words_of
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import journal
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import backups, inspection
from ironsworn_desktop.storage.faults import DamagedError
from tests.engine import random_player

SAME, DAMAGED = "reads back the same", "called damaged"


def played_campaign(path, turns):
    Game.new(path, "Saga").close()
    player = random_player.RandomPlayer(path, 3)
    with player.game as game:
        game.perform(journal.write, "# The thaw\n[[Tove]] waits at the landing.")
        for seed in (1, 2):  # The first is then kept for undo alone.
            game.perform(_show_tove, Random(seed).randbytes(5000))
        for _ in range(turns):
            random_player.make_a_move(player)
            random_player.write(player)
        game.undo()
        game.undo()
    return path


def _show_tove(scene, data):
    scene.put(Page(id="tove", name="Tove", picture=scene.add_picture(NewPicture(data, 1, 1))))
    return "Set a picture"


def read_back(game):
    """All that a player could see of a campaign."""
    stored, history = game.file.journal, game.file.history
    entries = list(stored)
    undone = [change.after for step in history.steps(undone=False) for change in step.changes]
    words = {word[:size] for entry in entries for word in words_of(entry).split() for size in (1, 2, None)}
    return {
        "state": (list(game.state), game.file.identity),
        "journal": (
            entries,
            stored.chapters(),
            stored.page_before(None, 999, JournalFilter(prose_only=True)),
        ),
        "search": {word: stored.count_hits(JournalFilter((word,)), 9999) for word in words},
        "blobs": list(game.state.blobs_of([*game.state, *undone])),
        "links": stored.mentioning(["tove"], 9),
        "history": [
            (game.file.next_label(undone=side), *history.steps(undone=side)) for side in (False, True)
        ],
    }


def open_as_the_window_does(path, folder, expected):
    """Only the opening and the background check may call it damaged: after those, it is backed up."""
    try:
        game = Game(path)
    except FileError as error:
        return DAMAGED if isinstance(error, DamagedError) else error.cause
    with game:
        findings = inspection.begin(path, folder).result()
        findings.close()
        if findings.fault:
            return DAMAGED if isinstance(findings.fault, DamagedError) else findings.fault.cause
        found = read_back(game)
        return next((f"wrong {part}" for part in expected if found[part] != expected[part]), SAME)


def flip(path, folder, places, chance):
    """Gives each outcome with the changes that led to it. The sound backup must outlast them all."""
    with Game(path) as game:
        expected = read_back(game)
    assert open_as_the_window_does(path, folder, expected) == SAME
    whole, outcomes = path.read_bytes(), {}
    (backup,) = backups.of(folder, path)
    sound = backup.path.read_bytes()
    for place in places:
        byte = whole[place] ^ chance.choice((1 << chance.randrange(8), chance.randrange(1, 256)))
        path.write_bytes(whole[:place] + bytes([byte]) + whole[place + 1 :])
        outcomes.setdefault(open_as_the_window_does(path, folder, expected), []).append((place, byte))
        assert (backups.of(folder, path), backup.path.read_bytes() == sound) == ([backup], True), place
    backups.restore(backups.take_out(backup, path), path, "damaged")
    assert open_as_the_window_does(path, folder, expected) == SAME
    return outcomes


def places_in(path, count, chance):
    """Bytes that are in use, for the most part. One in three is in a page's header, where few would fall."""
    whole = path.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    headers = [page + place for page in range(0, len(whole), 4096) for place in range(12)]
    return chance.choices(used, k=count - count // 3) + chance.choices(headers, k=count // 3)


def main(count):
    with TemporaryDirectory() as folder:
        path, chance = played_campaign(Path(folder, "Saga.ironsworn"), 20), Random(count)
        places = [*range(100), *places_in(path, count - 100, chance)]
        outcomes = flip(path, Path(folder, "backups"), places, chance)
    print(json.dumps(Counter({outcome: len(changes) for outcome, changes in outcomes.items()})))
    print({outcome: changes for outcome, changes in outcomes.items() if outcome not in (SAME, DAMAGED)})


if __name__ == "__main__":
    main(int(sys.argv[1]))

import os
from collections import Counter

from ironsworn_desktop.engine.rulesets.classic.ruleset import classic
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage.history import DEPTH
from tests.engine.random_player import ACTIONS, RandomPlayer, contents

GAMES = int(os.environ.get("RANDOM_GAMES", "20"))
ACTIONS_IN_A_GAME = 250


def play(path, seed, kind=RandomPlayer, game=(), actions=ACTIONS_IN_A_GAME):
    """`game` is the ruleset and its options."""
    Game.new(path, "Saga", *game).close()
    player = kind(path, seed)
    try:
        start = contents(player.game)
        for _ in range(actions):
            player.act()
        steps = sum(1 for _ in iter(player.game.undo, None))
        assert steps < DEPTH, "a game must fit in the history"
        player.reopen()
        assert contents(player.game) == start
    except Exception as error:
        error.add_note(f"in the game with seed {seed}")
        raise
    finally:
        player.game.close()
    return player.seen


def test_a_random_player_is_never_stuck_or_out_of_range_and_can_undo_it_all(tmp_path):
    seen = sum((play(tmp_path / f"{seed}.ironsworn", seed) for seed in range(GAMES)), Counter())
    moves = set(classic().library.moves) - {classic().oracle_move}
    assert moves | {action.__name__ for action in ACTIONS} <= set(seen)
    assert sum(seen[move] for move in moves) >= 2000

"""Finds all that a script can offer, and plays many cases in one file to see what they reach."""

from typing import NamedTuple

from ironsworn_desktop.engine.play.resolving import trial
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.rolls import Roll
from tests.engine.random_player import skip_waiting_for_the_disk

ROLLS = [Roll(action=3, base=2, challenge=dice) for dice in ((1, 2), (1, 10), (9, 10))]
LONGEST = 5  # answers before a further die, which shows 1: some tables can be rolled without end


def options_of(scene, move, asked):
    """Every key that any run of answers leads to. Each different question is followed once."""
    turn = trial(scene, move)
    question, answers = turn.question, []
    if question and frozenset(question.options) not in asked:
        asked.add(frozenset(question.options))
        yield from question.options
        picks = [key for key, option in question.options.items() for _ in range(option.repeats)]
        count = max(question.least, 1)
        answers = [tuple(sorted(picks, key=key.__ne__)[:count]) for key in question.options]
    elif turn.die_needed:
        is_first = not any(answer[0].isdecimal() for answer in move.answers if answer)
        faces = range(1, turn.die_needed + 1) if is_first else [1] * (len(move.answers) < LONGEST)
        answers = [(str(face),) for face in faces]
    for answer in answers:
        yield from options_of(scene, move.replace(answers=(*move.answers, answer)), asked)


class Reach(NamedTuple):
    reached: set  # (move, outcome, option key or None)
    used: set  # the keys of the tick boxes that counted


REACHES = {}  # by each case that this process has played, written out: an id is unique only in its game


def play(runner, game, case):
    key, run = repr(case), runner(game, case)
    REACHES[key] = Reach(run.reached, run.used)
    return run


def played(folder, runner, cases):
    """Each case with its reach. One that has been played already is not played again."""
    with Game.new(folder / "Saga.ironsworn", "Saga") as game:
        skip_waiting_for_the_disk(game)
        for case in cases:
            if (key := repr(case)) not in REACHES:
                play(runner, game, case)
                while game.undo():
                    pass
            yield case, REACHES[key]

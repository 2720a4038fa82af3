"""The exact chances of a roll."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.rules.dice import ACTION_DIE, CHALLENGE_DIE
from ironsworn_desktop.rules.rolls import MAX_SCORE, Outcome


class Throw(NamedTuple):
    """What a rule may ask about the dice, beyond their outcome."""

    action: int | None  # None on a progress roll
    is_match: bool


Shift = Callable[[Outcome, Throw], Outcome]  # what an outcome counts as


class Odds(Frozen):
    strong_hit: Fraction
    weak_hit: Fraction
    miss: Fraction

    def of(self, outcome: Outcome) -> Fraction:
        return (self.miss, self.weak_hit, self.strong_hit)[outcome.dice_beaten]


def _as_rolled(outcome: Outcome, _throw: Throw) -> Outcome:
    return outcome


def action_odds(
    bonus: int,
    momentum: int = 0,
    *,
    burning: bool = False,
    shift: Shift = _as_rolled,
    preset: int | None = None,
) -> Odds:
    """`bonus` is the stat and the adds. With `burning`, momentum is burned whenever that would help."""
    faces = (preset,) if preset else range(1, ACTION_DIE + 1)
    scores = {die: min((0 if die == -momentum else die) + bonus, MAX_SCORE) for die in faces}
    return _odds({die: max(score, momentum) if burning else score for die, score in scores.items()}, shift)


def progress_odds(score: int, shift: Shift = _as_rolled) -> Odds:
    return _odds({None: score}, shift)


def _odds(scores: dict[int | None, int], shift: Shift) -> Odds:
    throws = dict.fromkeys(Outcome, 0)
    for action, score in scores.items():
        low = min(max(score - 1, 0), CHALLENGE_DIE)  # the faces of a challenge die that the score beats
        high = CHALLENGE_DIE - low
        for outcome, is_match, count in (
            (Outcome.STRONG_HIT, True, low),
            (Outcome.STRONG_HIT, False, low * (low - 1)),
            (Outcome.WEAK_HIT, False, 2 * low * high),
            (Outcome.MISS, True, high),
            (Outcome.MISS, False, high * (high - 1)),
        ):
            throws[shift(outcome, Throw(action, is_match))] += count
    miss, weak_hit, strong_hit = (Fraction(count, sum(throws.values())) for count in throws.values())
    return Odds(strong_hit, weak_hit, miss)

"""The exact chances of a roll."""

from collections.abc import Callable
from fractions import Fraction

from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.rules.dice import ACTION_DIE, CHALLENGE_DIE
from ironsworn_desktop.rules.rolls import MAX_SCORE, Outcome

# What an outcome counts as, given the action die (None on a progress roll).
Shift = Callable[[Outcome, int | None], Outcome]


class Odds(Frozen):
    strong_hit: Fraction
    weak_hit: Fraction
    miss: Fraction

    def of(self, outcome: Outcome) -> Fraction:
        return (self.miss, self.weak_hit, self.strong_hit)[outcome.dice_beaten]


def _as_rolled(outcome: Outcome, _action: int | None) -> Outcome:
    return outcome


def action_odds(bonus: int, momentum: int = 0, *, burning: bool = False, shift: Shift = _as_rolled) -> Odds:
    """`bonus` is the stat and the adds. With `burning`, momentum is burned whenever that would help."""
    scores = {
        die: min((0 if die == -momentum else die) + bonus, MAX_SCORE) for die in range(1, ACTION_DIE + 1)
    }
    return _odds({die: max(score, momentum) if burning else score for die, score in scores.items()}, shift)


def progress_odds(score: int, shift: Shift = _as_rolled) -> Odds:
    return _odds({None: score}, shift)


def _odds(scores: dict[int | None, int], shift: Shift) -> Odds:
    chances = dict.fromkeys(Outcome, Fraction(0))
    for action, score in scores.items():
        beats = Fraction(max(score - 1, 0), CHALLENGE_DIE)  # one challenge die
        for outcome, chance in zip(
            Outcome, ((1 - beats) ** 2, 2 * beats * (1 - beats), beats**2), strict=True
        ):
            chances[shift(outcome, action)] += chance / len(scores)
    return Odds(chances[Outcome.STRONG_HIT], chances[Outcome.WEAK_HIT], chances[Outcome.MISS])

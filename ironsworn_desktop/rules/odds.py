"""The exact chances of a roll."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.rules.dice import ACTION_DIE, CHALLENGE_DIE
from ironsworn_desktop.rules.rolls import MAX_SCORE, Outcome, Roll

_ACTION_FACES, _CHALLENGE_FACES = range(1, ACTION_DIE + 1), range(1, CHALLENGE_DIE + 1)


class Throw(NamedTuple):
    """What a rule may ask about the dice, beyond their outcome."""

    action: int | None  # None on a progress roll
    is_match: bool
    beaten: int | None = None  # on a weak hit, the challenge die that was

    @classmethod
    def of(cls, roll: Roll) -> "Throw":
        return cls(
            roll.action, roll.is_match, min(roll.challenge) if roll.outcome is Outcome.WEAK_HIT else None
        )


Shift = Callable[[Outcome, Throw], Outcome]  # what an outcome counts as
ExtraDie = Callable[[Roll, int], Roll]  # what one more challenge die makes of a roll
Keep = Callable[[Sequence[int]], int]  # the one that counts, of several action dice


class Odds(Frozen):
    """How many of all the possible throws give each outcome."""

    strong_hit: int
    weak_hit: int
    miss: int

    @property
    def hit(self) -> int:
        return self.strong_hit + self.weak_hit

    @property
    def throws(self) -> int:
        return self.hit + self.miss

    def of(self, outcome: Outcome) -> int:
        return (self.miss, self.weak_hit, self.strong_hit)[outcome.dice_beaten]


def _as_rolled(outcome: Outcome, _throw: Throw) -> Outcome:
    return outcome


class ActionDie(NamedTuple):
    preset: int | None = None
    extra: int = 0  # further ones, of which one in all is kept
    keep: Keep = max

    def faces(self) -> Counter[int]:
        """In how many ways each comes up."""
        first = (self.preset,) if self.preset else _ACTION_FACES
        return Counter(map(self.keep, product(first, *[_ACTION_FACES] * self.extra)))


class ChallengeDice(NamedTuple):
    preset: int | None = None  # one of the two
    extra: ExtraDie | None = None


_ONE_DIE, _TWO_DICE = ActionDie(), ChallengeDice()


def action_odds(  # noqa: PLR0913 - the last four are rare, and named
    bonus: int,
    momentum: int = 0,
    *,
    burning: bool = False,
    shift: Shift = _as_rolled,
    die: ActionDie = _ONE_DIE,
    against: ChallengeDice = _TWO_DICE,
) -> Odds:
    """`bonus` is the stat and the adds. With `burning`, momentum is burned whenever that would help."""

    def score(face: int) -> int:
        rolled = (0 if face == -momentum else face) + bonus
        return max(rolled, momentum) if burning else rolled

    return _odds([(face, score(face), ways) for face, ways in die.faces().items()], shift, against)


def progress_odds(score: int) -> Odds:
    """With no ability in play, the two challenge dice are beaten independently."""
    beaten = max(min(score, MAX_SCORE) - 1, 0)
    unbeaten = CHALLENGE_DIE - beaten
    return Odds(beaten**2, 2 * beaten * unbeaten, unbeaten**2)


def altered_progress_odds(score: int, shift: Shift = _as_rolled, against: ChallengeDice = _TWO_DICE) -> Odds:
    return _odds([(None, score, 1)], shift, against)


@cache
def _results(score: int, dice: ChallengeDice) -> Counter[tuple[Outcome, Throw]]:
    """In how many ways the challenge dice give each result."""
    pairs = product((dice.preset,) if dice.preset else _CHALLENGE_FACES, _CHALLENGE_FACES)
    rolls = [Roll(base=score, challenge=pair) for pair in pairs]
    if dice.extra:
        rolls = [dice.extra(roll, face) for roll in rolls for face in _CHALLENGE_FACES]
    return Counter((roll.outcome, Throw.of(roll)) for roll in rolls)


def _odds(scores: Sequence[tuple[int | None, int, int]], shift: Shift, against: ChallengeDice) -> Odds:
    """Each of `scores` is an action die, its score, and the ways in which it comes up."""
    throws = dict.fromkeys(Outcome, 0)
    for action, score, ways in scores:
        for (outcome, throw), count in _results(max(1, min(score, MAX_SCORE)), against).items():
            throws[shift(outcome, Throw(action, throw.is_match, throw.beaten))] += ways * count
    miss, weak_hit, strong_hit = throws.values()
    return Odds(strong_hit, weak_hit, miss)

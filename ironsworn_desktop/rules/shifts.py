"""The ways that an ability can change what the dice count as: each `Shift`, and extra challenge dice."""

from dataclasses import replace

from ironsworn_desktop.rules.dice import CHALLENGE_DIE
from ironsworn_desktop.rules.odds import Throw
from ironsworn_desktop.rules.rolls import Outcome, Roll


def weak_is_miss(outcome: Outcome, _throw: Throw) -> Outcome:
    return Outcome.MISS if outcome is Outcome.WEAK_HIT else outcome


def strong_is_weak(outcome: Outcome, _throw: Throw) -> Outcome:
    return Outcome.WEAK_HIT if outcome is Outcome.STRONG_HIT else outcome


def weak_is_strong(outcome: Outcome, _throw: Throw) -> Outcome:
    return Outcome.STRONG_HIT if outcome is Outcome.WEAK_HIT else outcome


def miss_is_weak(outcome: Outcome, _throw: Throw) -> Outcome:
    return Outcome.WEAK_HIT if outcome is Outcome.MISS else outcome


def one_better(outcome: Outcome, _throw: Throw) -> Outcome:
    return Outcome.WEAK_HIT if outcome is Outcome.MISS else Outcome.STRONG_HIT


def any_is_strong(_outcome: Outcome, _throw: Throw) -> Outcome:
    return Outcome.STRONG_HIT


# Extra challenge dice


def keep_the_best(dice: Roll, face: int) -> Roll:
    """A 10 must replace the lower die. Any other replaces whichever die helps most, or neither."""
    first, second = dice.challenge
    swaps = [replace(dice, challenge=pair) for pair in ((face, second), (first, face))]
    if face == CHALLENGE_DIE:
        return swaps[first > second]

    def merit(each: Roll) -> tuple[int, int, int]:
        twist = each.is_match * (1 if each.outcome.is_hit else -1)
        return each.outcome.dice_beaten, twist, -sum(each.challenge)

    return max(dice, *swaps, key=merit)


def keep_the_highest(dice: Roll, face: int) -> Roll:
    first, second = dice.challenge
    if face <= min(first, second):
        return dice
    return replace(dice, challenge=(face, second) if first <= second else (first, face))

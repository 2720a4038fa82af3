"""The odds against a count over every roll, worked out here from the rules as written."""

from collections import Counter
from itertools import product

import pytest

from ironsworn_desktop.rules.odds import Odds, action_odds, altered_progress_odds, progress_odds
from ironsworn_desktop.rules.rolls import Outcome

CHALLENGES = list(product(range(1, 11), repeat=2))
ROLLS = list(product(range(1, 7), CHALLENGES))


def shares(dice_beaten):
    count = Counter(dice_beaten)
    return Odds(count[2], count[1], count[0])


def beaten(die, challenge, bonus, momentum, burning):
    is_cancelled = momentum < 0 and die == abs(momentum)
    score = min(10, bonus if is_cancelled else die + bonus)
    return sum(score > each or (burning and each < momentum) for each in challenge)


@pytest.mark.parametrize("burning", [False, True])
@pytest.mark.parametrize("bonus", range(-7, 12))
def test_action_odds_are_a_count_over_all_600_rolls(bonus, burning):
    for momentum in range(-6, 11):
        count = shares(beaten(*roll, bonus, momentum, burning) for roll in ROLLS)
        assert action_odds(bonus, momentum, burning=burning) == count, momentum


@pytest.mark.parametrize("score", range(11))
def test_progress_odds_are_a_count_over_all_100_rolls(score):
    counted = shares(sum(score > each for each in dice) for dice in CHALLENGES)
    assert progress_odds(score) == altered_progress_odds(score) == counted


def test_a_rule_that_changes_outcomes_changes_the_odds():
    odds = action_odds(2, shift=lambda outcome, throw: Outcome.STRONG_HIT if throw.action == 6 else outcome)
    assert odds == shares(2 if die == 6 else beaten(die, dice, 2, 0, False) for die, dice in ROLLS)

from itertools import product

import pytest

from ironsworn_desktop.rules import momentum, progress
from ironsworn_desktop.rules.dice import d100, is_double
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome, Roll


def test_a_tie_goes_to_the_challenge_die():
    assert Roll(action=3, base=2, challenge=(5, 4)).outcome is Outcome.WEAK_HIT


def test_no_score_beats_a_ten():
    roll = Roll(action=6, base=4, adds=3, challenge=(10, 10))
    assert (roll.score, roll.outcome, roll.is_match) == (10, Outcome.MISS, True)


@pytest.mark.parametrize(("standing", "score"), [(-4, 2), (-3, 6), (4, 6)])
def test_only_negative_momentum_cancels_an_equal_action_die(standing, score):
    assert Roll(action=4, base=2, momentum=standing, challenge=(1, 1)).score == score


def test_burning_cancels_only_the_dice_below_it():
    assert Roll(action=1, challenge=(6, 7), burned=7).outcome is Outcome.WEAK_HIT


@pytest.mark.parametrize(("debilities", "limits"), [(0, (10, 2)), (1, (9, 1)), (2, (8, 0)), (8, (2, 0))])
def test_debilities_narrow_momentum(debilities, limits):
    assert (momentum.maximum(debilities), momentum.reset(debilities)) == limits


def test_a_mark_goes_by_rank_and_stays_on_the_track():
    assert [progress.marked(0, rank) for rank in Rank] == [12, 8, 4, 2, 1]
    assert (progress.marked(36, Rank.DANGEROUS), progress.marked(3, Rank.DANGEROUS, -1)) == (40, 0)


def test_only_full_boxes_score():
    assert [progress.score(ticks) for ticks in (3, 4, 39, 40)] == [0, 1, 9, 10]


def test_two_d10_give_each_number_to_a_hundred_once():
    results = [d100(*dice) for dice in product(range(1, 11), repeat=2)]
    assert sorted(results) == list(range(1, 101))
    assert sorted(filter(is_double, results)) == [*range(11, 100, 11), 100]

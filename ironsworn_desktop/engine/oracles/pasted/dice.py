"""The dice that a table of the player's own can be rolled on, and which of them fit its numbers."""

from collections.abc import Callable, Sequence
from itertools import product

from ironsworn_desktop.content.oracles import Pool
from ironsworn_desktop.rules.dice_notation import DIGIT_DICE
from ironsworn_desktop.rules.dice_terms import MAX_SIDES, Term, read_as_digits

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100, MAX_SIDES)
_IRONSWORN_DICE = (6, 10, 100)
_MOST_ADDED = 4


class DigitPool(Pool):
    """Dice that are read as digits, such as a d66. Its `faces` take in numbers that never come up."""

    @property
    def faces(self) -> range:
        return range(read_as_digits([1] * self.count), read_as_digits([self.sides] * self.count) + 1)

    def total(self, throw: Callable[..., tuple[int, ...]]) -> int:
        return read_as_digits(throw(*[self.sides] * self.count))

    def __str__(self) -> str:
        return str(Term(self.count, self.sides, as_digits=True))


_DIGIT_POOLS = tuple(DigitPool(name % 10, len(str(name))) for name in DIGIT_DICE)
_SUMS = tuple(Pool(sides, count) for sides in _REAL_DICE[:-2] for count in range(2, _MOST_ADDED + 1))


def pool_of(term: Term, modifier: int) -> Pool:
    return DigitPool(term.sides, term.count) if term.as_digits else Pool(term.sides, term.count, modifier)


def totals(dice: Pool) -> Sequence[int]:
    """Every number that can come up, lowest first."""
    if isinstance(dice, DigitPool):
        return [read_as_digits(each) for each in product(range(1, dice.sides + 1), repeat=dice.count)]
    return dice.faces


def for_ranges(ranges: Sequence[range]) -> list[Pool]:
    """The dice that these ranges suggest, the likeliest first. The last is always a single die."""
    covered = range(min(each[0] for each in ranges), max(each[-1] for each in ranges) + 1)
    ends = {end for each in ranges for end in (each[0], each[-1])}
    several = [dice for dice in (*_SUMS, *_DIGIT_POOLS) if dice.faces == covered]
    unfinished = [dice for dice in _DIGIT_POOLS if dice.faces[0] == covered[0] and ends <= set(totals(dice))]
    return [*(several or unfinished[:1]), Pool(next(sides for sides in _REAL_DICE if sides >= covered[-1]))]


def for_count(count: int) -> list[Pool]:
    """The dice for so many rows without numbers. The first gives each row the same chance."""
    fitting = [count] if count in _REAL_DICE else [sides for sides in _IRONSWORN_DICE if sides % count == 0]
    sides = fitting[0] if fitting else 100 if count < 100 else MAX_SIDES
    return [Pool(sides), *(dice for dice in (Pool(6, 2), *_DIGIT_POOLS) if len(totals(dice)) == count)]

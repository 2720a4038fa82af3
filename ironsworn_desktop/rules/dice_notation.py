"""Dice as players write them: `2d6`, `d20 - 1`, `d8+d6`, `d%`, `d66`."""

import re
from collections.abc import Sequence

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.rules.dice import ORACLE_DIE

MAX_DICE = 100
MAX_SIDES = 1000
MAX_MODIFIER = 1000
DIGIT_DICE = (66, 44, 88, 666, 444, 888)  # one die for each digit: a d66 is two d6, tens and units

_DICE = r"\d*d(?:\d+|%)"
NOTATION = re.compile(rf"{_DICE}(?:\s*[-+−–]\s*(?:{_DICE}|\d+))*", re.IGNORECASE)
_TERM = re.compile(r"(?:([-+−–])\s*)?(\d*)(?:d(\d+|%)|(?<=\d))", re.IGNORECASE)
_LONGEST_NUMBER = 9


class NotationError(PlainError):
    """The text names no dice, or dice beyond the limits."""


class Term(Frozen):
    """Dice of one kind."""

    count: int
    sides: int
    as_digits: bool = False
    is_subtracted: bool = False

    def __str__(self) -> str:
        if self.as_digits:
            return f"d{str(self.sides) * self.count}"
        return f"{self.count if self.count > 1 else ''}d{self.sides}"


class Notation(Frozen):
    terms: tuple[Term, ...]
    modifier: int = 0

    @property
    def sides(self) -> tuple[int, ...]:
        """The sides of each die, in the order in which they are thrown."""
        return tuple(term.sides for term in self.terms for _ in range(term.count))

    def __str__(self) -> str:
        dice = "".join(f"{'−' if term.is_subtracted else '+'}{term}" for term in self.terms)
        return dice.removeprefix("+") + (signed(self.modifier) if self.modifier else "")


def parse_notation(text: str) -> Notation:
    if not NOTATION.fullmatch(text.strip()):
        raise NotationError(tr("Write dice as 2d6, d20+1, d8+d6, d% or d66."))
    terms: list[Term] = []
    modifier = 0
    for sign, number, sides in _TERM.findall(text):
        is_subtracted = sign not in ("", "+")
        if sides:
            terms += _terms(_number(number or "1"), sides, is_subtracted=is_subtracted)
            _check_count(sum(term.count for term in terms))
        else:
            modifier += -_number(number) if is_subtracted else _number(number)
    if abs(modifier) > MAX_MODIFIER:
        raise NotationError(tr("Add or subtract up to {most}.", most=MAX_MODIFIER))
    return Notation(tuple(terms), modifier)


def read_as_digits(faces: Sequence[int]) -> int:
    return int("".join(map(str, faces)))


def _terms(count: int, written_sides: str, *, is_subtracted: bool) -> list[Term]:
    _check_count(count)
    sides = ORACLE_DIE if written_sides in ("%", "00") else _number(written_sides)
    if not 2 <= sides <= MAX_SIDES:
        raise NotationError(tr("A die has 2 to {most} sides.", most=MAX_SIDES))
    if sides in DIGIT_DICE:
        return [Term(len(str(sides)), sides % 10, as_digits=True, is_subtracted=is_subtracted)] * count
    return [Term(count, sides, is_subtracted=is_subtracted)]


def _check_count(count: int) -> None:
    if not 1 <= count <= MAX_DICE:
        raise NotationError(tr("Roll 1 to {most} dice at a time.", most=MAX_DICE))


def _number(digits: str) -> int:
    """Any longer number is past every limit, and `int` refuses thousands of digits."""
    return int(digits.lstrip("0")[:_LONGEST_NUMBER] or "0")

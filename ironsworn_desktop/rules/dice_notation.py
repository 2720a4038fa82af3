"""Dice as players write them: `2d6`, `d20 - 1`, `d8+d6`, `d%`, `d66`."""

import re

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ORACLE_DIE
from ironsworn_desktop.rules.dice_terms import MAX_DICE, MAX_MODIFIER, MAX_SIDES, Notation, Term

DIGIT_DICE = (66, 44, 88, 666, 444, 888)  # one die for each digit: a d66 is two d6, tens and units

_DICE = r"\d*d(?:\d+|%)"
NOTATION = re.compile(rf"{_DICE}(?:\s*[-+−–]\s*(?:{_DICE}|\d+))*", re.IGNORECASE)
_TERM = re.compile(r"(?:([-+−–])\s*)?(\d*)(?:d(\d+|%)|(?<=\d))", re.IGNORECASE)
_LONGEST_NUMBER = 9


class NotationError(PlainError):
    """The text names no dice, or dice beyond the limits."""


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

"""Real dice, rolled on the table and typed in."""

import re
from collections import deque
from collections.abc import Iterable

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import (
    CHALLENGE_DIE,
    ORACLE_DIE,
    Dice,
    OutOfDiceError,
    checked,
    d100,
    name_dice,
)

_D1000 = 1000  # three ten-sided dice, read as digits


class MisreadDiceError(PlainError):
    """The typed numbers do not fit the dice."""


class TypedDice:
    """Each of `throws` is what was typed for one throw. After those, `then` rolls, if there is one."""

    def __init__(self, throws: Iterable[str], then: Dice | None = None) -> None:
        self._throws, self._then = deque(throws), then

    def roll(self, *sides: int) -> tuple[int, ...]:
        if self._throws:
            return read_throw(self._throws.popleft(), sides)
        if self._then is None:
            raise OutOfDiceError(sides)
        return self._then.roll(*sides)


def read_throw(text: str, sides: tuple[int, ...]) -> tuple[int, ...]:
    """`4 2 0` or `420` is an action roll, where 0 is 10. A d100 is `47`, or its two dice: `4 7` or `40 7`."""
    words = re.split(r"[\s,]+", text.strip())
    try:
        if len(words) == 1 and len(words[0]) == len(sides) > 1 and max(sides) <= CHALLENGE_DIE:
            words = _digit_by_digit(words[0], sides)
        elif sides == (_D1000,) and [len(word) for word in words] == [1, 1, 1]:
            words = ["".join(words)]
        if not all(word.isdecimal() and len(word) < 6 for word in words):
            raise PlainError(tr("Type only the numbers that the dice show."))
        faces = [int(word) for word in words]
        if set(sides) == {ORACLE_DIE} and len(faces) == 2 * len(sides):
            faces = [_percentile(*faces[start : start + 2]) for start in range(0, len(faces), 2)]
        if len(faces) != len(sides):
            raise PlainError(tr("Type one number for each die: {dice}.", dice=name_dice(sides)))
        return tuple(_face(face, each) for face, each in zip(faces, sides, strict=True))
    except PlainError as error:
        raise MisreadDiceError(str(error)) from None


def _digit_by_digit(word: str, sides: tuple[int, ...]) -> list[str]:
    """The challenge dice are never added up, but for 2d6 a player may type their total."""
    may_be_a_total = word.isdecimal() and int(word) <= sum(sides) and sides != (CHALLENGE_DIE, CHALLENGE_DIE)
    if may_be_a_total and not word.startswith("0"):
        raise PlainError(tr("Type what each die shows, with a space between, and not their total."))
    return list(word)


def _face(face: int, sides: int) -> int:
    return sides if face == 0 and sides in (CHALLENGE_DIE, ORACLE_DIE, _D1000) else checked(face, sides)


def _percentile(tens: int, units: int) -> int:
    """A tens die shows 00 to 90, so there 10 means one ten."""
    is_tens_die = tens % 10 == 0 and tens < ORACLE_DIE
    return d100(_face(tens // 10 if is_tens_die else tens, CHALLENGE_DIE), _face(units, CHALLENGE_DIE))

"""Where die results come from: the system's generator, or values given beforehand."""

import random
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Protocol

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

ACTION_DIE = 6
CHALLENGE_DIE = 10
ORACLE_DIE = 100

_MOST_SPELT_OUT = 3


class Dice(Protocol):
    def roll(self, *sides: int) -> tuple[int, ...]:
        """Throw one die for each of `sides`, together."""
        ...


class RandomDice:
    def __init__(self, generator: random.Random | None = None) -> None:
        self._generator = generator or random.SystemRandom()

    def roll(self, *sides: int) -> tuple[int, ...]:
        return tuple(self._generator.randint(1, each) for each in sides)


class OutOfDiceError(PlainError):
    """A throw of `sides` is due, and no values are left for it."""

    def __init__(self, sides: tuple[int, ...]) -> None:
        super().__init__(tr("This needs a roll of {dice}.", dice=name_dice(sides)))
        self.sides = sides
        self.purpose = ""


@contextmanager
def thrown_for(purpose: str) -> Iterator[None]:
    """Names the throws within, for a player who is asked to make them."""
    try:
        yield
    except OutOfDiceError as wanted:
        wanted.purpose = purpose
        raise


class QueuedDice:
    """Gives the values it was handed, in order."""

    def __init__(self, values: Iterable[int] = ()) -> None:
        self.values = deque(values)

    def roll(self, *sides: int) -> tuple[int, ...]:
        if len(self.values) < len(sides):
            raise OutOfDiceError(sides)
        return tuple(checked(self.values.popleft(), each) for each in sides)


def checked(value: int, sides: int) -> int:
    if not 1 <= value <= sides:
        raise PlainError(tr("A d{sides} cannot show {value}.", sides=sides, value=value))
    return value


def name_dice(sides: Iterable[int]) -> str:
    """Die by die, as in "d6, d10, d10", except that many of a kind are counted: "8d6"."""
    runs = ((each, len(list(run))) for each, run in groupby(sides))
    return ", ".join(
        f"{count}d{each}" if count > _MOST_SPELT_OUT else ", ".join([f"d{each}"] * count)
        for each, count in runs
    )


def d100(tens: int, units: int) -> int:
    """Read two ten-sided dice as 1 to 100. Either may show its ten as 0 or as 10."""
    return tens % 10 * 10 + units % 10 or ORACLE_DIE


def is_double(result: int) -> bool:
    """Whether the two dice of a d100 match: 11, 22 … 99, and 100."""
    return result // 10 % 10 == result % 10

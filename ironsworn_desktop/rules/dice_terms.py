"""Any dice that can be thrown together, with a modifier."""

from collections.abc import Sequence

from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import signed

MAX_DICE = 100
MAX_SIDES = 1000
MAX_MODIFIER = 1000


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


def read_as_digits(faces: Sequence[int]) -> int:
    return int("".join(map(str, faces)))

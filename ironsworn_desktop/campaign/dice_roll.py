"""A roll of any dice, as the journal keeps it."""

from typing import Annotated

from ironsworn_desktop.campaign.record import Limit, Value
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice_terms import (
    MAX_DICE,
    MAX_MODIFIER,
    MAX_SIDES,
    Notation,
    Term,
    read_as_digits,
)


class DiceGroup(Value):
    """Dice of one kind, and what each showed."""

    sides: Annotated[int, Limit(ge=2, le=MAX_SIDES)]
    faces: Annotated[tuple[int, ...], Limit(min_length=1, max_length=MAX_DICE)]
    as_digits: bool = False  # as in a d66; otherwise the faces are added up
    is_subtracted: bool = False

    def __post_init__(self) -> None:
        if wrong := [face for face in self.faces if not 1 <= face <= self.sides]:
            raise ValueError(tr("A d{sides} cannot show {value}.", sides=self.sides, value=wrong[0]))

    @property
    def term(self) -> Term:
        return Term(len(self.faces), self.sides, self.as_digits, self.is_subtracted)

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers that the group counts for, before its sign."""
        return (read_as_digits(self.faces),) if self.as_digits else self.faces


class DiceRoll(Value):
    groups: Annotated[tuple[DiceGroup, ...], Limit(min_length=1, max_length=MAX_DICE)]
    modifier: Annotated[int, Limit(ge=-MAX_MODIFIER, le=MAX_MODIFIER)] = 0

    @property
    def notation(self) -> Notation:
        return Notation(tuple(group.term for group in self.groups), self.modifier)

    @property
    def total(self) -> int:
        return self.modifier + sum(
            sum(each.numbers) * (-1 if each.is_subtracted else 1) for each in self.groups
        )

    @property
    def result(self) -> str:
        return str(self.total).replace("-", "−")

    @property
    def working(self) -> str:
        """The sum, such as "(3 + 4) + 1". A single number needs none."""
        parts = [(group.is_subtracted, group.numbers) for group in self.groups]
        if self.modifier:
            parts.append((self.modifier < 0, (abs(self.modifier),)))
        text = ""
        for is_subtracted, numbers in parts:
            added = " + ".join(map(str, numbers))
            is_bracketed = len(numbers) > 1 and (len(parts) > 1 or is_subtracted)
            text += f" {'−' if is_subtracted else '+'} {f'({added})' if is_bracketed else added}"
        text = text.removeprefix(" +").strip()
        return "" if text == self.result else text

    @property
    def line(self) -> str:
        """The roll in one line, such as "d20: 14" or "2d6+1: (3 + 4) + 1 = 8"."""
        outcome = " = ".join(filter(None, (self.working, self.result)))
        return tr("{dice}: {outcome}", dice=self.notation, outcome=outcome)

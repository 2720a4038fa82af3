"""A tick box on a move: a story condition, a held bonus or an ability."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from ironsworn_desktop.engine.play.script import Offer, Refusal, nothing
from ironsworn_desktop.rules.rolls import Outcome

if TYPE_CHECKING:
    from ironsworn_desktop.engine.play.turn import Turn

Condition = Callable[["Turn"], bool]


@dataclass(frozen=True, slots=True, kw_only=True)
class Modifier:
    key: str
    label: str

    # When it is offered, and when it counts.
    moves: tuple[str, ...] = ()  # none: every action roll
    when: Condition = lambda _: True
    stats: tuple[str, ...] = ()  # it counts only on a roll with one of these
    is_default: bool = False
    once_per_fight: bool = False
    refusal: Callable[[Turn], Refusal | None] = lambda _: None

    # What it does.
    add: int = 0
    rerolls: bool = False
    automatic: Outcome | None = None  # the outcome, with no roll at all
    after: Offer = nothing  # follows the move's own outcome


class Lasts(Enum):
    NEXT_MOVE = auto()  # gone after the next roll, used or not
    ONE_USE = auto()


@dataclass(frozen=True, slots=True)
class Lasting:
    """What a boon does while a character holds it."""

    modifier: Modifier
    lasts: Lasts

"""What a ruleset says about a move, beyond the text on its card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.track import TrackKind
    from ironsworn_desktop.content.library import Library
    from ironsworn_desktop.content.moves import MoveCard
    from ironsworn_desktop.engine.play.turn import Turn

# Something that a move does to the campaign, asking the player along the way if it must.
Offer = Callable[["Turn"], None]
Rule = Callable[["Turn"], Offer]


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why the rules do not offer something."""

    code: str
    reason: str


@dataclass(frozen=True, slots=True)
class Amount:
    """A number that the move starts from, such as the harm to endure."""

    label: str
    default: Callable[[Turn], int] = lambda _: 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Script:
    move: str
    outcome: Rule | None = None  # without one, the move is resolved by hand
    card: Callable[[Library], MoveCard] | None = None  # for a roll that has no card in the book
    tracks: tuple[TrackKind, ...] = ()  # the kinds of track that it acts on
    amount: Amount | None = None


class Scripts(dict[str, Script]):
    """Collects one file's scripts: each function that it decorates gives a move's outcomes."""

    def __call__(self, move: str, **details: Any) -> Callable[[Rule], Rule]:
        def collect(outcome: Rule) -> Rule:
            self[move] = Script(move=move, outcome=outcome, **details)
            return outcome

        return collect

"""A move's script: its rules, beyond the text on its card."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ironsworn_desktop.campaign.play import MAX_AMOUNT
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import Approach, MoveCard
from ironsworn_desktop.frozen import Frozen

if TYPE_CHECKING:
    from ironsworn_desktop.engine.play.modifier import Modifier
    from ironsworn_desktop.engine.play.situation import Situation
    from ironsworn_desktop.engine.play.turn import Turn

# Something that a move does to the campaign, asking the player along the way if it must.
Offer = Callable[["Turn"], None]
Rule = Callable[["Turn"], Offer]


def nothing(_turn: Turn) -> None:
    """The offer of an outcome that is all story."""


class Refusal(Frozen):
    """Why the rules do not offer something."""

    code: str
    reason: str


class Amount(Frozen):
    """A number that the move starts from, such as the harm to endure."""

    label: str
    default: Callable[[Situation], int] = lambda _: 1
    allowed: range = range(MAX_AMOUNT + 1)


class Fact(Frozen):
    """Something that only the player knows, settled before the roll. The first option is the default."""

    key: str
    label: str
    options: Callable[[Situation], Mapping[str, str]] | None = None  # without options, it is typed
    default: Callable[[Situation], str] | None = None
    is_long: bool = False  # its options are too many to show at once
    tables: tuple[str, ...] = ()  # the oracles whose answers, together, can fill a typed one


class Script(Frozen, kw_only=True):
    move: str
    outcome: Rule | None = None  # without one, the move is resolved by hand
    card: Callable[[Library], MoveCard] | None = None  # where the book's card is missing, or has no roll
    counts_as: tuple[str, ...] = ()  # other moves whose bonuses it gets
    also_counts_as: Callable[[Situation], str] | None = None  # one more, which depends on its facts
    tracks: tuple[TrackKind, ...] = ()  # the kinds of track that it acts on
    usual_track: Callable[[Situation], Track | None] = lambda turn: next(iter(turn.tracks), None)
    may_lack_a_track: bool = False  # otherwise one is made for it
    begins_a_track: bool = False  # though it has no roll, before which a track is usually made
    go_ahead: str = ""  # the words on the button that makes an unrolled move, where "Accept" would not say
    amount: Amount | None = None
    facts: tuple[Fact, ...] = ()
    conditions: tuple[Modifier, ...] = ()
    approaches: Callable[[Situation], tuple[Approach, ...]] = lambda turn: turn.card.approaches
    # What can be rolled and is not on the sheet: a label and a number for each key.
    values: Callable[[Situation], Mapping[str, tuple[str, int]]] = lambda _: {}
    refusal: Callable[[Situation], Refusal | None] = lambda _: None
    # Who gains what the mover's assets give, if that is someone else.
    beneficiary: Callable[[Situation], str] | None = None
    cost: Offer = nothing  # paid before the dice are thrown
    if_dismissed: Offer = nothing  # before it is rolled


class Scripts(dict[str, Script]):
    """Collects one file's scripts: each function that it decorates gives a move's outcomes."""

    def __call__(self, move: str, **details: Any) -> Callable[[Rule], Rule]:
        def collect(outcome: Rule) -> Rule:
            self[move] = Script(move=move, outcome=outcome, **details)
            return outcome

        return collect

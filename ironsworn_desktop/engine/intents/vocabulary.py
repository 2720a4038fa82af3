"""What a ruleset writes to say which words mean which moves.

Phrases are parted by commas. In a sentence, a few other words may stand between those of a phrase.

    look|search for food    either word, in any of its forms
    =wounded                this form only
    ^is                     this form, as the sentence's first word
    @ally                   a name from the campaign: @ally, @companion, @foe, @person or @place
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import TrackKind

Circumstance = Callable[[State], bool]


@dataclass(frozen=True, slots=True)
class Fit:
    """A move that answers an intent."""

    move: str
    why: str  # follows the move's name: "to attack while you have the initiative"
    stats: str = ""  # those that the words imply, parted by spaces
    _: KW_ONLY
    when: Circumstance | None = None


class Intent:
    """One thing that a player may mean. Of the `fits` whose circumstance holds, the first is the best.

    `phrases` say it outright. `hints` only point to it, as "cliff" does to climbing.
    """

    def __init__(self, phrases: str, *fits: Fit, hints: str = "") -> None:
        self.phrases, self.fits, self.hints = phrases, fits, hints


@dataclass(frozen=True)
class Phrases:
    """An intent that is not yet tied to any game's moves."""

    outright: str
    hints: str = ""

    def mean(self, *fits: Fit, also: str = "", but: Collection[str] = ()) -> Intent:
        """`also` has the game's own phrases, and `but` those that mean something else in it."""
        kept = (phrase for phrase in self.outright.split(",") if phrase.strip() not in but)
        return Intent(",".join((*kept, also)), *fits, hints=self.hints)


@dataclass(frozen=True)
class Vocabulary:
    intents: Sequence[Intent] = ()
    otherwise: Sequence[Fit] = ()  # for a sentence with no known word


def in_a_fight(state: State) -> bool:
    return state.fight is not None


def no_fight(state: State) -> bool:
    return state.fight is None


def with_initiative(state: State) -> bool:
    return _initiative(state) is True


def without_initiative(state: State) -> bool:
    return _initiative(state) is False


def not_yet_fighting(state: State) -> bool:
    """There is no fight, or it is an ally's so far."""
    return _initiative(state) is None


def during(kind: TrackKind) -> Circumstance:
    """A track of this kind is under way, and no fight interrupts it."""
    return lambda state: no_fight(state) and any(t.kind is kind for t in state.tracks_of(state.character))


on_a_journey = during(TrackKind.JOURNEY)
in_a_scene = during(TrackKind.CHALLENGE)


def hurt(state: State) -> bool:
    return state.meter(state.character, "health") <= 3 or "wounded" in state.character.debilities


def with_an_ally(state: State) -> bool:
    return len(state.all(Character)) > 1


def _initiative(state: State) -> bool | None:
    return state.fight.initiative.get(state.character.id) if state.fight else None

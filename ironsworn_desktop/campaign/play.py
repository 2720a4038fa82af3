"""Where play stands: the open move, those that wait behind it, and the fight."""

from dataclasses import field
from typing import Annotated

from ironsworn_desktop.campaign.character import Boon
from ironsworn_desktop.campaign.message import Text
from ironsworn_desktop.campaign.record import Limit, Record, Value, new_id
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome, Roll

ADDS_RANGE = range(-9, 10)
MAX_AMOUNT = 99


class TrackPlan(Value):
    """A track that is to be made for a move."""

    name: str = ""
    rank: Rank = Rank.DANGEROUS
    count: Annotated[int, Limit(ge=1)] = 1  # foes in a pack


class Move(Value):
    """A move in progress. It holds what was chosen and thrown; the offers are worked out afresh."""

    id: str = field(default_factory=new_id)  # also the id of its journal entry
    move: str
    character: str
    owed_by: str | None = None  # the id of the move that led here, or "" for a loss outside any move
    track: str | None = None  # None: the usual one; "": the one in `plan`
    plan: TrackPlan = TrackPlan.unchecked()
    amount: Annotated[int, Limit(ge=0, le=MAX_AMOUNT)] | None = None
    facts: dict[str, str] = {}
    ticked: dict[str, bool] = {}
    adds: Annotated[int, Limit(ge=ADDS_RANGE[0], le=ADDS_RANGE[-1])] = 0
    overruled: bool = False
    using: str | None = None
    roll: Roll | None = None
    boons: tuple[Boon, ...] = ()  # those held when it was rolled
    notes: tuple[Text, ...] = ()
    answers: tuple[tuple[str, ...], ...] = ()
    picked: tuple[str, ...] = ()  # so far, of a choice that takes several
    choosers: tuple[str, ...] = ()  # whose each answer is, and then whose the picks are

    @property
    def is_begun(self) -> bool:
        return self.roll is not None or bool(self.answers)


class Fight(Value):
    """The fight under way. Its mappings go by a character's id."""

    foes: tuple[str, ...] = ()  # their tracks, the one last fought first
    initiative: dict[str, bool] = {}
    last_outcome: dict[str, Outcome] = {}
    used: dict[str, tuple[str, ...]] = {}  # of what works once per fight
    boasts: tuple[str, ...] = ()
    duellist: str | None = None  # who made the boasts; None: they bind anyone
    aided: tuple[str, ...] = ()  # who has been aided with a strong hit since they last rolled

    def has_used(self, character_id: str, key: str) -> bool:
        return key in self.used.get(character_id, ())


class Play(Record):
    id: str = "play"
    moves: tuple[Move, ...] = ()  # the first is on the card
    fight: Fight | None = None  # read it through `State.fight`
    draft: str = ""  # text that the first release kept unsent; it stands last on the page until it is edited

    def with_move(self, changed: Move) -> "Play":
        return self.replace(moves=[changed if move.id == changed.id else move for move in self.moves])

    def with_first(self, move: Move) -> "Play":
        return self.replace(moves=(move, *self.without(move).moves))

    def without(self, gone: Move) -> "Play":
        return self.replace(moves=[move for move in self.moves if move.id != gone.id])

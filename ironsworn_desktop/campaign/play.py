"""Where play stands: the open move, and those that wait behind it."""

from typing import Annotated

from pydantic import Field

from ironsworn_desktop.campaign.record import Record, Value, new_id
from ironsworn_desktop.rules.rolls import Roll

ADDS_RANGE = range(-9, 10)
MAX_AMOUNT = 99


class Move(Value):
    """A move in progress. It holds what was chosen and thrown; the offers are worked out afresh."""

    id: str = Field(default_factory=new_id)  # also the id of its journal entry
    move: str
    character: str
    owed_by: str | None = None  # the id of the move that led here, or "" for a loss outside any move
    track: str | None = None
    amount: Annotated[int, Field(ge=0, le=MAX_AMOUNT)] | None = None
    facts: dict[str, str] = {}
    ticked: dict[str, bool] = {}
    adds: int = Field(default=0, ge=ADDS_RANGE[0], le=ADDS_RANGE[-1])
    overruled: bool = False
    using: str | None = None
    roll: Roll | None = None
    answers: tuple[tuple[str, ...], ...] = ()
    picked: tuple[str, ...] = ()  # so far, of a choice that takes several

    @property
    def is_begun(self) -> bool:
        return self.roll is not None or bool(self.answers)


class Play(Record):
    id: str = "play"
    moves: tuple[Move, ...] = ()  # the first is on the card
    draft: str = ""  # what stands in the journal's composer

    def with_move(self, changed: Move) -> "Play":
        return self.replace(moves=[changed if move.id == changed.id else move for move in self.moves])

    def without(self, gone: Move) -> "Play":
        return self.replace(moves=[move for move in self.moves if move.id != gone.id])

"""Journal entries, and the keys that keep them in order."""

import re
from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import Annotated, Protocol

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.campaign.dice_roll import DiceRoll
from ironsworn_desktop.campaign.message import Text
from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.record import Check, Record, Value
from ironsworn_desktop.i18n import Message, tr
from ironsworn_desktop.rules.progress import Rank, in_boxes, spelt_out
from ironsworn_desktop.rules.rolls import Outcome, Roll

_DIGITS = 9
_HEADING = re.compile(r"\s*#{1,6}[ \t]+(\S.*)")


class EntryKind(StrEnum):
    PROSE = "prose"
    MOVE = "move"
    ORACLE = "oracle"
    HAND = "hand"
    DICE = "dice"
    PICTURE = "picture"


class Delta(Value):
    """One thing that changed: a number from `before` to `after`, or an event that `what` tells whole."""

    what: Text
    before: int | None = None
    after: int | None = None
    in_ticks: bool = False

    @property
    def is_momentum(self) -> bool:
        """Whether this change is to the momentum of whoever acted."""
        return (self.what.key if isinstance(self.what, Message) else self.what) == "momentum"

    @property
    def progress_track(self) -> str | None:
        """The name of the track, if this is progress on one."""
        if isinstance(self.what, Message):
            return str(self.what.arguments.get("name", "")) if self.what.key == "progress on {name}" else None
        # The first release, which spoke only English, stored the sentence alone.
        return self.what.removeprefix("progress on ") if self.what.startswith("progress on ") else None

    @property
    def legacy_change(self) -> str:
        """If this is a change to a legacy track, that change in the boxes and ticks that rewards come in."""
        what: object = self.what
        if isinstance(what, Message) and what.key == "{text} ({detail})":  # An ally's carries their name.
            what = what.arguments.get("text")
        is_legacy = isinstance(what, Message) and what.key == "the {name} legacy"
        if not is_legacy or self.before is None or self.after is None:
            return ""
        sign, marks = "+" if self.after > self.before else "−", spelt_out(abs(self.after - self.before))
        return tr("{sign}{marks} on {legacy}", sign=sign, marks=marks, legacy=self.what)

    @property
    def text(self) -> str:
        if self.before is None or self.after is None:
            return self.what
        if change := self.legacy_change:
            before, after = in_boxes(self.before), in_boxes(self.after)
            return tr("{change}: {before} to {after}", change=change, before=before, after=after)
        show = in_boxes if self.in_ticks else str
        change, before, after = (
            show(number).replace("-", "−")
            for number in (abs(self.after - self.before), self.before, self.after)
        )
        sign = "+" if self.after > self.before else "−"
        return tr(
            "{change} {what}: {before} to {after}",
            change=sign + change,
            what=self.what,
            before=before,
            after=after,
        )


class VowTurn(StrEnum):
    SWORN = "sworn"
    FULFILLED = "fulfilled"
    FORSAKEN = "forsaken"


class VowEvent(Value):
    """A vow's beginning or end, with its name and rank as they then stood."""

    turn: VowTurn
    name: Text
    rank: Rank


def _iso_date(text: str) -> str:
    return date.fromisoformat(text).isoformat()


class Entry(Record):
    kind: EntryKind = EntryKind.PROSE
    text: Text  # Markdown for prose; otherwise a plain title, such as the move's name
    who: Text = ""
    using: Text = ""
    roll: Roll | None = None
    outcome: Outcome | None = None
    answer: Answer | None = None  # as an oracle gave it; `notes` tell it, and the player may edit those
    dice: DiceRoll | None = None  # dice that belong to no move and no table
    picture: Picture | None = None  # of the kind PICTURE, whose `text` is its caption
    notes: tuple[Text, ...] = ()
    changes: tuple[Delta, ...] = ()
    vows: tuple[VowEvent, ...] = ()
    words: str = ""  # the one of `notes` in which the player told of a track's progress
    day: Annotated[str, Check(_iso_date)] | None = None  # of play, such as "2025-03-09"
    move_id: str | None = None  # This and the next two may name what has since gone.
    character_id: str | None = None
    track_id: str | None = None
    is_edited: bool = False  # The title and notes are the player's text, even if they read as the app's did.
    position: str = ""

    @property
    def chapter(self) -> str | None:
        """Prose that opens with a heading starts a chapter. This is that heading, still in Markdown."""
        heading = _HEADING.match(self.text) if self.kind is EntryKind.PROSE else None
        return heading[1].strip() if heading else None


class Journal(Protocol):
    """The stored journal as the engine sees it. It is never in memory as a whole."""

    def entry(self, entry_id: str) -> Entry | None: ...

    def entry_before(self, position: str | None) -> Entry | None:
        """The entry just before `position`; with None, the last one."""
        ...

    def page_before(self, position: str | None, size: int) -> list[Entry]:
        """Up to `size` entries that end just before `position`, or at the journal's end; oldest first."""
        ...

    def mentioning(self, keys: Iterable[str], most: int) -> list[Entry]:
        """Up to `most` entries that link to a name with one of these keys."""
        ...


def has_words(prose: str) -> bool:
    """Prose is in the journal only while it has something to say."""
    return prose.strip() not in ("", "#")


def position_at(place: float) -> str:
    """The key for a point on the number line along which entries lie: `float(key)` is the way back."""
    return f"{place:0{_DIGITS + 7}.6f}"


def position_between(before: str | None, after: str | None = None) -> str:
    """A key that sorts, as text, between two others. Inserting an entry never moves its neighbours."""
    from decimal import Decimal, localcontext

    low = Decimal(before or 0)
    if after is None:
        return f"{int(low) + 1:0{_DIGITS}d}"
    with localcontext(prec=len(before or "") + len(after) + 2):
        whole, _, fraction = f"{(low + Decimal(after)) / 2:f}".partition(".")
    return f"{whole.zfill(_DIGITS)}.{fraction}".rstrip("0").rstrip(".")


def positions_between(before: str | None, after: str | None, count: int) -> list[str]:
    """Keys in order, spread by halving: placed one after another, each would be a digit longer."""
    if after is None:
        return [before := position_between(before) for _ in range(count)]
    if not count:
        return []
    middle, half = position_between(before, after), count // 2
    return [
        *positions_between(before, middle, half),
        middle,
        *positions_between(middle, after, count - half - 1),
    ]

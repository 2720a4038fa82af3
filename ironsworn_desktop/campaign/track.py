"""A progress track: a vow, a journey, a foe, a connection, a scene challenge or a site."""

from enum import StrEnum
from typing import Annotated

from ironsworn_desktop.campaign.character import Ticks
from ironsworn_desktop.campaign.delve import DELVE, Site, Threat
from ironsworn_desktop.campaign.message import Text
from ironsworn_desktop.campaign.record import Limit, Record, Value
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.labelled import Labelled
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

COUNTDOWN = 4  # segments, in a scene challenge
BACKGROUND = "background"  # the tag of a character's background vow


class TrackKind(Labelled):
    VOW = "vow", tr("Vow"), tr("vow")
    JOURNEY = "journey", tr("Journey"), tr("journey")
    FOE = "foe", tr("Foe"), tr("foe")
    CONNECTION = "connection", tr("Connection"), tr("connection")
    CHALLENGE = "challenge", tr("Scene challenge"), tr("scene challenge")
    SITE = "site", tr("Site"), tr("site")
    OTHER = "other", tr("Other"), tr("other")


class TrackStatus(Labelled):
    ACTIVE = "active", tr("Active"), tr("active")
    DONE = "done", tr("Done"), tr("done")
    FAILED = "failed", tr("Failed"), tr("failed")


class EventKind(StrEnum):
    BEGUN = "begun"
    PROGRESS = "progress"  # marked, or lost
    MOVE = "move"  # one that left the boxes as they were
    DONE = "done"
    FAILED = "failed"
    REOPENED = "reopened"


class TrackEvent(Value):
    """One line of a track's history. It is whole in itself, so that showing it reads no journal."""

    kind: EventKind = EventKind.PROGRESS
    before: Ticks = 0
    after: Ticks = 0
    words: str = ""  # the player's
    move: Text = ""  # the move's name, unless it was done by hand
    outcome: Outcome | None = None
    experience: int = 0  # earned by it
    entry_id: str | None = None  # its place in the journal, which may since have gone

    @property
    def is_mark(self) -> bool:
        return self.kind is EventKind.PROGRESS and self.after > self.before


class Connection(Value):
    """What a connection's track holds beside its progress."""

    roles: tuple[str, ...] = ()
    is_bonded: bool = False
    is_bolstered: bool = False
    is_on_trial: bool = False  # it gives no benefit until a vow has proved the character's loyalty


class Track(Record):
    name: str
    kind: TrackKind = TrackKind.VOW
    noun: Text = ""  # while it has no name: its game's word for its kind, if that is not the kind's own
    rank: Rank = Rank.DANGEROUS
    ticks: Ticks = 0
    countdown: Annotated[int, Limit(ge=0, le=COUNTDOWN)] = 0  # the segments that are filled
    status: TrackStatus = TrackStatus.ACTIVE
    character: str | None = None  # None: the party's
    burden: str = ""  # the debility that is cleared when this vow is fulfilled
    tags: tuple[str, ...] = ()  # what the rules and assets note on it, such as `BACKGROUND`
    site: Site | None = None
    threat: Threat | None = None
    connection: Connection = Connection.unchecked()  # only a connection heeds it
    order: int = 0
    notes: str = ""  # Markdown
    foe_id: str = ""  # the Datasworn id of the article in the bestiary that it was made from
    history: tuple[TrackEvent, ...] = ()  # oldest first
    finish_order: int = 0  # higher for a track that was finished later

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed {kind}", kind=self.noun or self.kind.in_sentence)

    @property
    def needs(self) -> str:
        """The campaign option without which the track is hidden, if any."""
        return DELVE if self.kind is TrackKind.SITE else ""

    @property
    def shown_notes(self) -> str:
        """A site keeps its notes with its other details, so that it has only one set."""
        return self.site.notes if self.site else self.notes

    def with_notes(self, notes: str) -> "Track":
        return self.replace(site=self.site.replace(notes=notes)) if self.site else self.replace(notes=notes)

    @property
    def last_words(self) -> str:
        """The latest words that the player gave to any event."""
        return next((event.words for event in reversed(self.history) if event.words), "")

    @property
    def ending(self) -> TrackEvent | None:
        """The event that finished the track, if it is finished and remembers how."""
        ends = (each for each in reversed(self.history) if each.kind in (EventKind.DONE, EventKind.FAILED))
        return None if self.is_active else next(ends, None)

    @property
    def score(self) -> int:
        return progress.score(self.ticks)

    @property
    def is_active(self) -> bool:
        return self.status is TrackStatus.ACTIVE

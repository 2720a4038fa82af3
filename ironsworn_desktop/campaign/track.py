"""A progress track: a vow, a journey, a foe, a scene challenge or a site."""

from typing import Annotated

from ironsworn_desktop.campaign.character import Ticks
from ironsworn_desktop.campaign.delve import DELVE, Site, Threat
from ironsworn_desktop.campaign.record import Limit, Record
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.labelled import Labelled
from ironsworn_desktop.rules.progress import Rank

COUNTDOWN = 4  # segments, in a scene challenge
BACKGROUND = "background"  # the tag of a character's background vow


class TrackKind(Labelled):
    VOW = "vow", tr("Vow"), tr("vow")
    JOURNEY = "journey", tr("Journey"), tr("journey")
    FOE = "foe", tr("Foe"), tr("foe")
    CHALLENGE = "challenge", tr("Scene challenge"), tr("scene challenge")
    SITE = "site", tr("Site"), tr("site")
    OTHER = "other", tr("Other"), tr("other")


class TrackStatus(Labelled):
    ACTIVE = "active", tr("Active"), tr("active")
    DONE = "done", tr("Done"), tr("done")
    FAILED = "failed", tr("Failed"), tr("failed")


class Track(Record):
    name: str
    kind: TrackKind = TrackKind.VOW
    rank: Rank = Rank.DANGEROUS
    ticks: Ticks = 0
    countdown: Annotated[int, Limit(ge=0, le=COUNTDOWN)] = 0  # the segments that are filled
    status: TrackStatus = TrackStatus.ACTIVE
    character: str | None = None  # None: the party's
    burden: str = ""  # the debility that is cleared when this vow is fulfilled
    tags: tuple[str, ...] = ()  # what the rules and assets note on it, such as `BACKGROUND`
    site: Site | None = None
    threat: Threat | None = None
    order: int = 0

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed {kind}", kind=self.kind.in_sentence)

    @property
    def needs(self) -> str:
        """The campaign option without which the track is hidden, if any."""
        return DELVE if self.kind is TrackKind.SITE else ""

    @property
    def score(self) -> int:
        return progress.score(self.ticks)

    @property
    def is_active(self) -> bool:
        return self.status is TrackStatus.ACTIVE

"""A progress track: a vow, a journey, a foe, a scene challenge or a site."""

from enum import StrEnum
from typing import Annotated

from ironsworn_desktop.campaign.character import Ticks
from ironsworn_desktop.campaign.delve import DELVE, Site, Threat
from ironsworn_desktop.campaign.record import Limit, Record
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.progress import Rank

COUNTDOWN = 4  # segments, in a scene challenge
BACKGROUND = "background"  # the tag of a character's background vow


class TrackKind(StrEnum):
    VOW = "vow"
    JOURNEY = "journey"
    FOE = "foe"
    CHALLENGE = "challenge"
    SITE = "site"
    OTHER = "other"

    @property
    def label(self) -> str:
        return {
            TrackKind.VOW: tr("Vow"),
            TrackKind.JOURNEY: tr("Journey"),
            TrackKind.FOE: tr("Foe"),
            TrackKind.CHALLENGE: tr("Scene challenge"),
            TrackKind.SITE: tr("Site"),
            TrackKind.OTHER: tr("Other"),
        }[self]

    @property
    def in_sentence(self) -> str:
        return {
            TrackKind.VOW: tr("vow"),
            TrackKind.JOURNEY: tr("journey"),
            TrackKind.FOE: tr("foe"),
            TrackKind.CHALLENGE: tr("scene challenge"),
            TrackKind.SITE: tr("site"),
            TrackKind.OTHER: tr("other"),
        }[self]


class TrackStatus(StrEnum):
    ACTIVE = "active"
    DONE = "done"
    FAILED = "failed"

    @property
    def label(self) -> str:
        return {
            TrackStatus.ACTIVE: tr("Active"),
            TrackStatus.DONE: tr("Done"),
            TrackStatus.FAILED: tr("Failed"),
        }[self]

    @property
    def in_sentence(self) -> str:
        return {
            TrackStatus.ACTIVE: tr("active"),
            TrackStatus.DONE: tr("done"),
            TrackStatus.FAILED: tr("failed"),
        }[self]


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

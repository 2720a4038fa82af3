"""A character's sheet."""

import re
from typing import Annotated

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.guide import Bookmark
from ironsworn_desktop.campaign.message import Text
from ironsworn_desktop.campaign.record import Limit, Record, Value
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import momentum
from ironsworn_desktop.rules.labelled import Labelled
from ironsworn_desktop.rules.progress import MAX_TICKS

STAT_RANGE = range(-5, 11)
MAX_EXPERIENCE = 9999
MAX_METER = 99

StatValue = Annotated[int, Limit(ge=STAT_RANGE[0], le=STAT_RANGE[-1])]
MeterValue = Annotated[int, Limit(ge=0, le=MAX_METER)]
Momentum = Annotated[int, Limit(ge=momentum.LOWEST, le=momentum.CEILING)]
Ticks = Annotated[int, Limit(ge=0, le=MAX_TICKS)]
Points = Annotated[int, Limit(ge=0, le=MAX_EXPERIENCE)]


class Fate(Labelled):
    ACTIVE = "active", tr("Active"), tr("active")
    RETIRED = "retired", tr("Retired"), tr("retired")
    DEAD = "dead", tr("Dead"), tr("dead")
    LOST = "lost", tr("Lost"), tr("lost")


class Lesson(Value):
    """Experience that play gave or, if it is negative, took."""

    points: int
    why: str


class Experience(Value):
    """Points that the history does not account for were set by hand."""

    earned: Points = 0
    spent: Points = 0
    reserved: Points = 0  # of those unspent, the points that may only buy vehicles and modules
    history: tuple[Lesson, ...] = ()

    @property
    def unspent(self) -> int:
        return self.earned - self.spent


class Bond(Value):
    name: str


class Boon(Value):
    """A bonus held for later. The ruleset knows by `key` what it does and when it ends."""

    key: str
    source: Text
    count: Annotated[int, Limit(ge=1)] = 1


class Shield(Value):
    """What stands in for a portrait. An empty or unknown part is picked by the id."""

    pattern: str = ""
    colour: str = ""
    emblem: str = ""


class Character(Record):
    name: str
    description: str = ""
    shield: Shield = Shield.unchecked()
    fate: Fate = Fate.ACTIVE
    stats: dict[str, StatValue] = {}
    meters: dict[str, MeterValue] = {}
    momentum: Momentum = momentum.START
    debilities: tuple[str, ...] = ()
    # Those of packs that have been removed. They count for nothing, and return with their pack.
    dormant_meters: dict[str, MeterValue] = {}
    dormant_debilities: tuple[str, ...] = ()
    experience: Experience = Experience.unchecked()
    special_tracks: dict[str, Ticks] = {}
    times_cleared: dict[str, Points] = {}  # how often each special track has been filled and begun again
    bonds: tuple[Bond, ...] = ()
    assets: tuple[Asset, ...] = ()  # each of the party holds the same copy of a shared card
    aboard: str | None = None  # the id of the vehicle among them that they are on
    boons: tuple[Boon, ...] = ()
    deadly_weapon: bool = True
    gear: str = ""
    notes: str = ""
    guide: Bookmark | None = None  # None: it is closed
    order: int = 0

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed Ironsworn")

    def total_ticks(self, special_track: str) -> int:
        """With those that have been cleared."""
        cleared = self.times_cleared.get(special_track, 0)
        return cleared * MAX_TICKS + self.special_tracks.get(special_track, 0)


def without_epithet(name: str) -> str:
    """“Ysolde” for “Ysolde of Greyfen”, where a line has no room."""
    return re.sub(r"(,| [a-z]).*", "", name)

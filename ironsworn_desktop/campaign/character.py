"""A character's sheet."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.record import Record, Value
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import momentum
from ironsworn_desktop.rules.progress import MAX_TICKS

STAT_RANGE = range(-5, 11)
MAX_EXPERIENCE = 9999

StatValue = Annotated[int, Field(ge=STAT_RANGE[0], le=STAT_RANGE[-1])]
MeterValue = Annotated[int, Field(ge=0, le=10)]
Ticks = Annotated[int, Field(ge=0, le=MAX_TICKS)]
Points = Annotated[int, Field(ge=0, le=MAX_EXPERIENCE)]


class Fate(StrEnum):
    ACTIVE = "active"
    RETIRED = "retired"
    DEAD = "dead"
    LOST = "lost"

    @property
    def label(self) -> str:
        return (tr("Active"), tr("Retired"), tr("Dead"), tr("Lost"))[list(Fate).index(self)]


class Stage(StrEnum):
    """A page of the guide to making a character."""

    NAME = "name"
    PORTRAIT = "portrait"
    STATS = "stats"
    ASSETS = "assets"
    BONDS = "bonds"
    BACKGROUND = "background"
    TRUTHS = "truths"
    VOW = "vow"


class Lesson(Value):
    """Experience that play gave or, if it is negative, took."""

    points: int
    why: str


class Experience(Value):
    """What the history does not account for was set by hand."""

    earned: Points = 0
    spent: Points = 0
    history: tuple[Lesson, ...] = ()

    @property
    def unspent(self) -> int:
        return self.earned - self.spent


class Bond(Value):
    name: str


class Boon(Value):
    """A bonus held for later. The ruleset knows by `key` what it does and when it ends."""

    key: str
    source: str
    count: int = Field(default=1, ge=1)


class Character(Record):
    name: str
    description: str = ""
    fate: Fate = Fate.ACTIVE
    stats: dict[str, StatValue] = {}
    meters: dict[str, MeterValue] = {}
    momentum: int = Field(default=momentum.START, ge=momentum.LOWEST, le=momentum.HIGHEST)
    debilities: tuple[str, ...] = ()
    experience: Experience = Experience()
    special_tracks: dict[str, Ticks] = {}
    bonds: tuple[Bond, ...] = ()
    assets: tuple[Asset, ...] = ()
    boons: tuple[Boon, ...] = ()
    deadly_weapon: bool = True
    gear: str = ""
    notes: str = ""
    guide: Stage | None = None  # where the guide lies open
    order: int = 0

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed Ironsworn")

    @property
    def weapon_harm(self) -> int:
        return 2 if self.deadly_weapon else 1

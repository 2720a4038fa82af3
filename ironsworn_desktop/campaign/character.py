"""A character's sheet."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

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


class Experience(Value):
    earned: Points = 0
    spent: Points = 0

    @property
    def unspent(self) -> int:
        return self.earned - self.spent


class Bond(Value):
    name: str


class Asset(Value):
    """A card that a character holds. `id` is the card's Datasworn id."""

    id: str
    abilities: tuple[bool, ...] = ()
    options: dict[str, str] = {}
    controls: dict[str, bool | int | str | None] = {}


class Boon(Value):
    """A bonus held for later. The ruleset knows by `key` what it does and when it ends."""

    key: str
    source: str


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
    order: int = 0

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed Ironsworn")

    @property
    def weapon_harm(self) -> int:
        return 2 if self.deadly_weapon else 1

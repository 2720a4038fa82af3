"""Delve's additions to tracks and assets. They stay when Delve is switched off."""

from typing import Annotated

from ironsworn_desktop.campaign.record import Limit, Value
from ironsworn_desktop.rules.progress import MAX_TICKS

DELVE = "delve"  # among a campaign's options


class Denizen(Value):
    name: str = ""
    foe: str = ""  # the Datasworn id of its entry in the bestiary


class Site(Value):
    """`theme` and `domain` are Datasworn ids. The denizens run from very common to unforeseen."""

    theme: str = ""
    domain: str = ""
    objective: str = ""
    denizens: tuple[Denizen, ...] = ()
    notes: str = ""


class Threat(Value):
    name: str = ""
    category: str = ""
    goal: str = ""
    menace: Annotated[int, Limit(ge=0, le=MAX_TICKS)] = 0  # in ticks


class Rarity(Value):
    name: str
    id: str = ""  # its Datasworn id, unless it is the player's own

"""The asset cards that a character holds, and cards of the player's own making."""

from typing import Annotated

from ironsworn_desktop.campaign.delve import Rarity
from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.record import Limit, Value
from ironsworn_desktop.rules.momentum import CARD_CHANGES

MomentumChange = Annotated[int, Limit(ge=CARD_CHANGES[0], le=CARD_CHANGES[-1])]


class OwnAbility(Value):
    """With a bonus, it is a tick box on `moves`, or on every action roll if none are named."""

    text: str = ""
    name: str = ""
    moves: tuple[str, ...] = ()
    add: Annotated[int, Limit(ge=-9, le=9)] = 0
    momentum: Annotated[int, Limit(ge=0, le=9)] = 0  # on a hit
    harm: Annotated[int, Limit(ge=0, le=9)] = 0  # on a hit


class OwnMeter(Value):
    label: str
    maximum: Annotated[int, Limit(ge=1, le=99)] = 5


class OwnBox(Value):
    """A box to tick in play, such as a vehicle's "battered"."""

    label: str
    is_debility: bool = False
    disables: bool = False  # the card's abilities, while it is ticked


class OwnCard(Value):
    name: str
    category: str = ""
    requirement: str = ""
    abilities: tuple[OwnAbility, ...] = ()
    blanks: dict[str, str] = {}  # key -> label
    meters: dict[str, OwnMeter] = {}  # on a card of the category Companion, "health" makes it one
    boxes: dict[str, OwnBox] = {}
    is_shared: bool = False  # it is the party's; with the meter "integrity", it is a vehicle
    counts_as_debility: bool = False
    momentum_reset: MomentumChange = 0  # added to its holder's
    momentum_maximum: MomentumChange = 0  # added to its holder's


class Asset(Value):
    """`id` is the card's Datasworn id. A card of the player's own travels with the character, in `own`."""

    id: str
    abilities: tuple[bool, ...] = ()
    options: dict[str, str] = {}
    controls: dict[str, bool | int | str | None] = {}
    flags: tuple[str, ...] = ()  # what play has done to it, such as "dying"
    own: OwnCard | None = None
    rarity: Rarity | None = None
    picture: Picture | None = None

"""Where a character's maker stands in the guide."""

from enum import StrEnum

from ironsworn_desktop.campaign.record import Value
from ironsworn_desktop.rules.progress import Rank


class Stage(StrEnum):
    NAME = "name"
    PORTRAIT = "portrait"
    STATS = "stats"
    ASSETS = "assets"
    BONDS = "bonds"
    BACKGROUND = "background"
    TRUTHS = "truths"
    VOW = "vow"
    PATHS = "paths"
    SHIP = "ship"
    REALM = "realm"
    FACTIONS = "factions"
    MAP = "map"
    CONNECTION = "connection"


class Bookmark(Value):
    """The guide's stage, its drawn cards, and the inciting vow, which has no track until it is sworn."""

    stage: Stage = Stage.NAME
    drawn: tuple[str, ...] = ()  # the ids of the asset cards to choose from
    given: tuple[str, ...] = ()  # the ids of the cards that came from the party or a forebear, at no cost
    is_heir: bool = False  # what they hold was inherited, not won in play
    starter: str = ""  # the quest starter that the vow is to answer
    vow: str = ""
    rank: Rank = Rank.DANGEROUS

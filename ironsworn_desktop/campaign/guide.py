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


class Bookmark(Value):
    """The guide's stage, its drawn cards, and the inciting vow, which has no track until it is sworn."""

    stage: Stage = Stage.NAME
    drawn: tuple[str, ...] = ()  # the ids of the asset cards to choose from
    starter: str = ""  # the quest starter that the vow is to answer
    vow: str = ""
    rank: Rank = Rank.DANGEROUS

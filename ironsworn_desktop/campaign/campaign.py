"""What belongs to the campaign as a whole."""

from ironsworn_desktop.campaign.character import MeterValue
from ironsworn_desktop.campaign.record import Record


class Campaign(Record):
    id: str = "campaign"
    name: str
    ruleset: str = "classic"
    meters: dict[str, MeterValue] = {}  # those that the party shares
    character: str | None = None  # whose sheet is showing
    favourite_oracles: tuple[str, ...] = ()

"""The campaign's own record: its name, its rules and the party's meters."""

from ironsworn_desktop.campaign.answer import CursedDie
from ironsworn_desktop.campaign.character import MeterValue
from ironsworn_desktop.campaign.ledger import Ledger
from ironsworn_desktop.campaign.record import Record


class Campaign(Record):
    id: str = "campaign"
    name: str
    ruleset: str = "classic"
    options: tuple[str, ...] = ()  # the expansions, and their optional rules, that are switched on
    meters: dict[str, MeterValue] = {}  # those that the party shares
    character: str | None = None  # whose sheet is showing
    favourite_oracles: tuple[str, ...] = ()
    region: str = ""  # where the party is, in a game whose tables have a column for each region
    cursed_die: CursedDie | None = None  # None: the usual die and trigger
    flags: tuple[str, ...] = ()  # the topics that the players avoid or soften
    ledger: Ledger = Ledger.unchecked()

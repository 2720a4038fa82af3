"""A ruleset's oracles: its tables, combined rolls and odds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.i18n import tr


class Odds(StrEnum):
    ALMOST_CERTAIN = "almost_certain"
    LIKELY = "likely"
    FIFTY_FIFTY = "fifty_fifty"
    UNLIKELY = "unlikely"
    SMALL_CHANCE = "small_chance"

    @property
    def label(self) -> str:
        return {
            Odds.ALMOST_CERTAIN: tr("Almost certain"),
            Odds.LIKELY: tr("Likely"),
            Odds.FIFTY_FIFTY: tr("50/50"),
            Odds.UNLIKELY: tr("Unlikely"),
            Odds.SMALL_CHANCE: tr("Small chance"),
        }[self]

    @property
    def in_sentence(self) -> str:
        return {
            Odds.ALMOST_CERTAIN: tr("almost certain"),
            Odds.LIKELY: tr("likely"),
            Odds.FIFTY_FIFTY: tr("50/50"),
            Odds.UNLIKELY: tr("unlikely"),
            Odds.SMALL_CHANCE: tr("small chance"),
        }[self]


@dataclass(frozen=True, slots=True)
class Combination:
    """Several tables rolled at once. `parts` maps a label, which may be empty, to a template."""

    id: str
    name: str
    group: str
    parts: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class RolledPage:
    """The page that a combined roll makes."""

    label: str
    kind: PageKind


@dataclass(frozen=True, slots=True)
class OracleBook:
    tables: Mapping[str, Table]
    combinations: Mapping[str, Combination]
    yes_no: Mapping[Odds, str]  # the id of each one's table
    pages: Mapping[str, RolledPage] = field(default_factory=dict)  # by the combination's id


def roll_on(table_id: str) -> str:
    """A template's placeholder for a roll on that table."""
    return f"{{{{text>{table_id}}}}}"

"""What a ruleset offers to roll."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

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
        labels = tr("Almost certain"), tr("Likely"), tr("50/50"), tr("Unlikely"), tr("Small chance")
        return labels[list(Odds).index(self)]


@dataclass(frozen=True, slots=True)
class Combination:
    """Several tables rolled at once. `parts` maps a label, which may be empty, to a template."""

    id: str
    name: str
    group: str
    parts: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class OracleBook:
    tables: Mapping[str, Table]
    combinations: Mapping[str, Combination]
    yes_no: Mapping[Odds, str]  # the id of each one's table


def roll_on(table_id: str) -> str:
    """What stands in a template for a roll on that table."""
    return f"{{{{text>{table_id}}}}}"

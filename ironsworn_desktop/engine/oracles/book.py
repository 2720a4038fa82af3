"""A ruleset's oracles: its tables, combined rolls and odds."""

from collections.abc import Callable, Mapping
from dataclasses import field

from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.labelled import Labelled


class Odds(Labelled):
    ALMOST_CERTAIN = "almost_certain", tr("Almost certain"), tr("almost certain")
    LIKELY = "likely", tr("Likely"), tr("likely")
    FIFTY_FIFTY = "fifty_fifty", tr("50/50"), tr("50/50")
    UNLIKELY = "unlikely", tr("Unlikely"), tr("unlikely")
    SMALL_CHANCE = "small_chance", tr("Small chance"), tr("small chance")


class Combination(Frozen):
    """Several tables rolled at once. `parts` maps a label, which may be empty, to a template."""

    id: str
    name: str
    group: str
    parts: Mapping[str, str]


class RolledPage(Frozen):
    """The page that a combined roll makes."""

    label: str
    kind: PageKind


class Survey(Frozen):
    """How to find what lies at one spot of a map. An answer is known by its last words."""

    oracle: Combination
    misfits: tuple[str, ...]  # the answers that are asked again
    emblems: Mapping[str, tuple[str, ...]]  # the answers that each emblem suits


class OracleBook(Frozen):
    tables: Mapping[str, Table]
    combinations: Mapping[str, Combination]
    yes_no: Mapping[Odds, str]  # the id of each one's table
    pages: Mapping[str, RolledPage] = field(default_factory=dict)  # by the combination's id
    survey: Callable[[str, bool], Survey] | None = None  # from a region's id, and whether the spot is dry


def roll_on(table_id: str) -> str:
    """A template's placeholder for a roll on that table."""
    return f"{{{{text>{table_id}}}}}"

"""A ruleset's oracles: its tables, combined rolls and odds."""

from collections.abc import Callable, Mapping
from dataclasses import field

from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.scene import Scene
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


class By(Frozen):
    """A choice that goes by the words of one of a page's facts. Its keys are words like "deep_space"."""

    fact: str
    choices: Mapping[str, "str | By"]
    otherwise: "str | By" = ""


class Aspect(Frozen):
    """One fact that a generator can find out. It does not apply while `oracle` comes to nothing."""

    key: str
    label: str
    oracle: str | By  # a template
    takes_offers: bool = True  # False where its rows' optional rolls are aspects of their own


class Generator(RolledPage, kw_only=True):
    """Makes a page that shows a first look, and keeps the rest to reveal."""

    id: str  # such as "starforged/planet"
    collection: str = ""  # the id of its tables' collection: a row that links there leads to this generator
    name: str | By  # a template
    first_look: tuple[Aspect, ...]
    later: tuple[Aspect, ...]
    emblem: str | By
    art: str | By = ""  # `{variant}` stands for 1 or 2

    @property
    def aspects(self) -> tuple[Aspect, ...]:
        return self.first_look + self.later


class Place(Frozen):
    """Where an oracle stands in a list that is too long to show whole."""

    section: str  # its heading within its group
    name: str  # which need only stand out under that heading
    is_listed: bool = True  # False for one region's column, which is found by its name or from its list


class Survey(Frozen):
    """How to find what lies at one spot of a map. An answer is known by its last words."""

    oracle: Table | Combination
    misfits: tuple[str, ...]  # the answers that are asked again
    emblems: Mapping[str, tuple[str, ...]]  # the answers that each emblem suits


class CampaignClocks(Frozen):
    """The actions on clocks that the oracle advances."""

    set_odds: Callable[[Scene, str, Odds | None], str]
    check: Callable[[Scene, str], str]


class OracleBook(Frozen):
    tables: Mapping[str, Table]
    combinations: Mapping[str, Combination]
    yes_no: Mapping[Odds, str]  # the id of each one's table
    pages: Mapping[str, RolledPage] = field(default_factory=dict)  # by the combination's id
    survey: Callable[[str, bool], Survey] | None = None  # from a region's id, and whether the spot is dry
    generators: Mapping[str, Generator] = field(default_factory=dict)  # by id; `pages` has those on offer
    regions: Mapping[str, str] = field(default_factory=dict)  # the label of each, by its key
    columns: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # collection -> key -> table
    # A book with `groups` is browsed a group at a time. Each has the heading that it stands under.
    groups: Mapping[str, str] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict)  # by the oracle's id, in the list's order
    has_cursed_die: bool = False
    campaign_clocks: CampaignClocks | None = None


REGION = "region"  # the key of the fact that says which region's columns a page is rolled on


def roll_on(table_id: str) -> str:
    """A template's placeholder for a roll on that table."""
    return f"{{{{text>{table_id}}}}}"

"""Delve's oracles: names that stand alone, and combined rolls."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ironsworn_desktop.content.datasworn import name_in
from ironsworn_desktop.content.oracles import Row, Table
from ironsworn_desktop.engine.oracles.book import Combination, OracleBook, roll_on
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import tr

_TABLE = "oracle_rollable:delve/"

SITE_NAME = f"{_TABLE}site_name/format"
PLACE = f"{_TABLE}site_name/place"
THREAT_CATEGORY = f"{_TABLE}threat/category"
NATURE = {"theme": f"{_TABLE}site_nature/theme", "domain": f"{_TABLE}site_nature/domain"}

THREAT = "combined:delve/threat"


def extended(base: OracleBook) -> OracleBook:
    tables = {key: replace(table, name=_name(table)) for key, table in base.tables.items()}
    return replace(
        base,
        tables=tables | {THREAT: _threat(tables[THREAT_CATEGORY])},
        combinations={**base.combinations, **{each.id: each for each in _combinations()}},
    )


def linked(row: Row) -> str:
    """The id of the theme, domain or table that a row names, if it names one."""
    link = re.search(r"\(datasworn:([^)]+)\)", row.text)
    return link[1] if link else ""


def threat_categories(tables: Mapping[str, Table]) -> dict[str, str]:
    """Each category's name, and the id of its table of what such a threat does."""
    return {row.cells[0]: linked(row) for row in tables[THREAT_CATEGORY].rows if linked(row)}


def _name(table: Table) -> str:
    """The journal and the palette show a table's name without its group."""
    if table.id.startswith(_TABLE):
        return f"{table.group}: {table.name}"
    if table.id.startswith(ids.table_of(ids.DELVE_THE_DEPTHS, "edge").removesuffix("edge")):
        return tr("Delve the Depths: {stat}", stat=name_in(table.id))
    return table.name


def _threat(categories: Table) -> Table:
    rows = (
        replace(row, templates=(f"{row.cells[0]}: {roll_on(linked(row))}",)) if linked(row) else row
        for row in categories.rows
    )
    return Table(THREAT, tr("Threat"), tuple(rows), group=tr("Combined rolls"))


def _on(*paths: str, separator: str = " / ") -> str:
    return separator.join(roll_on(_TABLE + path) for path in paths)


def _combinations() -> Iterator[Combination]:
    site = {
        tr("Name"): roll_on(SITE_NAME),
        tr("Theme"): roll_on(NATURE["theme"]),
        tr("Domain"): roll_on(NATURE["domain"]),
    }
    encounter = _on("character/disposition", "character/activity")
    monstrosity = {
        tr("Form"): _on("monstrosity/primary_form"),
        tr("Size"): _on("monstrosity/size"),
        tr("Characteristics"): _on(*["monstrosity/characteristics"] * 2, separator=", "),
        tr("Abilities"): _on(*["monstrosity/abilities"] * 2, separator=", "),
    }
    rolls = {
        "site": (tr("Site"), site),
        "site_name": (tr("Site Name"), {"": roll_on(SITE_NAME)}),
        "feature": (tr("Feature"), {"": _on("feature/aspect", "feature/focus")}),
        "trap": (tr("Trap"), {"": _on("trap/event", "trap/component")}),
        "combat_event": (tr("Combat Event"), {"": _on("combat_event/method", "combat_event/target")}),
        "encounter": (tr("Disposition and Activity"), {"": encounter}),
        "monstrosity": (tr("Monstrosity"), monstrosity),
    }
    for key, (name, parts) in rolls.items():
        yield Combination(f"combined:delve/{key}", name, tr("Combined rolls"), parts)

"""Classic's oracles: names that stand alone, combined rolls, and what the data says only in prose."""

import re
from dataclasses import replace

from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.oracles import Duplicates, Pool, Row, SubRoll, Table
from ironsworn_desktop.engine.oracles.book import Combination, Odds, OracleBook, RolledPage, roll_on
from ironsworn_desktop.engine.rulesets.classic.survey import survey
from ironsworn_desktop.i18n import tr

_TABLE = "oracle_rollable:classic/"
_FATE = "move.oracle_rollable:classic/fate/"

PAY_THE_PRICE = f"{_FATE}pay_the_price.pay_the_price"
SETTLEMENT_NAME = f"{_TABLE}settlement/name"

ACTION_AND_THEME = "combined:classic/action_and_theme"
CHARACTER = "combined:classic/character"
SETTLEMENT = "combined:classic/settlement"
PLACE = "combined:classic/place"
QUICK_SETTLEMENT_NAME = "combined:classic/quick_settlement_name"
IRONLANDER_NAME = "combined:classic/ironlander_name"


def oracle_book(library: Library) -> OracleBook:
    yes_no = {odds: f"{_FATE}ask_the_oracle.{odds}" for odds in Odds}
    names = _names() | {
        table: tr("Yes or no? ({odds})", odds=odds.in_sentence) for odds, table in yes_no.items()
    }
    tables = {_ironlander_name().id: _ironlander_name()}
    for table in library.tables.values():
        name = names.get(table.id, table.name)
        if table.id.startswith(f"{SETTLEMENT_NAME}/"):
            name = tr("Settlement Name: {kind}", kind=name)
        tables[table.id] = replace(table, name=name, rows=tuple(_corrected(table, row) for row in table.rows))
    pages = {
        CHARACTER: RolledPage(tr("Person"), PageKind.PERSON),
        SETTLEMENT: RolledPage(tr("Settlement"), PageKind.PLACE),
        PLACE: RolledPage(tr("Place"), PageKind.PLACE),
    }
    return OracleBook(tables, {each.id: each for each in _combinations()}, yes_no, pages, survey)


def _names() -> dict[str, str]:
    names = {
        "name/ironlander/a": tr("Ironlander Names A"),
        "name/ironlander/b": tr("Ironlander Names B"),
        "name/other/giants": tr("Giant Names"),
        "name/other/varou": tr("Varou Names"),
        "name/other/trolls": tr("Troll Names"),
        "settlement/quick_name/prefix": tr("Settlement Name Prefix"),
        "settlement/quick_name/suffix": tr("Settlement Name Suffix"),
    }
    return {_TABLE + path: name for path, name in names.items()}


def _corrected(table: Table, row: Row) -> Row:
    if table.pack:
        return row
    if table.id == PAY_THE_PRICE and 1 in row.faces:
        return replace(
            row,
            rolls=(SubRoll(duplicates=Duplicates.WORSEN),),
            note=tr("Make it worse."),
            repeated=tr("Something dreadful changes the course of your quest."),
        )
    if table.id == f"{_TABLE}turning_point/major_plot_twist" and row.rolls:
        if_same = tr("The same result came up twice: make it more dramatic.")
        return replace(row, rolls=(replace(row.rolls[0], if_same=if_same),))
    # These rows hold a name only as an example: "A trade good (Ironhome)".
    if table.id == f"{SETTLEMENT_NAME}/something_else" and (
        named := re.fullmatch(r"(.*) \((.*)\)", row.cells[0])
    ):
        return replace(row, templates=(named[2],), note=f"{named[1]}.")
    return row


def _on(path: str) -> str:
    return roll_on(_TABLE + path)


def _ironlander_name() -> Table:
    """The book says to roll on either table. The action die picks one."""
    halves = {"name/ironlander/a": range(1, 4), "name/ironlander/b": range(4, 7)}
    names = {path: _names()[_TABLE + path] for path in halves}
    rows = (Row(halves[path], name, (name,), templates=(_on(path),)) for path, name in names.items())
    return Table(IRONLANDER_NAME, tr("Ironlander Name"), tuple(rows), Pool(6), tr("Combined rolls"))


def _combinations() -> list[Combination]:
    def combined(combination_id: str, name: str, parts: dict[str, str]) -> Combination:
        return Combination(combination_id, name, tr("Combined rolls"), parts)

    action_and_theme = f"{_on('action_and_theme/action')} / {_on('action_and_theme/theme')}"
    character = {
        tr("Name"): roll_on(IRONLANDER_NAME),
        tr("Role"): _on("character/role"),
        tr("Descriptor"): _on("character/descriptor"),
        tr("Goal"): _on("character/goal"),
    }
    settlement = {tr("Name"): roll_on(SETTLEMENT_NAME), tr("Trouble"): _on("settlement/trouble")}
    place = {
        tr("Place"): f"{_on('place/descriptor')} {_on('place/location')}",
        tr("Region"): _on("place/region"),
    }
    quick_name = _on("settlement/quick_name/prefix") + _on("settlement/quick_name/suffix")
    return [
        combined(ACTION_AND_THEME, tr("Action and Theme"), {"": action_and_theme}),
        combined(CHARACTER, tr("Character"), character),
        combined(SETTLEMENT, tr("Settlement"), settlement),
        combined(PLACE, tr("Place"), place),
        combined(QUICK_SETTLEMENT_NAME, tr("Quick Settlement Name"), {"": quick_name}),
    ]

"""Oracle tables: their dice, their rows, and the further rolls that a row asks for."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import Self

from ironsworn_desktop.content.datasworn import Json, walk
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ORACLE_DIE

COLUMNS = ("text", "text2", "text3")

_ORACLE_LINK = re.compile(r"\(datasworn:([a-z.]*oracle_(?:rollable|collection):[^)]+)\)")
_DICE = re.compile(r"([1-9]\d?)?d([1-9]\d*)([+-]\d+)?")


class Pool(Frozen):
    """Dice that are thrown together and added up, such as 2d10+1."""

    sides: int = ORACLE_DIE
    count: int = 1
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (dice := _DICE.fullmatch(text.replace(" ", ""))):
            raise PlainError(tr("“{text}” does not name dice, as 1d100 or 2d10+1 does.", text=text))
        return cls(int(dice[2]), int(dice[1] or 1), int(dice[3] or 0))

    @property
    def faces(self) -> range:
        return range(self.count + self.plus, self.count * self.sides + self.plus + 1)

    def total(self, throw: Callable[..., tuple[int, ...]]) -> int:
        """Throw them with `throw`, such as `Dice.roll`."""
        return sum(throw(*[self.sides] * self.count)) + self.plus

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"


D100 = Pool()


class Duplicates(StrEnum):
    REROLL = "reroll"
    KEEP = "keep"
    WORSEN = "make_it_worse"


class SubRoll(Frozen):
    table: str | None = None  # None: the row's own table
    times: int = 1
    duplicates: Duplicates = Duplicates.REROLL
    dice: Pool | None = None  # None: the table's
    if_same: str = ""  # what to do about a duplicate, where that is not just to make it worse
    is_optional: bool = False  # as the data has it; classic's games make these rolls all the same


class Row(Frozen):
    faces: range  # empty for a row that is never rolled
    text: str  # Markdown, with `datasworn:` links
    cells: tuple[str, ...]  # each column in plain words
    rolls: tuple[SubRoll, ...] = ()
    templates: tuple[str, ...] = ()  # by column; `{{text>id}}` stands for a roll on that table
    note: str = ""  # what to tell beside the result, where the rolls or a template give that
    repeated: str = ""  # the result if the row comes up again in its own further rolls
    offers: tuple[SubRoll, ...] = ()  # further rolls that are left to the player
    suggestions: tuple[str, ...] = ()  # the ids of related tables
    is_rethrown: bool = False

    @property
    def links(self) -> list[str]:
        """The ids of the tables and collections that the text names."""
        return _ORACLE_LINK.findall(self.text)


class Collection(Frozen):
    id: str
    name: str
    has_columns: bool = False  # its tables are one list, with a column of dice for each region or the like
    is_side_by_side: bool = False  # its tables are lists that are read together, such as names


class Table(Frozen):
    id: str
    name: str
    rows: tuple[Row, ...]
    dice: Pool = D100
    group: str = ""
    summary: str = ""
    has_matches: bool = False  # on most tables, doubles mean nothing
    pack: str = ""  # its title, if the table is homebrew
    collections: tuple[Collection, ...] = ()  # those that hold it, outermost first
    suggestions: tuple[str, ...] = ()
    usual_rolls: range = range(1, 2)  # how many times it is meant to be rolled
    cursed_by: str = ""  # the id of its cursed version
    adds_to_result: bool = False  # as a cursed version, it is rolled as well and not instead

    def row_for(self, face: int) -> Row | None:
        return next((row for row in self.rows if face in row.faces), None)


def read_tables(package: Json) -> Iterator[Table]:
    for table, parents in walk(package.get("oracles")):
        yield read_table(table, parents[0]["name"].removesuffix(" Oracles"), parents)
    for move, _ in walk(package.get("moves")):
        for table in (move.get("oracles") or {}).values():
            yield read_table(table, tr("Moves"))
    for asset, _ in walk(package.get("assets")):
        for ability in asset["abilities"]:
            for table in (ability.get("oracles") or {}).values():
                yield read_table(table, tr("Assets"))
    for truth in (package.get("truths") or {}).values():
        for option in truth["options"]:
            for table in (option.get("oracles") or {}).values():
                yield read_table(table, tr("Truths"))


def read_table(table: Json, group: str, collections: Sequence[Json] = ()) -> Table:
    curse = (table.get("tags") or {}).get("sundered_isles") or {}
    rolls = table.get("recommended_rolls") or {}
    return Table(
        table["_id"],
        table["name"],
        tuple(map(_row, table["rows"])),
        Pool.parse(table.get("dice") or "1d100"),
        group,
        plain_words(table.get("summary") or ""),
        has_matches=bool(table.get("match")),
        collections=tuple(_collection(each) for each in collections if "_id" in each),
        suggestions=tuple(table.get("suggestions") or ()),
        usual_rolls=range(rolls.get("min", 1), rolls.get("max", 1) + 1),
        cursed_by=curse.get("cursed_by") or "",
        adds_to_result=curse.get("curse_behavior") == "add_result",
    )


def _collection(collection: Json) -> Collection:
    kind = collection.get("oracle_type") or ""
    return Collection(
        collection["_id"],
        collection["name"].removesuffix(" Oracles"),
        has_columns=kind.startswith("table_shared_text"),
        is_side_by_side=kind == "table_shared_rolls",
    )


def _row(row: Json) -> Row:
    roll, template = row.get("roll"), row.get("template") or {}
    cells = tuple(plain_words(row.get(column) or "") for column in COLUMNS if column in row)
    rolls = tuple(map(_sub_roll, row.get("oracle_rolls") or ()))
    says_more = rolls and not template and not cells[0].startswith("Roll ")
    return Row(
        range(roll["min"], roll["max"] + 1) if roll else range(0),
        row["text"],
        cells,
        rolls,
        tuple(template.get(column) or "" for column in COLUMNS[: len(cells)]) if template else (),
        note=cells[0].rstrip(",") if says_more else "",
        suggestions=tuple(row.get("suggestions") or ()),
        is_rethrown=row.get("rethrown") is True,  # a key of ours
    )


def _sub_roll(roll: Json) -> SubRoll:
    return SubRoll(
        roll.get("oracle"),
        roll.get("number_of_rolls", 1),
        Duplicates(roll.get("duplicates", Duplicates.REROLL)),
        Pool.parse(roll["dice"]) if roll.get("dice") else None,
        is_optional=roll.get("auto") is False,
    )

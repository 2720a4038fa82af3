"""Oracle tables."""

from collections.abc import Iterator
from dataclasses import dataclass

from ironsworn_desktop.content.datasworn import Json, walk


@dataclass(frozen=True, slots=True)
class Row:
    faces: range  # empty for a row that is never rolled
    text: str  # Markdown, with `datasworn:` links


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    name: str
    rows: tuple[Row, ...]

    def row_for(self, face: int) -> Row | None:
        return next((row for row in self.rows if face in row.faces), None)


def read_tables(package: Json) -> Iterator[Table]:
    for table, _ in walk(package.get("oracles")):
        yield _table(table)
    for move, _ in walk(package.get("moves")):
        yield from map(_table, (move.get("oracles") or {}).values())


def _table(table: Json) -> Table:
    return Table(table["_id"], table["name"], tuple(map(_row, table["rows"])))


def _row(row: Json) -> Row:
    roll = row.get("roll")
    return Row(range(roll["min"], roll["max"] + 1) if roll else range(0), row["text"])

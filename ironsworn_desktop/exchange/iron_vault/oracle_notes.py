"""A table of the player's own as the Markdown of the plugin's oracle notes, in both directions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product
from math import prod

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.content.oracles import Pool, Table
from ironsworn_desktop.engine.oracles.pasted import ListError, table_of
from ironsworn_desktop.engine.oracles.table_dice import DigitPool, totals
from ironsworn_desktop.exchange.iron_vault.changes import label
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice_notation import DIGIT_DICE, MAX_SIDES, read_as_digits

ORACLE = "oracle_rollable"  # the `type` property of an oracle note

Row = tuple[str, str]  # its faces as they are written, and its result

_TABLE = re.compile(
    r"^[ \t|]*+dice:([^|\n]*+)\|.*+\n[ \t|:-]++$((?:\n[^|\n]*+\|.*+)++)", re.IGNORECASE | re.MULTILINE
)
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_DIE = re.compile(r"\s*1?d(\d{1,4})\s*", re.IGNORECASE)
_RANGE = re.compile(r"\s*(\d{1,4})(?:\s*-\s*(\d{1,4}))?\s*")


def oracle_markdown(own: OwnTable) -> str:
    """The body of the table's note. A list that cannot be rolled has none."""
    try:
        dice, rows = _written(table_of(own))
    except ListError:
        return ""
    cells = ((f"dice: {dice}", tr("Result")), ("---", "---"), *rows)
    return "\n".join("| {} | {} |".format(faces, text.replace("|", "\\|")) for faces, text in cells)


def typed_list(body: str) -> tuple[str, str]:
    """An oracle note's table as a player would type it here, if it has one, and the rest of its body."""
    if not (table := _TABLE.search(body)):
        return "", body
    dice, rows = _read(table[1].strip(), list(map(_row, table[2].strip().split("\n"))))
    lines = (*([f"# {dice}"] if dice else ()), *(f"{faces}: {text}" for faces, text in rows))
    return "\n".join(lines), body[: table.start()] + body[table.end() :]


def _written(table: Table) -> tuple[str, list[Row]]:
    """We throw again where no row comes up. The plugin needs a row for each face, but has any die."""
    dice = table.dice
    row_at = {face: row for row in table.rows for face in row.faces}
    faces = totals(dice)
    if dice.count == 1 and len({len(row.faces) for row in table.rows}) == 1 and len(row_at) < len(faces):
        return f"1d{len(table.rows)}", [(str(n), row.text) for n, row in enumerate(table.rows, 1)]
    rows = [
        (written, row.text if row else tr("Roll again"))
        for row, run in groupby(faces, row_at.get)
        for written in _faces_written(dice, list(run))
    ]
    if isinstance(dice, DigitPool):
        return ";".join([f"1d{dice.sides}"] * dice.count), rows
    return f"{dice.count}d{dice.sides}" + (f"{dice.plus:+}" if dice.plus else ""), rows


def _faces_written(dice: Pool, faces: Sequence[int]) -> Iterator[str]:
    """The plugin writes 21 to 23 on a d66 as `2;1-3`."""
    if not isinstance(dice, DigitPool):
        yield _range(faces)
        return
    for tens, run in groupby(faces, lambda face: face // 10):
        yield ";".join((*str(tens), _range([face % 10 for face in run])))


def _range(faces: Sequence[int]) -> str:
    return f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0])


def _row(line: str) -> Row:
    faces, *cells = (cell.strip() for cell in _CELL_BORDER.split(line.strip().removeprefix("|")))
    return faces, label(" ".join(cells).strip().replace("\\|", "|"))


def _read(dice: str, rows: list[Row]) -> tuple[str, Iterable[Row]]:
    """Dice that are read as digits become a d66 or its like, or else one die with a side for each throw."""
    sides = [int(die[1]) if (die := _DIE.fullmatch(each)) else 0 for each in dice.split(";")]
    if len(sides) == 1:
        return "" if sides[0] in DIGIT_DICE else dice, rows  # The plugin's d66 has 66 sides.
    spans = [[_span(part) for part in faces.split(";")] for faces, _ in rows]
    if not 0 < prod(sides) <= MAX_SIDES or any(len(each) != len(sides) or not all(each) for each in spans):
        return dice, rows
    is_digits = read_as_digits(sides) in DIGIT_DICE and len(set(sides)) == 1
    throws = enumerate(product(*(range(1, n + 1) for n in sides)), 1)
    numbered = [(read_as_digits(throw) if is_digits else n, throw) for n, throw in throws]

    def text_at(throw: tuple[int, ...]) -> str | None:
        hits = (
            row[1] for row, each in zip(rows, spans, strict=True) if all(map(range.__contains__, each, throw))
        )
        return next(hits, None)

    runs = groupby(numbered, lambda each: text_at(each[1]))
    name = read_as_digits(sides) if is_digits else prod(sides)
    return f"d{name}", [(_range([n for n, _ in run]), text) for text, run in runs if text is not None]


def _span(written: str) -> range:
    found = _RANGE.fullmatch(written)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)

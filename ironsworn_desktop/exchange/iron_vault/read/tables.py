"""Reads a vault's oracle notes as tables of the player's own."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby, product
from math import prod

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.engine.oracles.pasted import ListError, table_of
from ironsworn_desktop.exchange.importing.loose import Loose, bare, text_of
from ironsworn_desktop.exchange.iron_vault.prose import ORACLE, Row, face_range, oracle_markdown
from ironsworn_desktop.exchange.iron_vault.read.builder import VaultBuilder
from ironsworn_desktop.exchange.iron_vault.read.mechanics import label
from ironsworn_desktop.exchange.iron_vault.read.notes import Note
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice_notation import DIGIT_DICE
from ironsworn_desktop.rules.dice_terms import MAX_SIDES, read_as_digits

_TABLE = re.compile(
    r"^[ \t|]*+dice:([^|\n]*+)\|.*+\n[ \t|:-]++$((?:\n[^|\n]*+\|.*+)++)", re.IGNORECASE | re.MULTILINE
)
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_DIE = re.compile(r"\s*1?d(\d{1,4})\s*", re.IGNORECASE)
_RANGE = re.compile(r"\s*(\d{1,4})(?:\s*-\s*(\d{1,4}))?\s*")


def is_oracle(note: Note) -> bool:
    return not note.kind and bare(note.fields.get("type")) == bare(ORACLE) and bool(_typed_list(note.body)[0])


def add_tables(
    builder: VaultBuilder, notes: Sequence[Note], exported: Sequence[OwnTable], stems: Loose
) -> None:
    """`exported` are the tables as an export of ours recorded them, and `stems` names their notes by id."""
    by_stem = {note.stem: note for note in notes}
    taken = set()
    for table in filter(builder.claim_id, exported):
        if table.id not in stems.data:
            builder.add(table)
        elif note := by_stem.pop(text_of(stems.data[table.id]), None):  # Otherwise it was deleted or renamed.
            taken.add(note)
            _add(builder, note, table)
    for note in notes:
        if note not in taken:
            _add(builder, note, OwnTable(name=note.name))


def _add(builder: VaultBuilder, note: Note, table: OwnTable) -> None:
    """A table stays as it was typed here, unless its note was changed."""
    text, rest = _typed_list(note.body)
    if note.name != text_of(table.title):
        table = table.replace(name=note.name)
    is_changed = text != _typed_list(oracle_markdown(table))[0]
    table = builder.add(table.replace(text=text, dice="") if is_changed else table)
    builder.keep_properties(table.title, note.others("type", "name"))
    builder.keep(table.title, tr("notes"), builder.prose(replace(note, body=rest)))
    if is_changed:
        builder.changed.append(_remark_on(table))


def _remark_on(table: OwnTable) -> str:
    try:
        table_of(table)
    except ListError as error:
        return tr("The table {name} cannot be rolled yet: {cause}", name=table.title, cause=error)
    return tr("The oracle {name} is a table of your own.", name=table.title)


def _typed_list(body: str) -> tuple[str, str]:
    """An oracle note's table as a player would type it here, if it has one, and the rest of its body."""
    if not (table := _TABLE.search(body)):
        return "", body
    dice, rows = _with_our_dice(table[1].strip(), list(map(_row, table[2].strip().split("\n"))))
    lines = (*([f"# {dice}"] if dice else ()), *(f"{faces}: {text}" for faces, text in rows))
    return "\n".join(lines), body[: table.start()] + body[table.end() :]


def _row(line: str) -> Row:
    faces, *cells = (cell.strip() for cell in _CELL_BORDER.split(line.strip().removeprefix("|")))
    return faces, label(" ".join(cells).strip().replace("\\|", "|"))


def _with_our_dice(dice: str, rows: list[Row]) -> tuple[str, Iterable[Row]]:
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
    return f"d{name}", [(face_range([n for n, _ in run]), text) for text, run in runs if text is not None]


def _span(written: str) -> range:
    found = _RANGE.fullmatch(written)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)

"""Reads a vault's oracle notes as tables of the player's own."""

from collections.abc import Sequence
from dataclasses import replace

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.engine.oracles.pasted import ListError, table_of
from ironsworn_desktop.exchange.importing.loose import Loose, bare, text_of
from ironsworn_desktop.exchange.iron_vault.oracle_notes import ORACLE, oracle_markdown, typed_list
from ironsworn_desktop.exchange.iron_vault.read.assembly import Assembly
from ironsworn_desktop.exchange.iron_vault.read.notes import Note
from ironsworn_desktop.i18n import tr


def is_oracle(note: Note) -> bool:
    return not note.kind and bare(note.fields.get("type")) == bare(ORACLE) and bool(typed_list(note.body)[0])


def add_tables(assembly: Assembly, notes: Sequence[Note], exported: Sequence[OwnTable], stems: Loose) -> None:
    """`exported` are the tables as an export of ours recorded them, and `stems` names their notes by id."""
    by_stem = {note.stem: note for note in notes}
    taken = set()
    for table in filter(assembly.locks, exported):
        if table.id not in stems.data:
            assembly.add(table)
        elif note := by_stem.pop(text_of(stems.data[table.id]), None):  # Otherwise it was deleted or renamed.
            taken.add(note)
            _add(assembly, note, table)
    for note in notes:
        if note not in taken:
            _add(assembly, note, OwnTable(name=note.name))


def _add(assembly: Assembly, note: Note, table: OwnTable) -> None:
    """A table stays as it was typed here, unless its note was changed."""
    text, rest = typed_list(note.body)
    if note.name != text_of(table.title):
        table = table.replace(name=note.name)
    is_changed = text != typed_list(oracle_markdown(table))[0]
    table = assembly.add(table.replace(text=text, dice="") if is_changed else table)
    assembly.keep(table.title, tr("other properties"), assembly.listed(note.others("type", "name")))
    assembly.keep(table.title, tr("notes"), assembly.prose(replace(note, body=rest)))
    if is_changed:
        assembly.changed.append(_remark_on(table))


def _remark_on(table: OwnTable) -> str:
    try:
        table_of(table)
    except ListError as error:
        return tr("The table {name} cannot be rolled yet: {cause}", name=table.title, cause=error)
    return tr("The oracle {name} is a table of your own.", name=table.title)

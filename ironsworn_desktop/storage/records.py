"""The rows that hold every record but the journal's entries."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import KINDS, State
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import blobs, faults, trusted
from ironsworn_desktop.storage.schema import KIND_NAMES, RECORDS, checked, with_checksum

_SELECT = f"SELECT {RECORDS.columns} FROM records"
_ONE = "kind = ? AND id = ?"


def read_state(
    db: sqlite3.Connection, path: Path, read_blob: Callable[[str], bytes] = lambda _: b""
) -> State:
    state = State((_record(*checked(row)) for row in db.execute(_SELECT).fetchall()), read_blob)
    check_has_sheet(state, path)
    if not all(blobs.exists(db, pack.content) for pack in state.packs):
        raise faults.damaged(path, tr("a homebrew pack is missing"))
    return state


def check_has_sheet(state: State, path: Path) -> None:
    if "campaign" not in state.all(Campaign) or not state.all(Character):
        raise faults.damaged(path, tr("it holds no character sheet"))


def read_record(db: sqlite3.Connection, kind: type[Record], record_id: str) -> Record | None:
    rows = db.execute(f"{_SELECT} WHERE {_ONE}", (KIND_NAMES[kind], record_id)).fetchall()
    return _record(*checked(rows[0])) if rows else None


def write_record(db: sqlite3.Connection, record: Record) -> None:
    """Insert or update a record. An update keeps its place among the rows."""
    if isinstance(record, Blob):
        blobs.write(db, record)
        return
    key = KIND_NAMES[type(record)], record.id
    RECORDS.take_from_total(db, _ONE, *key)
    db.execute(
        "INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT (kind, id) "
        "DO UPDATE SET body = excluded.body, checksum = excluded.checksum",
        with_checksum(db, *key, record.as_json()),
    )


def delete_record(db: sqlite3.Connection, kind: type[Record], record_id: str) -> None:
    RECORDS.delete(db, _ONE, KIND_NAMES[kind], record_id)


def _record(kind: str, _id: str, body: str) -> Record:
    """A row that is as we wrote it was validated then."""
    return trusted.read(KINDS[kind], body)

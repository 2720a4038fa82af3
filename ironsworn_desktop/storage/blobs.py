"""The rows that hold large bytes, each under its hash."""

import sqlite3
from collections.abc import Iterable

from ironsworn_desktop.campaign.blob import Blob, name_of
from ironsworn_desktop.storage.schema import BLOBS, with_checksum

_IN_USE = """SELECT EXISTS (SELECT 1 FROM steps WHERE instr(blobs, :name))
    OR EXISTS (SELECT 1 FROM records WHERE instr(body, :name))
    OR EXISTS (SELECT 1 FROM entries WHERE instr(body, :name))"""


def read(db: sqlite3.Connection, name: str) -> bytes:
    """Empty if there is no such blob. Raises ValueError if it has changed since it was written."""
    rows = db.execute("SELECT bytes FROM blobs WHERE hash = ?", (name,)).fetchall()
    return checked(name, rows[0][0]) if rows else b""


def checked(name: str, data: object) -> bytes:
    if not isinstance(data, bytes) or name_of(data) != name:
        raise ValueError("a picture, a map or a pack has changed since it was written")
    return data


def exists(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM blobs WHERE hash = ?", (name,)).fetchall())


def write(db: sqlite3.Connection, blob: Blob) -> None:
    if not exists(db, blob.id):
        row = (*with_checksum(db, blob.id), blob.data)
        db.execute(f"INSERT INTO blobs ({BLOBS.columns}, bytes) VALUES (?, ?, ?)", row)


def sweep(db: sqlite3.Connection, names: Iterable[str]) -> None:
    """Delete those of these blobs that no record, entry or undo step names. Each name costs a scan."""
    for name in names:
        if not db.execute(_IN_USE, {"name": name}).fetchall()[0][0]:
            BLOBS.delete(db, "hash = ?", name)

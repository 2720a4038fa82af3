"""Brings a campaign of an older format up to date: a backup first, and then all or nothing."""

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import database, faults, schema
from ironsworn_desktop.storage.file_names import beside

# Each leads from the format that is its key to the next. None may commit, as `executescript` does.
STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {}


def upgrade_file(db: sqlite3.Connection, path: Path) -> None:
    faults.check_pages(db, path, "integrity_check")
    database.copy_out(db, beside(path, tr("format {number}", number=schema.format_of(db))))
    upgrade(db)


def upgrade(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        for number in range(schema.format_of(db), schema.FORMAT):
            STEPS[number](db)
        db.execute(f"PRAGMA user_version = {schema.FORMAT}")


def rewrite(db: sqlite3.Connection, kind: str, change: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    """For a step: pass each record of a kind through `change`, those in the undo history too."""

    def changed(body: str | None) -> str | None:
        return body and json.dumps(change(json.loads(body)), ensure_ascii=False, separators=(",", ":"))

    def in_history(changes: str) -> str:
        rows = json.loads(changes)
        rows = [[*row[:2], *map(changed, row[2:])] if row[0] == kind else row for row in rows]
        return json.dumps(rows, ensure_ascii=False)

    db.create_function("changed", 1, changed)
    db.create_function("in_history", 1, in_history)
    db.create_function("checksum_of", 3, schema.checksum)
    if kind == "entry":
        db.execute("UPDATE entries SET body = changed(body)")
    # A record that fails its checksum must go on failing it.
    sound = "kind = ? AND checksum = checksum_of(kind, id, body)"
    for key, body in db.execute(f"SELECT id, changed(body) FROM records WHERE {sound}", (kind,)).fetchall():
        row = (body, schema.checksum(kind, key, body), kind, key)
        db.execute("UPDATE records SET body = ?, checksum = ? WHERE kind = ? AND id = ?", row)
    db.execute("UPDATE steps SET changes = in_history(changes)")

"""The tables of a campaign file, and how records are written in them."""

import json
import sqlite3
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import KINDS
from ironsworn_desktop.campaign.step import Change
from ironsworn_desktop.storage import trusted

SUFFIX = ".ironsworn"
APPLICATION_ID = int.from_bytes(b"Iron")
FORMAT = 1

TABLES = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE records (
    kind TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, checksum INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, position TEXT NOT NULL UNIQUE, body TEXT NOT NULL,
    is_prose INTEGER NOT NULL DEFAULT 0, chapter TEXT
);
CREATE INDEX prose ON entries (position) WHERE is_prose;
CREATE INDEX chapters ON entries (position, chapter) WHERE chapter IS NOT NULL;
CREATE VIRTUAL TABLE entry_words USING fts5 (words, tokenize = ascii, columnsize = 0, prefix = '1 2');
CREATE TABLE steps (
    number INTEGER PRIMARY KEY, undone INTEGER NOT NULL, label TEXT NOT NULL, changes TEXT NOT NULL
);
CREATE INDEX steps_by_side ON steps (undone, number);
CREATE TABLE mark (identity TEXT NOT NULL, revision TEXT NOT NULL);
INSERT INTO mark VALUES (hex(randomblob(8)), hex(randomblob(8)));
"""

# Reads nothing, but fails if a table or a column is missing.
PROBE = "SELECT id, position, body, undone, label, changes FROM entries, steps LIMIT 0"

KIND_NAMES = {kind: name for name, kind in KINDS.items()}


class Mark(NamedTuple):
    identity: str  # the campaign's for life, whatever its file is called
    revision: str  # drawn afresh at each write: a count would be the same on two computers that both wrote


def mark_of(db: sqlite3.Connection) -> Mark:
    return Mark(*db.execute("SELECT identity, revision FROM mark").fetchone())


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def dump_record(record: Record) -> str:
    return record.as_json()


def load_record(kind: str, record_id: str, body: str) -> Record:
    record = KINDS[kind].from_json(body)
    if record.id != record_id:
        raise ValueError(f"{kind} {record.id} is filed under {record_id}")
    return record


def checksum(kind: str, record_id: str, body: str) -> int:
    return zlib.crc32(f"{kind}/{record_id}/{body}".encode())


def load_row(kind: str, record_id: str, body: str, stored_checksum: int) -> Record:
    """A row that is as we wrote it was validated then."""
    if stored_checksum != checksum(kind, record_id, body):
        raise ValueError(f"{kind} {record_id} has changed since it was written")
    return trusted.read(KINDS[kind], body)


def dump_changes(changes: Iterable[Change[Record]]) -> str:
    rows = [
        [KIND_NAMES[change.kind], change.id, *(r and dump_record(r) for r in (change.before, change.after))]
        for change in changes
    ]
    return json.dumps(rows, ensure_ascii=False)


def load_changes(text: str) -> tuple[Change[Record], ...]:
    return tuple(
        Change(
            KINDS[kind], record_id, *(body and load_record(kind, record_id, body) for body in (before, after))
        )
        for kind, record_id, before, after in json.loads(text)
    )

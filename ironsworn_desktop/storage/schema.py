"""The tables of a campaign file, and the checksums that guard their rows."""

import sqlite3
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from ironsworn_desktop.campaign.state import KINDS

SUFFIX = ".ironsworn"
APPLICATION_ID = int.from_bytes(b"Iron")
FORMAT = 2

SEARCH_INDEX = "words, tokenize = ascii, columnsize = 0, prefix = '1 2'"

# A file must hold these very words, so any change to them is a change of format.
_STATEMENTS = (
    """CREATE TABLE records (
    kind TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, checksum INTEGER NOT NULL,
    PRIMARY KEY (kind, id))""",
    """CREATE TABLE entries (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, position TEXT NOT NULL UNIQUE, body TEXT NOT NULL,
    is_prose INTEGER NOT NULL, chapter TEXT, checksum INTEGER NOT NULL)""",
    "CREATE INDEX prose ON entries (position) WHERE is_prose",
    "CREATE INDEX chapters ON entries (position, chapter) WHERE chapter IS NOT NULL",
    f"CREATE VIRTUAL TABLE entry_words USING fts5 ({SEARCH_INDEX})",
    "CREATE TABLE index_languages (catalogue INTEGER PRIMARY KEY)",  # in which `entry_words` was worded
    """CREATE TABLE steps (
    number INTEGER PRIMARY KEY, undone INTEGER NOT NULL, label TEXT NOT NULL, checksum INTEGER NOT NULL,
    blobs TEXT NOT NULL, changes TEXT NOT NULL)""",
    "CREATE INDEX steps_by_side ON steps (undone, number)",
    "CREATE TABLE blobs (hash TEXT PRIMARY KEY NOT NULL, checksum INTEGER NOT NULL, bytes BLOB NOT NULL)",
    """CREATE TABLE mark (
    identity TEXT NOT NULL, revision TEXT NOT NULL, checksum INTEGER NOT NULL, total INTEGER NOT NULL)""",
)

KIND_NAMES = {kind: name for name, kind in KINDS.items()}


def checksum(*values: object) -> int:
    return zlib.crc32("/".join(map(str, values)).encode())


def checked(row: Sequence[Any]) -> Sequence[Any]:
    """A row that ends in its checksum, without that. Raises ValueError if the two disagree."""
    if checksum(*row[:-1]) != row[-1]:
        raise ValueError("a row has changed since it was written")
    return row[:-1]


class Table(NamedTuple):
    """A table whose rows have checksums.

    The mark holds the total of them all. That shows a row that is missing, or left from an older version.
    """

    name: str
    guarded: str  # the columns that the checksum covers

    @property
    def columns(self) -> str:
        return f"{self.guarded}, checksum"

    def delete(self, db: sqlite3.Connection, condition: str, *values: object) -> None:
        self.take_from_total(db, condition, *values)
        db.execute(f"DELETE FROM {self.name} WHERE {condition}", values)

    def take_from_total(self, db: sqlite3.Connection, condition: str, *values: object) -> None:
        """For rows that are about to be deleted or written over."""
        theirs = f"SELECT coalesce(sum(checksum), 0) FROM {self.name} WHERE {condition}"
        db.execute(f"UPDATE mark SET total = total - ({theirs})", values)


RECORDS = Table("records", "kind, id, body")
ENTRIES = Table("entries", "id, position, body, is_prose, chapter")
STEPS = Table("steps", "number, undone, blobs, label, changes")
BLOBS = Table("blobs", "hash")  # The hash guards the bytes.
TABLES = (RECORDS, ENTRIES, STEPS, BLOBS)


def with_checksum(db: sqlite3.Connection, *values: object) -> tuple[object, ...]:
    """A row that is about to be written, with its checksum, which is added to the total."""
    db.execute("UPDATE mark SET total = total + ?", (row_checksum := checksum(*values),))
    return (*values, row_checksum)


class FileRevision(NamedTuple):
    identity: str  # the campaign's for life, whatever its file is called
    revision: str  # drawn afresh at each write: a count would be the same on two computers that both wrote


def create_tables(db: sqlite3.Connection, mark: FileRevision) -> None:
    db.execute("PRAGMA auto_vacuum = FULL")  # The file shrinks when a blob is swept.
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    for statement in _STATEMENTS:
        db.execute(statement)
    db.execute("INSERT INTO mark VALUES (?, ?, ?, 0)", (*mark, checksum(*mark)))


def check_tables(db: sqlite3.Connection) -> None:
    """Raises ValueError unless each table and index is defined as we defined it."""
    if not {sql for (sql,) in db.execute("SELECT sql FROM sqlite_schema")}.issuperset(_STATEMENTS):
        raise ValueError("a table is missing or changed")


def revision_of(db: sqlite3.Connection) -> FileRevision:
    (row,) = db.execute("SELECT identity, revision, checksum FROM mark").fetchall()
    return FileRevision(*checked(row))


def revise(db: sqlite3.Connection, old: FileRevision, new: FileRevision) -> bool:
    """Give the file a new mark. Says False, and does nothing, if it no longer has the old one."""
    marking = "UPDATE mark SET revision = ?, checksum = ? WHERE revision = ?"
    return bool(db.execute(marking, (new.revision, checksum(*new), old.revision)).rowcount)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])

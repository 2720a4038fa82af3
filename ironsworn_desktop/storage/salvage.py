"""Copies what can still be read of a damaged campaign into a new one, for when no backup is sound."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from operator import attrgetter
from pathlib import Path

from ironsworn_desktop.campaign.blob import Blob, names_in
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import KINDS, State
from ironsworn_desktop.content.packs import decompressed
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.storage import blobs, campaign_file, database, faults, migrations, records, schema

_BODIES = (
    "SELECT CAST(kind AS BLOB), CAST(id AS BLOB), CAST(body AS BLOB) FROM records ORDER BY rowid",
    "SELECT CAST('entry' AS BLOB), CAST(id AS BLOB), CAST(body AS BLOB) FROM entries ORDER BY rowid",
)


def salvage(path: Path, new: Path) -> int:
    """Keeps each record and entry that is still valid, whatever its checksum. Gives how many entries."""
    with faults.sql_errors(path):
        faults.check_header(path)
        # As immutable, so that no journal is applied, and the damaged file stays as it is.
        with faults.WRITING, closing(database.connect(path, "ro&immutable=1")) as db:
            found = State(_readable(db))
            found = State([*found, *_sound_blobs(db, names_in(*found))])
    entries = sorted(found.all(Entry).values(), key=attrgetter("position"))
    lost = [pack for pack in found.packs if not _unpacks(found.blob(pack.content))]
    state = State(each for each in found if not isinstance(each, Entry | Blob) and each not in lost)
    records.check_has_sheet(state, path)
    campaign_file.create(new, [*state, *entries, *found.blobs_of([*state, *entries])])
    return len(entries)


def _unpacks(content: bytes) -> bool:
    with suppress(PlainError):
        return bool(decompressed(content))
    return False


def _readable(db: sqlite3.Connection) -> Iterator[Record]:
    reader = migrations.READERS.get(schema.format_of(db))
    for query in _BODIES:
        for order in ("ASC", "DESC"):  # A lost page ends the reading, so it is approached from both sides.
            with suppress(sqlite3.DatabaseError):
                for row in db.execute(f"{query} {order}"):
                    with suppress(ValueError, KeyError):
                        kind, key, body = ((each or b"").decode(errors="replace") for each in row)
                        yield from reader.load(kind, key, body) if reader else [KINDS[kind].from_json(body)]


def _sound_blobs(db: sqlite3.Connection, names: set[str]) -> Iterator[Blob]:
    """A blob that fails its hash is left out, and what names it shows that it is missing."""
    for name in names:
        with suppress(sqlite3.DatabaseError, ValueError):
            if data := blobs.read(db, name):
                yield Blob.of(data)

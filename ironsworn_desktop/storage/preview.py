"""A look at who is in a campaign that is not open. It takes no lock, and neither migrates nor writes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import KINDS, State
from ironsworn_desktop.storage import blobs, faults, format_1
from ironsworn_desktop.storage.schema import checked, format_of

_QUERY = "SELECT kind, id, body, checksum FROM records WHERE kind IN ('campaign', 'character', 'portrait')"


class Preview(NamedTuple):
    name: str
    party: list[Character]  # the one whose sheet was showing comes first
    state: State  # of the campaign's own record, its characters and their portraits, and no more
    last_played: datetime


def read_preview(path: Path) -> Preview:
    """Raises a FileError if the file is missing, damaged or no campaign."""
    with faults.sql_errors(path):
        faults.check_header(path)
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)) as db:
            state = State(_records(db))
        party = [state.character, *(each for each in state.party if each is not state.character)]
        return Preview(state.campaign.name, party, state, datetime.fromtimestamp(path.stat().st_mtime, UTC))


def _records(db: sqlite3.Connection) -> Iterator[Record]:
    rows = [checked(row) for row in db.execute(_QUERY).fetchall()]
    if format_of(db) == 1:
        yield from (part for row in rows for part in format_1.load(*row))
        return
    for kind, _, body in rows:
        yield (record := KINDS[kind].from_json(body))
        if isinstance(record, Portrait):
            yield Blob.of(blobs.read(db, record.picture))

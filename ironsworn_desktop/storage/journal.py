"""The journal's rows, read a page at a time."""

import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.storage.faults import decoded
from ironsworn_desktop.storage.schema import dump_record

_PAST_THE_END = "~"
_PAGE = 500


class StoredJournal:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._db = connection
        self._path = path

    def __len__(self) -> int:
        with decoded(self._path):
            return int(self._db.execute("SELECT count(*) FROM entries").fetchone()[0])

    def __iter__(self) -> Iterator[Entry]:
        position = ""
        while page := self.page_after(position, _PAGE):
            yield from page
            position = page[-1].position

    def entry(self, entry_id: str) -> Entry | None:
        return next(iter(self._select("id = ?", entry_id)), None)

    def entry_before(self, position: str | None) -> Entry | None:
        return next(iter(self.page_before(position, 1)), None)

    def page_before(self, position: str | None, size: int) -> list[Entry]:
        """Up to `size` entries that end just before `position`, or at the journal's end; oldest first."""
        page = self._select("position < ? ORDER BY position DESC LIMIT ?", position or _PAST_THE_END, size)
        return page[::-1]

    def page_after(self, position: str, size: int) -> list[Entry]:
        return self._select("position > ? ORDER BY position LIMIT ?", position, size)

    def write(self, gone: Iterable[str], entries: Iterable[Entry]) -> None:
        """For the campaign file alone to call. Old rows go first: a new entry may take another's position."""
        self._db.executemany("DELETE FROM entries WHERE id = ?", ((entry_id,) for entry_id in gone))
        self._db.executemany(
            "INSERT INTO entries (id, position, body) VALUES (?, ?, ?)",
            ((entry.id, entry.position, dump_record(entry)) for entry in entries),
        )

    def _select(self, condition: str, *values: object) -> list[Entry]:
        with decoded(self._path):
            rows = self._db.execute(f"SELECT id, position, body FROM entries WHERE {condition}", values)
            return [_entry(*row) for row in rows.fetchall()]


def _entry(entry_id: str, position: str, body: str) -> Entry:
    entry = Entry.model_validate_json(body)
    # Paging goes by the entry's own position, so a wrong one could lead round in a circle.
    if (entry.id, entry.position) != (entry_id, position):
        raise ValueError(f"entry {entry_id} is out of place")
    return entry

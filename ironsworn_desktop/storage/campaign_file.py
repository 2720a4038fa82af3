"""An open campaign file. Each step is one transaction, on disk before the call returns."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry, position_between
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import faults, schema
from ironsworn_desktop.storage.atomic import written_whole
from ironsworn_desktop.storage.history import History
from ironsworn_desktop.storage.journal import StoredJournal


def create(path: Path, records: Iterable[Record]) -> None:
    """Make a campaign file, never over another. Journal entries are kept in the order given."""
    with written_whole(path, overwrite=False) as scratch, closing(sqlite3.connect(scratch)) as db:
        db.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {schema.TABLES}")
        journal, position = StoredJournal(db, path), None
        for record in records:
            if isinstance(record, Entry):
                position = position_between(position)
                journal.write(record.id, record.replace(position=position))
            else:
                _write_record(db, type(record), record.id, record)
        db.commit()


class CampaignFile:
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        with faults.explained(path):
            real = path.resolve()
            faults.check_header(path)
            writable = faults.is_writable(real)
            if not writable and not read_only:
                raise faults.ReadOnlyError(path)
            # Even a reader asks for write access if it can: only that rolls back a write that was killed.
            uri = f"{real.as_uri()}?mode={'rw' if writable else 'ro'}"
            self._db = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2)
        self.journal = StoredJournal(self._db, path)
        self._history = History(self._db)
        self._read_only = read_only
        self._version = 0

    def close(self) -> None:
        self._db.close()

    def load(self) -> State:
        with faults.decoded(self.path):
            # The rollback journal, not WAL: a sync tool must find everything in the one file.
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute(f"PRAGMA query_only = {self._read_only}")
            self._version = self._data_version()
            rows = self._db.execute("SELECT kind, body FROM records")
            state = State(schema.load_record(kind, body) for kind, body in rows)
        if "campaign" not in state.all(Campaign) or not state.all(Character):
            raise faults.damaged(self.path, tr("it holds no character sheet"))
        return state

    def verify(self) -> None:
        """Read every page and every row, and raise if one is unsound."""
        with faults.decoded(self.path):
            (verdict,) = self._db.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise faults.damaged(self.path, verdict.splitlines()[-1])
            self._history.verify()
        for _ in self.journal:
            pass

    def write(self, step: Step) -> None:
        with self._transaction():
            self._apply(step)
            self._history.add(step)

    def next_label(self, *, undone: bool) -> str | None:
        with faults.decoded(self.path):
            return self._history.label(undone=undone)

    def turn(self, *, undone: bool) -> Step | None:
        """Undo the last step, or redo the last that was `undone`. Gives what was written."""
        with self._transaction():
            step = self._history.turn(undone=undone)
            if step:
                self._apply(step)
        return step

    def copy_to(self, path: Path, *, overwrite: bool = False) -> None:
        with faults.explained(path):
            if path.exists() and self.path.exists() and path.samefile(self.path):
                raise FileError(path, tr("this is the open campaign itself."))
        with written_whole(path, overwrite=overwrite) as scratch, closing(sqlite3.connect(scratch)) as copy:
            self._db.backup(copy)

    def _data_version(self) -> int:
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with faults.decoded(self.path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if self._data_version() != self._version:
                raise FileError(self.path, tr("another window changed this campaign. Open it again here."))
            yield

    def _apply(self, step: Step) -> None:
        for change in step.changes:
            if change.kind is not Entry:
                _write_record(self._db, change.kind, change.id, change.after)
        for entry in step.of(Entry):
            self.journal.write(entry.id, entry.after)


def _write_record(db: sqlite3.Connection, kind: type[Record], record_id: str, record: Record | None) -> None:
    key = (schema.KIND_NAMES[kind], record_id)
    if record is None:
        db.execute("DELETE FROM records WHERE kind = ? AND id = ?", key)
    else:
        db.execute(
            "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
            (*key, schema.dump_record(record)),
        )

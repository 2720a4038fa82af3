"""An open campaign file. Each step is one transaction, on disk before the call returns."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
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

PATIENCE = 2.0  # seconds to wait for another program to let go of the file


def create(path: Path, records: Iterable[Record]) -> None:
    """Make a campaign file, never over another. Journal entries are kept in the order given."""
    with _new_database(path, overwrite=False) as db:
        db.executescript(schema.TABLES)
        entries, position = [], None
        for record in records:
            if isinstance(record, Entry):
                position = position_between(position)
                entries.append(record.replace(position=position))
            else:
                _write_record(db, type(record), record.id, record)
        StoredJournal(db, path).write((), entries)
        db.commit()


class CampaignFile:
    """With `read_only` it is the campaign at the moment of opening, whatever a window writes later."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        with faults.decoded(path):
            faults.check_header(path)
            self._db = _snapshot(path) if read_only else _connect_for_play(path)
        self.journal = StoredJournal(self._db, path)
        self._history = History(self._db)
        self._version = 0

    def close(self) -> None:
        self._db.close()

    def load(self) -> State:
        with faults.decoded(self.path):
            # The rollback journal, not WAL: a sync tool must find everything in the one file.
            # Deleting it is the commit, and only EXTRA waits for that to reach the disk.
            self._db.execute("PRAGMA synchronous = EXTRA")
            self._version = self._data_version()
            self._check_pages("quick_check")  # Writing to a damaged file would spread the damage.
            self._db.execute(schema.PROBE)
            rows = self._db.execute("SELECT kind, id, body, checksum FROM records").fetchall()
            state = State(schema.load_row(*row) for row in rows)
        if "campaign" not in state.all(Campaign) or not state.all(Character):
            raise faults.damaged(self.path, tr("it holds no character sheet"))
        return state

    def verify(self) -> None:
        """Read every page and every row, and raise if one is unsound."""
        with faults.decoded(self.path):
            self._check_pages("integrity_check")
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

    def refuse_as_target(self, path: Path) -> None:
        """Raise if writing to `path` would destroy this campaign, by any name."""
        with faults.explained(path):
            if path.exists() and self.path.exists() and path.samefile(self.path):
                raise FileError(path, tr("this is the open campaign itself."))

    def copy_to(self, path: Path, *, overwrite: bool = False) -> None:
        self.refuse_as_target(path)
        with (
            faults.decoded(self.path),
            _held_still(self._db),
            _new_database(path, overwrite=overwrite) as copy,
        ):
            self._db.backup(copy)

    def _check_pages(self, check: str) -> None:
        if self._db.execute(f"PRAGMA {check}(1)").fetchall() != [("ok",)]:
            raise faults.damaged(self.path, tr("part of it cannot be read"))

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
        entries = list(step.of(Entry))
        self.journal.write((each.id for each in entries), (each.after for each in entries if each.after))


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # With no host part, so that SQLite takes a Windows network path too.
    uri = f"file://{path.resolve().as_uri().removeprefix('file:').replace('///', '/', 1)}?mode={mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=PATIENCE)


def _connect_for_play(path: Path) -> sqlite3.Connection:
    if not faults.is_writable(path.resolve()):
        raise faults.ReadOnlyError(path)
    return _connect(path, "rw")


def _snapshot(path: Path) -> sqlite3.Connection:
    # Even a reader asks for write access if it can: only that rolls back a write that was killed.
    mode = "rw" if faults.is_writable(path.resolve()) else "ro"
    with ExitStack() as on_failure, closing(_connect(path, mode)) as db, _held_still(db):
        copy = on_failure.enter_context(closing(sqlite3.connect(":memory:", isolation_level=None)))
        db.backup(copy)
        copy.execute("PRAGMA query_only = ON")
        on_failure.pop_all()
    return copy


@contextmanager
def _held_still(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the lock by reading, which gives up in time. `backup` alone would wait for ever."""
    with db:
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM records").fetchall()
        yield


@contextmanager
def _new_database(path: Path, *, overwrite: bool) -> Iterator[sqlite3.Connection]:
    with (
        faults.decoded(path),
        written_whole(path, overwrite=overwrite) as scratch,
        closing(sqlite3.connect(scratch)) as db,
    ):
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        yield db
        # SQLite would roll a journal left by an earlier file of this name into the new one.
        faults.rollback_journal(path).unlink(missing_ok=True)


def _write_record(db: sqlite3.Connection, kind: type[Record], record_id: str, record: Record | None) -> None:
    key = (schema.KIND_NAMES[kind], record_id)
    if record is None:
        db.execute("DELETE FROM records WHERE kind = ? AND id = ?", key)
    else:
        row = (*key, schema.dump_record(record))
        db.execute(
            "INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT (kind, id) "
            "DO UPDATE SET body = excluded.body, checksum = excluded.checksum",
            (*row, schema.checksum(*row)),
        )

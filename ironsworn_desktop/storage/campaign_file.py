"""An open campaign file. Each step is one transaction, on disk before the call returns."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from threading import get_ident
from typing import TYPE_CHECKING, TypeVar

from ironsworn_desktop.campaign.blob import Blob, names_in
from ironsworn_desktop.campaign.journal import Entry, position_between
from ironsworn_desktop.campaign.record import Record, new_id
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import blobs, database, faults, records, schema
from ironsworn_desktop.storage.history import History
from ironsworn_desktop.storage.journal import StoredJournal

if TYPE_CHECKING:
    from ironsworn_desktop.storage.inspection import Mirror
    from ironsworn_desktop.storage.migrations import Progress

T = TypeVar("T")

# Not WAL, whatever another program has set: a sync tool must find every step in the one file.
_ROLLBACK_MODE = "PRAGMA journal_mode = DELETE"

# Seconds to wait for another program, where `database.BUSY_TIMEOUT` would hold up the player.
_SHORT_TIMEOUT = 0.25  # for work that will be tried again
_KNOWN_BUSY_TIMEOUT = 0.02  # after one timeout, until the next step is saved


def create(path: Path, contents: Iterable[Record], *, overwrite: bool = False) -> None:
    """Make a campaign file. Journal entries are kept in the order given."""
    with database.new_database(path, overwrite=overwrite) as db:
        schema.create_tables(db, schema.FileRevision(new_id(), new_id()))
        entries, position = [], None
        for record in contents:
            if isinstance(record, Entry):
                position = position_between(position)
                entries.append(record.replace(position=position))
            else:
                records.write_record(db, record)
        StoredJournal(db, path).write((), entries)
        db.commit()


class CampaignFile:
    """With `read_only`, a copy of the campaign is read into memory, and no file is ever changed."""

    def __init__(self, path: Path, *, read_only: bool = False, progress: Progress | None = None) -> None:
        """`progress` follows a migration. If it raises, the file stays as it was."""
        self.path, self._progress = path, progress
        self.damage: faults.DamagedError | None = None  # Once set, nothing is written: it would spread.
        self.kept_by_recovery: Path | None = None  # the originals, until the player has been told
        self.is_lent = False  # to another thread: see `lend`
        self._read_only = read_only
        self._thread = get_ident()
        self._mirror: Mirror | None = None
        self._gives_up_soon = self._is_busy = False
        with faults.sql_errors(path):
            faults.check_header(path)
            self._connect()

    def close(self) -> None:
        self._db.close()
        self.mirror_in(None)

    def load(self, read_blob: Callable[[str], bytes] | None = None) -> State:
        """Read every record but the journal's entries and the history, which `inspection` checks later."""
        with faults.sql_errors(self.path), database.read_transaction(self._db):
            schema.check_tables(self._db)
            self._file_revision, self._labels = schema.revision_of(self._db), self._read_labels()
            return records.read_state(self._db, self.path, read_blob or self.blob)

    def blob(self, name: str) -> bytes:
        """A blob's bytes, checked against its name. If the file fails or lacks them, the mirror is asked."""
        if get_ident() != self._thread:  # A job, such as an export, reads by a connection of its own.
            with database.FILE_LOCK, faults.sql_errors(self.path), database.reading(self.path) as db:
                return blobs.read(db, name)
        try:
            with self._remembering_busy(), faults.sql_errors(self.path):
                return blobs.read(self._db, name) or self._mirrored_blob(name)
        except FileError:
            if data := self._mirrored_blob(name):
                return data
            raise

    @property
    def identity(self) -> str:
        return self._file_revision.identity

    def verify(self) -> None:
        """Check the whole file, and read every entry and every step. Raises if one is unsound."""
        from ironsworn_desktop.storage import integrity

        integrity.check(self._db, self.path)
        with faults.sql_errors(self.path):
            for _ in chain(self.journal, self.history.steps(undone=False), self.history.steps(undone=True)):
                pass

    def write(self, step: Step, new_blobs: Mapping[str, Blob] | None = None) -> None:
        """Of `new_blobs`, only those that the step's records name are kept."""
        with self._transaction():
            released = self.history.add(step)
            self._apply(step)
            if new_blobs:
                for name in new_blobs.keys() & names_in(*(change.after for change in step.changes)):
                    blobs.write(self._db, new_blobs[name])
            blobs.sweep(self._db, released)

    def next_label(self, *, undone: bool) -> str | None:
        """The next undo's name, or redo's. Kept in memory: the window asks even while the file is locked."""
        return self._labels[undone]

    def undo(self) -> Step | None:
        """Gives the step that was written, which is the reverse of the last one done."""
        return self._move_in_history(undone=False)

    def redo(self) -> Step | None:
        return self._move_in_history(undone=True)

    def next_step(self, *, undone: bool) -> Step | None:
        """See `History`. A fault is left for the undo or redo itself to name."""
        with suppress(FileError), self._remembering_busy(), faults.sql_errors(self.path):
            self.check_writable()
            return self.history.next_step(undone=undone)
        return None

    def lend(self, work: Callable[[CampaignFile], T], wait: Callable[[Callable[[], T]], T]) -> T:
        """Let `work` write by a connection of its own, on a thread that `wait` starts and sees to its end.

        Meanwhile this one can still be read, but is busy to any step or check, and has no mirror.
        """
        self.check_writable()
        mirror, self._mirror, self.is_lent = self._mirror, None, True

        def borrow() -> T:
            twin = CampaignFile(self.path)
            twin._file_revision, twin._labels, twin._mirror = self._file_revision, self._labels, mirror
            try:
                return work(twin)
            finally:
                self._file_revision, self._labels = twin._file_revision, twin._labels
                twin._db.close()

        try:
            return wait(borrow)
        finally:
            self.is_lent, self.history = False, History(self._db, self.journal)
            self.mirror_in(mirror)

    def pragma(self, statement: str) -> object:
        """Read or change a SQLite setting of this connection: `pragma("synchronous = OFF")`."""
        rows = self._db.execute(f"PRAGMA {statement}").fetchall()
        return rows[0][0] if rows else None

    @contextmanager
    def short_timeout(self) -> Iterator[None]:
        """Within this block, another program that has the file locked is soon given up on."""
        before, self._gives_up_soon = self._gives_up_soon, True
        try:
            yield
        finally:
            self._gives_up_soon = before

    def refuse_as_target(self, path: Path) -> None:
        """Raise if writing to `path` would destroy this campaign, by any name."""
        with faults.os_errors(path):
            if path.exists() and self.path.exists() and path.samefile(self.path):
                raise FileError(path, tr("this is the open campaign itself."))

    def copy_to(self, path: Path, *, overwrite: bool = False) -> None:
        self.refuse_as_target(path)
        with faults.sql_errors(self.path):
            database.copy_out(self.mirrored() or self._db, path, overwrite=overwrite)

    def mirrored(self) -> sqlite3.Connection | None:
        """A private copy that holds every step, if there is one."""
        return self._mirror.at(self._file_revision.revision) if self._mirror else None

    def mirror_in(self, mirror: Mirror | None) -> None:
        if self._mirror:
            self._mirror.close()
        self._mirror = mirror

    @property
    def is_overwritten(self) -> bool:
        """Whether the file was written over where it lay, before there was a mirror of it."""
        if self.mirrored():
            return False
        try:
            self.check_in_place()
        except faults.ReplacedError:
            return os.path.samestat(self._stat_at_opening, self.path.stat())
        except FileError:
            pass
        return False

    def check_in_place(self) -> None:
        """Raise unless the file at `path` is the one last written here, or a true copy of it."""
        if self.is_lent:
            raise faults.BusyError(self.path)
        try:
            found = self.path.stat()
        except OSError as error:
            raise faults.MovedError(self.path) from error
        # By a new connection: ours would trust its cache if the other side had written just as often.
        on_disk = None
        with suppress(faults.DamagedError), self._remembering_busy(), faults.sql_errors(self.path):
            self._recover_in_play()
            with closing(database.connect(self.path, "ro", timeout=self._busy_timeout)) as db:
                on_disk = schema.revision_of(db)
        if on_disk != self._file_revision:
            raise faults.ReplacedError(self.path)
        if not os.path.samestat(found, self._stat_at_opening):
            with faults.sql_errors(self.path):
                old = self._db
                self._connect()
                old.close()

    def check_writable(self) -> None:
        if self.damage:
            raise self.damage
        if not self._read_only:
            self.check_in_place()
        if self._read_only or not faults.is_writable(self.path.resolve()):
            raise faults.ReadOnlyError(self.path)

    def _move_in_history(self, *, undone: bool) -> Step | None:
        if self.next_label(undone=undone) is None:
            if not self._read_only:
                self.check_in_place()
            return None
        with self._transaction():
            if step := self.history.reverse_next(undone=undone):
                self._apply(step)
        return step

    def _connect(self) -> None:
        opened = self.path.stat()
        self._db = self._open_to_read() if self._read_only else self._open_to_play()
        self._stat_at_opening = opened
        self.journal = StoredJournal(self._db, self.path, self._fall_back_on_mirror)
        self.journal.translate_index()
        self.history = History(self._db, self.journal)

    def _open_to_read(self) -> database.Connection:
        from ironsworn_desktop.storage import migrations, recovery

        with recovery.reading(self.path) as file:
            db = database.in_memory(file)
        with database.closed_on_error(db):
            if schema.format_of(db) < schema.FORMAT:
                with closing(db):
                    return migrations.upgraded(db, self.path)
            faults.check_pages(db, self.path)
        return db

    def _open_to_play(self) -> database.Connection:
        path = self.path
        if not faults.is_writable(path.resolve()):
            raise faults.ReadOnlyError(path)
        if faults.has_side_file(path):
            self._recover()
        with database.closed_on_error(database.connect(path, "rw")) as db:
            # Deleting the rollback journal is the commit, and only EXTRA waits for that to reach the disk.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")  # On macOS, fsync alone stops at the disk's cache.
            db.execute(database.QUICK_DELETION).fetchall()
            db.execute(_ROLLBACK_MODE).fetchall()
            if schema.format_of(db) < schema.FORMAT:
                from ironsworn_desktop.storage import migrations

                migrations.upgrade_file(db, path, self._progress)
        db.before_locking = self._prepare_to_lock
        return db

    def _prepare_to_lock(self) -> None:
        self._recover_in_play()
        self._db.executescript(f"PRAGMA busy_timeout = {self._busy_timeout * 1000:.0f}")

    def _recover_in_play(self) -> None:
        """A sync tool may bring another copy's journal at any time, and the next read would roll it in."""
        if faults.has_side_file(self.path) and self.path.exists() and not faults.is_in_wal_mode(self.path):
            self._recover()

    def _recover(self) -> None:
        from ironsworn_desktop.storage.recovery import recover

        self.kept_by_recovery = recover(self.path) or self.kept_by_recovery

    @property
    def _busy_timeout(self) -> float:
        usual = _SHORT_TIMEOUT if self._gives_up_soon else database.BUSY_TIMEOUT
        return min(_KNOWN_BUSY_TIMEOUT if self._is_busy else usual, database.BUSY_TIMEOUT)

    @contextmanager
    def _remembering_busy(self) -> Iterator[None]:
        try:
            yield
        except faults.BusyError:
            self._is_busy = True
            raise

    def _mirrored_blob(self, name: str) -> bytes:
        with faults.sql_errors(self.path):
            return blobs.read(copy, name) if (copy := self.mirrored()) else b""

    def _fall_back_on_mirror(self) -> sqlite3.Connection | None:
        self._is_busy = True
        return self.mirrored()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        before, after = self._file_revision, self._file_revision._replace(revision=new_id())
        write_log: database.WriteLog = []
        with self._remembering_busy(), faults.sql_errors(self.path):
            self.check_writable()
            self.pragma("schema_version")  # SQLite learns the mode by reading.
            if self.pragma("journal_mode") == "wal":
                self._db.execute(_ROLLBACK_MODE).fetchall()
            with faults.WRITING:
                self._db.execute("BEGIN IMMEDIATE")
                with database.restored_on_error(self._db, self.path), self._db as db:
                    db.write_log = write_log
                    try:
                        if not schema.revise(db, before, after):
                            raise faults.ReplacedError(self.path)
                        yield
                        labels = self._read_labels()
                    finally:
                        db.write_log = None
        self._file_revision, self._labels, self._is_busy = after, labels, False
        if self._mirror:
            self._mirror.follow(before.revision, write_log)

    def _read_labels(self) -> dict[bool, str | None]:
        return {undone: self.history.label(undone=undone) for undone in (False, True)}

    def _apply(self, step: Step) -> None:
        for change in step.changes:
            if change.kind is Entry:
                continue
            if change.after is None:
                records.delete_record(self._db, change.kind, change.id)
            else:
                records.write_record(self._db, change.after)
        entries = list(step.of(Entry))
        self.journal.write((each.id for each in entries), (each.after for each in entries if each.after))

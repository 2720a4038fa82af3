"""An open campaign file. Each step is one transaction, on disk before the call returns."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry, position_between
from ironsworn_desktop.campaign.record import Record, new_id
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import database, faults, schema
from ironsworn_desktop.storage.history import History
from ironsworn_desktop.storage.journal import StoredJournal

if TYPE_CHECKING:
    from ironsworn_desktop.storage.mirror import Mirror


def create(path: Path, records: Iterable[Record], *, overwrite: bool = False) -> None:
    """Make a campaign file. Journal entries are kept in the order given."""
    with database.new_database(path, overwrite=overwrite) as db:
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


def read_state(db: sqlite3.Connection, path: Path) -> State:
    db.execute(schema.PROBE)
    rows = db.execute("SELECT kind, id, body, checksum FROM records").fetchall()
    state = State(schema.load_row(*row) for row in rows)
    if "campaign" not in state.all(Campaign) or not state.all(Character):
        raise faults.damaged(path, tr("it holds no character sheet"))
    return state


class CampaignFile:
    """With `read_only` it is the campaign at the moment of opening, whatever a window writes later."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self.damage: faults.DamagedError | None = None  # Once set, nothing is written: it would spread.
        self._read_only = read_only
        self._mirror: Mirror | None = None
        with faults.decoded(path):
            faults.check_header(path)
            self._connect()

    def close(self) -> None:
        self._db.close()
        self.mirror_in(None)

    def load(self) -> State:
        """It costs the same however long the journal is. `inspection` reads the rest."""
        with faults.decoded(self.path), database.held_still(self._db):
            self.identity, self._revision = schema.mark_of(self._db)
            return read_state(self._db, self.path)

    def verify(self) -> None:
        """Read every page and every row, and raise if one is unsound."""
        with faults.decoded(self.path):
            faults.check_throughout(self._db, self.path)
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
        if self.next_label(undone=undone) is None:
            return None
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
        with faults.decoded(self.path):
            database.copy_out(self.mirrored() or self._db, path, overwrite=overwrite)

    def mirrored(self) -> sqlite3.Connection | None:
        """A private copy that holds every step, if there is one."""
        return self._mirror.at(self._revision) if self._mirror else None

    def mirror_in(self, mirror: Mirror | None) -> None:
        if self._mirror:
            self._mirror.close()
        self._mirror = mirror

    @property
    def is_lost(self) -> bool:
        """Whether the file was written over where it lay, before there was a mirror of it."""
        if self.mirrored():
            return False
        try:
            self.check_in_place()
        except faults.ReplacedError:
            return os.path.samestat(self._opened, self.path.stat())
        except FileError:
            pass
        return False

    def check_in_place(self) -> None:
        """Raise unless the file at `path` is the one last written here, or a true copy of it."""
        try:
            found = self.path.stat()
        except OSError as error:
            raise faults.MovedError(self.path) from error
        # By a new connection: ours would trust its cache if the other side had written just as often.
        try:
            with faults.decoded(self.path), closing(database.connect(self.path, "ro")) as db:
                revision = schema.mark_of(db).revision
        except faults.DamagedError:
            revision = None
        if revision != self._revision:
            raise faults.ReplacedError(self.path)
        if not os.path.samestat(found, self._opened):
            with faults.decoded(self.path):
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

    def _connect(self) -> None:
        path = self.path
        if not (self._read_only or faults.is_writable(path.resolve())):
            raise faults.ReadOnlyError(path)
        opened = path.stat()
        with ExitStack() as on_failure:
            db = database.snapshot(path) if self._read_only else database.connect(path, "rw")
            on_failure.callback(db.close)
            # The rollback journal, not WAL: a sync tool must find everything in the one file.
            # Deleting it is the commit, and only EXTRA waits for that to reach the disk.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")  # On macOS, fsync alone stops at the disk's cache.
            if self._read_only:
                faults.check_pages(db, path, "quick_check")
            if schema.format_of(db) < schema.FORMAT:
                from ironsworn_desktop.storage import migrations

                migrations.upgrade(db) if self._read_only else migrations.upgrade_file(db, path)
            on_failure.pop_all()
        self._db, self._opened = db, opened
        self.journal = StoredJournal(db, path)
        self._history = History(db)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        before, after = self._revision, new_id()
        tape: database.Tape = []
        with faults.decoded(self.path):
            self.check_writable()
            with faults.WRITING, self._db as db:
                db.execute("BEGIN IMMEDIATE")
                db.tape = tape
                try:
                    marking = "UPDATE mark SET revision = ? WHERE revision = ?"
                    if not db.execute(marking, (after, before)).rowcount:
                        raise faults.ReplacedError(self.path)
                    yield
                finally:
                    db.tape = None
        self._revision = after
        if self._mirror:
            self._mirror.follow(before, tape)

    def _apply(self, step: Step) -> None:
        for change in step.changes:
            if change.kind is not Entry:
                _write_record(self._db, change.kind, change.id, change.after)
        entries = list(step.of(Entry))
        self.journal.write((each.id for each in entries), (each.after for each in entries if each.after))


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

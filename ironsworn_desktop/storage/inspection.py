"""A campaign's full check and backup, made on a thread of their own, and the mirror that they leave."""

import math
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.storage import backups, database, faults, integrity, schema

_PAGES = 256  # copied under one lock, which is all that a click waits for
_TRIES = 3  # and then the file is copied in one go, for which one click may wait

_worker = ThreadPoolExecutor(1, "inspection")


@dataclass
class Findings:
    copy: sqlite3.Connection | None = None  # a sound one, in a temporary file that goes when it is closed
    fault: FileError | None = None

    def close(self) -> None:
        if self.copy:
            self.copy.close()


def begin(path: Path, backups_folder: Path) -> Future[Findings]:
    return _worker.submit(_inspect, path, backups_folder)


def back_up(copy: sqlite3.Connection, path: Path, backups_folder: Path) -> None:
    """Back up a sound copy in place of the file. Only the worker may write backups, so this waits."""
    _worker.submit(backups.add, backups_folder, path, copy, datetime.now().astimezone()).result()


def _inspect(path: Path, backups_folder: Path) -> Findings:
    """Pages are copied as they are, damage and all. So the slow part is done on the copy, under no lock."""
    try:
        with faults.sql_errors(path), database.closed_on_error(_copy_of(path)) as copy:
            integrity.check(copy, path)
            schema.revision_of(copy)  # A file of an older format has taken the campaign's place.
    except FileError as error:
        return Findings(fault=error)
    try:
        backups.add(backups_folder, path, copy, datetime.now().astimezone())
    except FileError as error:
        return Findings(copy, error)
    return Findings(copy)


def _copy_of(path: Path) -> database.Connection:
    """Only SQLite may open the file here: on POSIX, closing it would drop the window's locks too."""
    with database.FILE_LOCK:
        for _ in range(_TRIES):
            with suppress(InterruptedError), database.reading(path) as db:
                return _copy_in_pieces(db, _PAGES)
        with database.reading(path) as db, database.read_transaction(db):
            return _copy_in_pieces(db, -1)


def _copy_in_pieces(db: sqlite3.Connection, pages: int) -> database.Connection:
    """Raises if a step comes between two pieces. SQLite would start again, and in steady play never end."""
    least_left = math.inf

    def check_progress(status: int, left: int, _total: int) -> None:
        nonlocal least_left
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) or left >= least_left:
            raise InterruptedError
        least_left = left

    with database.closed_on_error(database.temporary()) as copy:
        copy.executescript(f"PRAGMA journal_mode = MEMORY; PRAGMA cache_size = 64; {database.QUICK_DELETION}")
        db.backup(copy, pages=pages, progress=check_progress)
    return copy


class Mirror:
    """The inspection's copy, kept in step with the campaign in case its file is written over or pulled out.

    A mirror never fails a step. One that it cannot repeat leaves it at an old, unused revision.
    """

    def __init__(self, inspection: Future[Findings]) -> None:
        self._inspection = inspection
        self._pending: list[tuple[str, database.WriteLog]] = []

    def follow(self, revision: str, write_log: database.WriteLog) -> None:
        """Repeat `write_log`, which was written on top of `revision`. The copy may be older or newer."""
        self._pending.append((revision, write_log))
        if self._inspection.done():
            self._catch_up()

    def at(self, revision: str) -> sqlite3.Connection | None:
        """The copy, if it is at `revision`. Waits while the copy is still being made."""
        db = self._catch_up()
        with suppress(sqlite3.Error, ValueError):
            return db if db and schema.revision_of(db).revision == revision else None
        return None

    def close(self) -> None:
        self._inspection.add_done_callback(lambda done: done.result().close())

    def _catch_up(self) -> sqlite3.Connection | None:
        pending, self._pending = self._pending, []
        if db := None if self._inspection.exception() else self._inspection.result().copy:
            with suppress(sqlite3.Error, ValueError), db:
                db.execute("BEGIN")
                for revision, write_log in pending:
                    if schema.revision_of(db).revision == revision:
                        for statement in write_log:
                            db.execute(*statement).fetchall()
        return db

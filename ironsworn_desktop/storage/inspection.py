"""The full check and the backup of a campaign, made on a thread of their own while play goes on."""

import math
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.storage import backups, database, faults, schema, soundness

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
    """Back up a sound copy in place of the file. It waits its turn, as only one thread may use a shelf."""
    _worker.submit(backups.add, backups_folder, path, copy, datetime.now().astimezone()).result()


def _inspect(path: Path, backups_folder: Path) -> Findings:
    """Pages are copied as they are, damage and all. So the slow part is done on the copy, under no lock."""
    try:
        with faults.sql_errors(path), ExitStack() as on_failure:
            copy = _copy_of(path)
            on_failure.callback(copy.close)
            soundness.check(copy, path)
            schema.revision_of(copy)  # A file of an older format has taken the campaign's place.
            on_failure.pop_all()
    except FileError as error:
        return Findings(fault=error)
    try:
        backups.add(backups_folder, path, copy, datetime.now().astimezone())
    except FileError as error:
        return Findings(copy, error)
    return Findings(copy)


def _copy_of(path: Path) -> sqlite3.Connection:
    """Only SQLite may open the file here: on POSIX, closing it would drop the window's locks too."""
    with database.FILE_LOCK:
        for _ in range(_TRIES):
            with suppress(InterruptedError), database.reading(path) as db:
                return _copied(db, _PAGES)
        with database.reading(path) as db, database.held_still(db):
            return _copied(db, -1)


def _copied(db: sqlite3.Connection, pages: int) -> sqlite3.Connection:
    """Gives up if a step comes between two pieces. SQLite would start again, and in steady play never end."""
    least_left = math.inf

    def go_on(status: int, left: int, _total: int) -> None:
        nonlocal least_left
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) or left >= least_left:
            raise InterruptedError
        least_left = left

    with ExitStack() as on_failure:
        copy = database.temporary()
        on_failure.callback(copy.close)
        copy.executescript("PRAGMA journal_mode = MEMORY; PRAGMA cache_size = 64")
        db.backup(copy, pages=pages, progress=go_on)
        on_failure.pop_all()
    return copy

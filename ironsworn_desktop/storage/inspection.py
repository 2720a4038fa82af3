"""The full check and the backup of a campaign, made on a thread of their own while play goes on."""

import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.storage import backups, database, faults

_PAGES = 256  # copied under one lock, which is all that a click can be kept waiting for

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


def _inspect(path: Path, backups_folder: Path) -> Findings:
    """Pages are copied as they are, damage and all. So the slow part is done on the copy, under no lock."""
    copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    try:
        with faults.decoded(path):
            copy.executescript("PRAGMA journal_mode = MEMORY; PRAGMA cache_size = 64")
            _read_into(copy, path)
            faults.check_throughout(copy, path)
    except FileError as error:
        copy.close()
        return Findings(fault=error)
    try:
        backups.add(backups_folder, path, copy, datetime.now().astimezone())
    except FileError as error:
        return Findings(copy, error)
    return Findings(copy)


def _read_into(copy: sqlite3.Connection, path: Path) -> None:
    """A step in the meantime makes SQLite start again.

    Only SQLite may open the file here: on POSIX, closing it would drop the locks of the window's thread.
    """

    def give_up_if_held(status: int, _left: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise faults.busy(path)

    with database.IN_HAND, database.reading(path) as db:
        db.backup(copy, pages=_PAGES, progress=give_up_if_held)

"""Connects to a campaign's SQLite file, and copies it."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from threading import Lock
from typing import Any

from ironsworn_desktop.storage import faults
from ironsworn_desktop.storage.atomic import written_whole

BUSY_TIMEOUT = 2.0  # seconds to wait for another program to let go of the file

# Some builds of SQLite would journal and blank every page of a swept blob, only to cut it off the file.
QUICK_DELETION = "PRAGMA secure_delete = FAST"

_PAGES = 256  # written between two looks at whether the file is locked

# Held while a campaign is read in the background, or renamed: Windows renames no file that is open.
FILE_LOCK = Lock()

WriteLog = list[tuple[str, Any]]


class Connection(sqlite3.Connection):
    """A connection that adds each writing statement to its `write_log`, for a mirror to repeat."""

    write_log: WriteLog | None = None
    before_locking: Callable[[], object] | None = None  # called ahead of each transaction or lone statement

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if self.before_locking and not self.in_transaction:
            self.before_locking()
        if self.write_log is not None and not sql.startswith("SELECT"):
            self.write_log.append((sql, parameters))
        return super().execute(sql, parameters)

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> sqlite3.Cursor:
        rows = list(parameters)
        if self.write_log is not None:
            self.write_log.extend((sql, row) for row in rows)
        return super().executemany(sql, rows)


def sqlite_uri(path: PurePath) -> str:
    """A `file:` URI with no host part, so that SQLite takes a Windows network path too."""
    return "file://" + path.as_uri().removeprefix("file:").replace("///", "/", 1)


def connect(path: Path, mode: str, *, timeout: float | None = None) -> Connection:
    uri = f"{sqlite_uri(path.resolve())}?mode={mode}"
    timeout = BUSY_TIMEOUT if timeout is None else timeout
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=timeout, factory=Connection)


def temporary() -> Connection:
    """An empty database that goes when it is closed. SQLite moves it to disk if it grows large."""
    return sqlite3.connect("", isolation_level=None, check_same_thread=False, factory=Connection)


def reading(path: Path) -> closing[Connection]:
    """A read-only connection, or SQLite would roll in any journal that lies beside the file."""
    return closing(connect(path, "ro"))


def in_memory(db: sqlite3.Connection) -> Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None, factory=Connection)
    with closed_on_error(copy), read_transaction(db):
        db.backup(copy)
    return copy


@contextmanager
def closed_on_error(db: Connection) -> Iterator[Connection]:
    with ExitStack() as on_failure:
        yield on_failure.enter_context(closing(db))
        on_failure.pop_all()


@contextmanager
def restored_on_error(db: sqlite3.Connection, path: Path) -> Iterator[None]:
    """If the disk fills before a long write's commit, SQLite takes that write back only at the next read.

    Until then its journal would pass for a crash's, and recovering from that needs room.
    """
    try:
        yield
    except Exception:
        if faults.has_side_file(path):
            with suppress(sqlite3.Error):
                db.executescript("PRAGMA schema_version")  # `execute` would call `before_locking`.
        raise


def copy_over(source: sqlite3.Connection, db: sqlite3.Connection, path: Path) -> None:
    """Replace all that `db`, the file at `path`, holds. It is one transaction."""

    def give_up_if_locked(status: int, _left: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise faults.BusyError(path)

    with restored_on_error(db, path):
        source.backup(db, pages=_PAGES, progress=give_up_if_locked)


def copy_out(db: sqlite3.Connection, path: Path, *, overwrite: bool = False) -> None:
    with read_transaction(db), new_database(path, overwrite=overwrite) as copy:
        db.backup(copy)


@contextmanager
def read_transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the lock by reading, which gives up in time. `backup` alone would wait for ever."""
    with db:
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM sqlite_schema").fetchall()
        yield


@contextmanager
def new_database(path: Path, *, overwrite: bool) -> Iterator[sqlite3.Connection]:
    with (
        faults.sql_errors(path),
        written_whole(path, overwrite=overwrite) as scratch,
        closing(sqlite3.connect(scratch)) as db,
    ):
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        yield db
        # SQLite would roll a journal left by an earlier file of this name into the new one.
        for side in faults.side_files(path):
            side.unlink(missing_ok=True)

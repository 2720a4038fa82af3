"""Says plainly what is wrong with a file, and finds out without changing it."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import schema

_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100

# Held while a step is written. On POSIX, closing a file drops every lock that the process has on it.
WRITING = Lock()


class DamagedError(FileError):
    """The file is unsound, or no campaign at all. A backup is the way out."""


class UnwritableError(FileError):
    """The campaign is sound, but cannot be saved where it is."""


class MovedError(UnwritableError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("this file was moved or replaced while it was open."))


class ReplacedError(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("another window or program changed this campaign while it was open."))


class ReadOnlyError(UnwritableError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("this file or its folder is read-only, so play could not be saved."))


def may_write(path: Path) -> bool:
    """The mode bits bind root as well."""
    if sys.platform == "win32" and path.is_dir():
        return True  # There the read-only mark only means that a folder has its own icon, as Documents does.
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def is_writable(path: Path) -> bool:
    """SQLite needs the folder too, for its rollback journal."""
    return may_write(path) and may_write(path.parent)


def rollback_journal(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-journal")


def is_database(path: Path) -> bool:
    with explained(path):
        return _header(path).startswith(_MAGIC)


def _header(path: Path) -> bytes:
    # A pipe or a device has no size, and reading it could wait for ever.
    if path.is_dir() or not path.stat().st_size:
        return b""
    with WRITING, path.open("rb") as file:
        return file.read(_HEADER_SIZE)


def check_header(path: Path) -> None:
    """Refuse what is no campaign of ours before SQLite, which may write on opening, sees it."""
    if path.is_dir():
        raise FileError(path, tr("this is a folder, not a campaign file."))
    header = _header(path)
    if not header:
        raise DamagedError(path, tr("this file is empty."))

    def number(start: int, size: int = 4) -> int:
        return int.from_bytes(header[start : start + size])

    is_whole = len(header) == _HEADER_SIZE
    if not _MAGIC.startswith(header[: len(_MAGIC)]) or (is_whole and number(68) != schema.APPLICATION_ID):
        raise DamagedError(path, tr("this is not an Ironsworn Desktop campaign."))
    # A write that was killed can leave the header ahead of the file; its journal puts that right.
    is_short = path.stat().st_size < number(16, 2) * number(28) and not rollback_journal(path).exists()
    if not is_whole or is_short:
        raise DamagedError(path, tr("this campaign is cut short; it may not have finished copying."))
    if number(60) > schema.FORMAT:
        raise FileError(path, tr("this campaign comes from a newer version. Update the app to open it."))


def check_pages(db: sqlite3.Connection, path: Path, check: str) -> None:
    if db.execute(f"PRAGMA {check}(1)").fetchall() != [("ok",)]:
        raise damaged(path, tr("part of it cannot be read"))


def check_throughout(db: sqlite3.Connection, path: Path) -> None:
    """Every page and every row. SQLite does the reading, so other threads run meanwhile."""
    check_pages(db, path, "integrity_check")
    garbled = (
        "SELECT 1 FROM entries WHERE NOT json_valid(body) "
        "UNION ALL SELECT 1 FROM steps WHERE NOT json_valid(changes) LIMIT 1"
    )
    records = db.execute("SELECT kind, id, body, checksum FROM records").fetchall()
    if db.execute(garbled).fetchall() or any(schema.checksum(*row[:3]) != row[3] for row in records):
        raise damaged(path, tr("a record cannot be read"))


def damaged(path: Path, detail: object) -> DamagedError:
    return DamagedError(path, tr("this campaign is damaged ({detail}).", detail=detail))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what the system or SQLite says of `path` into a `FileError`."""
    try:
        yield
    except FileNotFoundError as error:
        cause = tr("there is no such file.") if path.parent.is_dir() else tr("its folder does not exist.")
        raise FileError(path, cause) from error
    except FileExistsError as error:
        raise FileError(path, tr("a file of this name is already there.")) from error
    except OSError as error:
        raise FileError(path, f"{(error.strerror or str(error)).lower()}.") from error
    except sqlite3.ProgrammingError:
        raise  # Our own fault, such as using a closed campaign: the file is not to blame.
    except sqlite3.Error as error:
        raise _from_sqlite(path, error) from error


def _from_sqlite(path: Path, error: sqlite3.Error) -> FileError:
    match getattr(error, "sqlite_errorname", "").split("_")[1:]:
        case ["READONLY", "DBMOVED"]:
            return MovedError(path)
        case ["READONLY", *_]:
            return ReadOnlyError(path)
        case ["FULL"]:
            return UnwritableError(path, tr("the disk is full."))
        case ["BUSY" | "LOCKED", *_]:
            return UnwritableError(path, tr("another program is using this file."))
        case ["IOERR" | "CANTOPEN" | "PERM", *_]:
            return UnwritableError(path, tr("the disk would not read or write it ({detail}).", detail=error))
        case _:
            return damaged(path, tr("part of it cannot be read"))


@contextmanager
def decoded(path: Path) -> Iterator[None]:
    """Like `explained`, for rows: one that will not parse means damage too."""
    with explained(path):
        try:
            yield
        except UnicodeError as error:
            raise FileError(path, tr("this text holds a broken character, and cannot be saved.")) from error
        except (ValueError, KeyError, TypeError) as error:
            raise damaged(path, tr("a record cannot be read")) from error

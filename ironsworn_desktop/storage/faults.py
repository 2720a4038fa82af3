"""The errors of a campaign file, and the checks that find them without changing it."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import schema

_MAGIC = b"SQLite format 3\0"
_SLOW_TO_UPGRADE = 2_000_000  # bytes
_HEADER_SIZE = 100
_JOURNAL_ENDING, _LOG_ENDING = "-journal", "-wal"
_JOURNAL_MODES = _ROLLBACK_MODE, _WAL_MODE = b"\1\1", b"\2\2"  # as the header tells them, from byte 18

# Held while a step is written. On POSIX, closing a file drops every lock that the process has on it.
WRITING = RLock()


class DamagedError(FileError):
    """The file is unsound, or no campaign at all. A backup is the way out."""


class UnwritableError(FileError):
    """The campaign is sound, but cannot be saved where it is."""


class MissingError(FileError):
    """The file is not there. If it was a campaign, its backups may be."""


class BusyError(UnwritableError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("another program is using this file."))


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
    return side_files(path)[0]


def side_files(path: Path) -> tuple[Path, Path]:
    """The files that SQLite applies to `path` if it finds them: a rollback journal, and a write-ahead log."""
    real = os.path.realpath(path)
    return Path(real + _JOURNAL_ENDING), Path(real + _LOG_ENDING)


def side_file_like(side: Path, path: Path) -> Path:
    """The name that `side` must have to belong to `path`."""
    return Path(f"{os.path.realpath(path)}-{side.name.rpartition('-')[2]}")


def has_side_file(path: Path) -> bool:
    """Asked before every statement, so it follows only the last link: the system follows a folder's."""
    real = os.path.realpath(path) if os.path.islink(path) else path  # noqa: PTH114 (it never raises)
    return any(map(os.path.exists, (f"{real}{_JOURNAL_ENDING}", f"{real}{_LOG_ENDING}")))


def is_in_wal_mode(path: Path) -> bool:
    return _header(path)[18:20] == _WAL_MODE


def is_database(path: Path) -> bool:
    with os_errors(path):
        return _header(path).startswith(_MAGIC)


def _header(path: Path) -> bytes:
    # A pipe or a device has no size, and reading it could wait for ever.
    if path.is_dir() or not path.stat().st_size:
        return b""
    with WRITING, path.open("rb") as file:
        return file.read(_HEADER_SIZE)


def is_slow_to_upgrade(path: Path) -> bool:
    """Whether this is a long campaign of an older format, with no write to recover first."""
    with os_errors(path):
        if not path.is_file() or path.stat().st_size < _SLOW_TO_UPGRADE or has_side_file(path):
            return False
        return int.from_bytes(_header(path)[60:64]) < schema.FORMAT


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
    is_short = path.stat().st_size < number(16, 2) * number(28) and not has_side_file(path)
    if not is_whole or is_short:
        raise DamagedError(path, tr("this campaign is cut short; it may not have finished copying."))
    if header[18:20] not in _JOURNAL_MODES or not number(60):
        raise damaged(path, tr("part of it cannot be read"))
    if number(60) > schema.FORMAT:
        raise FileError(path, tr("this campaign comes from a newer version. Update the app to open it."))


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise damaged(path, tr("part of it cannot be read"))


def damaged(path: Path, detail: object) -> DamagedError:
    return DamagedError(path, tr("this campaign is damaged ({detail}).", detail=detail))


@contextmanager
def os_errors(path: Path) -> Iterator[None]:
    """Turn what the system or SQLite says of `path` into a `FileError`."""
    try:
        yield
    except FileNotFoundError as error:
        cause = tr("there is no such file.") if path.parent.is_dir() else tr("its folder does not exist.")
        raise MissingError(path, cause) from error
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
            return BusyError(path)
        case ["IOERR" | "CANTOPEN" | "PERM", *_]:
            return UnwritableError(path, tr("the disk would not read or write it ({detail}).", detail=error))
        case _:
            return damaged(path, tr("part of it cannot be read"))


@contextmanager
def sql_errors(path: Path) -> Iterator[None]:
    """Like `os_errors`, for rows: one that will not parse means damage too."""
    with os_errors(path):
        try:
            yield
        except UnicodeDecodeError as error:  # Of the file's own text, which SQLite's message may quote.
            raise damaged(path, tr("part of it cannot be read")) from error
        except UnicodeError as error:
            raise FileError(path, tr("this text holds a broken character, and cannot be saved.")) from error
        except (ValueError, LookupError, TypeError) as error:
            raise damaged(path, tr("a record cannot be read")) from error

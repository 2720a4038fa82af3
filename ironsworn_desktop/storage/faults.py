"""Says plainly what is wrong with a file, and finds out without changing it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.schema import APPLICATION_ID, FORMAT

_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100


class ReadOnlyError(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("this file or its folder is read-only, so play could not be saved."))


def is_writable(path: Path) -> bool:
    """SQLite needs the folder too, for its rollback journal. The mode bits bind root as well."""
    return all(os.access(each, os.W_OK) and each.stat().st_mode & 0o222 for each in (path, path.parent))


def check_header(path: Path) -> None:
    """Refuse what is no campaign of ours before SQLite, which may write on opening, sees it."""
    if path.is_dir():
        raise FileError(path, tr("this is a folder, not a campaign file."))
    header = b""
    if path.stat().st_size:  # A pipe or a device has no size, and reading it could wait for ever.
        with path.open("rb") as file:
            header = file.read(_HEADER_SIZE)
    if not header:
        raise FileError(path, tr("this file is empty."))

    def number(start: int, size: int = 4) -> int:
        return int.from_bytes(header[start : start + size])

    is_whole = len(header) == _HEADER_SIZE
    if not _MAGIC.startswith(header[: len(_MAGIC)]) or (is_whole and number(68) != APPLICATION_ID):
        raise FileError(path, tr("this is not an Ironsworn Desktop campaign."))
    # A write that was killed can leave the header ahead of the file; its journal puts that right.
    was_writing = path.with_name(f"{path.name}-journal").exists()
    if not is_whole or (path.stat().st_size < number(16, 2) * number(28) and not was_writing):
        raise FileError(path, tr("this campaign is cut short; it may not have finished copying."))
    if number(60) > FORMAT:
        raise FileError(path, tr("this campaign comes from a newer version. Update the app to open it."))


def damaged(path: Path, detail: object) -> FileError:
    return FileError(path, tr("this campaign is damaged ({detail}).", detail=detail))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what the system or SQLite says of `path` into a `FileError`."""
    try:
        yield
    except FileNotFoundError as error:
        cause = tr("there is no such file.") if path.parent.is_dir() else tr("its folder does not exist.")
        raise FileError(path, cause) from error
    except OSError as error:
        raise FileError(path, f"{(error.strerror or str(error)).lower()}.") from error
    except sqlite3.Error as error:
        raise _from_sqlite(path, error) from error


def _from_sqlite(path: Path, error: sqlite3.Error) -> FileError:
    match getattr(error, "sqlite_errorname", "").split("_")[1:]:
        case ["READONLY", "DBMOVED"]:
            return FileError(path, tr("this file was moved or replaced while it was open."))
        case ["READONLY", *_]:
            return ReadOnlyError(path)
        case ["FULL"]:
            return FileError(path, tr("the disk is full."))
        case ["BUSY" | "LOCKED", *_]:
            return FileError(path, tr("another program is using this file."))
        case ["IOERR" | "CANTOPEN" | "PERM", *_]:
            return FileError(path, tr("the disk would not read or write it ({detail}).", detail=error))
        case _:
            return damaged(path, error)


@contextmanager
def decoded(path: Path) -> Iterator[None]:
    """Like `explained`, for reading rows: one that will not parse means damage too."""
    with explained(path):
        try:
            yield
        except (ValueError, KeyError, TypeError) as error:
            raise damaged(path, tr("a record cannot be read")) from error

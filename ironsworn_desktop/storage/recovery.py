"""A campaign that has a crash journal, or a write-ahead log, beside it.

SQLite applies such a file without asking whose it is, and a sync tool may have brought it from another
copy of the campaign. So the campaign is tried with it and without it, on copies, before SQLite sees either.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import database, faults, integrity
from ironsworn_desktop.storage.atomic import written_whole
from ironsworn_desktop.storage.file_names import beside


class Trial(NamedTuple):
    copy: Path  # a sound one, with nothing beside it
    needs_side_file: bool


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """The campaign as a window would open it. No file is changed, and none is made beside it."""
    with ExitStack() as stack:
        if (side := _pending_side_file(path)) or faults.is_in_wal_mode(path):
            path = stack.enter_context(_try_on_copies(path, side)).copy
        yield stack.enter_context(database.reading(path))


def recover(path: Path) -> Path | None:
    """Make the file safe for SQLite to open. Gives where the originals are kept, if they had to be."""
    if (side := _pending_side_file(path)) is None:
        return None
    with _try_on_copies(path, side) as trial, faults.WRITING:
        if trial.needs_side_file and side != faults.rollback_journal(path):
            return None  # The log is the file's own, and SQLite loses nothing by applying it.
        kept = beside(path, tr("before recovery"))
        for original, copy in ((path, kept), (side, faults.side_file_like(side, kept))):
            with written_whole(copy, overwrite=True) as scratch:
                shutil.copyfile(original, scratch)
        if trial.needs_side_file:
            with closing(database.connect(path, "rw")) as db, database.read_transaction(db):
                pass  # Taking the lock rolls the journal in.
        else:
            side.unlink()
        return kept


def _pending_side_file(path: Path) -> Path | None:
    """The journal or log that SQLite would apply. The journal of a write in progress does not count."""
    journal, log = faults.side_files(path)
    if log.exists() and (log.stat().st_size or not faults.is_in_wal_mode(path)):
        return log
    if journal.exists():
        try:
            with closing(database.connect(path, "ro", timeout=0)) as db:
                db.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_ROLLBACK":
                return journal
    return None


@contextmanager
def _try_on_copies(path: Path, side: Path | None) -> Iterator[Trial]:
    """A journal only takes steps back, so it is used if it must be. A log holds steps, so if it can be."""
    is_log = side != faults.rollback_journal(path) and faults.is_in_wal_mode(path)
    ways = (None,) if side is None else (side, None) if is_log else (None, side)
    with TemporaryDirectory() as folder:
        for number, used in enumerate(ways, 1):
            copy = Path(folder, str(number))
            with faults.WRITING:
                shutil.copyfile(path, copy)
                if used:
                    shutil.copyfile(used, faults.side_file_like(used, copy))
            try:
                with faults.sql_errors(path), closing(database.connect(copy, "rw")) as db:
                    db.execute("PRAGMA journal_mode = DELETE")
                    integrity.check(db, path)
            except faults.DamagedError:
                if number == len(ways):
                    raise
            else:
                yield Trial(copy, used is not None)
                return

"""Brings a campaign of an older format up to date.

The old file is only read. What it holds is written into a new database by the code that saves play, so
the result has today's tables, checksums and search index, whatever those become.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import database, faults, format_1, records, schema
from ironsworn_desktop.storage.file_names import beside
from ironsworn_desktop.storage.history import History, Reached
from ironsworn_desktop.storage.journal import StoredJournal

# Each module reads the format that is its key as today's records, and raises if it finds damage.
READERS = {1: format_1}


Progress = Callable[[int, int], None]  # is given the entries done, and the number of them all


def upgrade_file(db: sqlite3.Connection, path: Path, progress: Progress | None = None) -> None:
    """A damaged file is not touched. A sound one is copied aside, and then replaced in one transaction."""
    with closing(upgraded(db, path, progress)) as new:
        aside = beside(path, tr("format {number}", number=schema.format_of(db)))
        database.copy_out(db, aside, overwrite=True)  # so that a kill leaves no empty copy
        if READERS[schema.format_of(db)].revision_of(db) != schema.revision_of(new):
            raise faults.ReplacedError(path)
        try:
            with faults.os_errors(path):
                database.copy_over(new, db, path)
        except faults.UnwritableError:
            aside.unlink()  # Or each try would leave one more copy, on a disk that is full.
            raise


def upgraded(old: sqlite3.Connection, path: Path, progress: Progress | None = None) -> database.Connection:
    """The campaign in today's format, as a temporary database."""
    with database.closed_on_error(database.temporary()) as new, database.read_transaction(old):
        reader = READERS[schema.format_of(old)]
        faults.check_pages(old, path)
        new.execute(f"PRAGMA page_size = {old.execute('PRAGMA page_size').fetchone()[0]}")
        new.execute("BEGIN")
        schema.create_tables(new, reader.revision_of(old))
        for record in chain(reader.records(old), reader.blobs_in_history(old)):
            records.write_record(new, record)
        records.read_state(new, path)
        journal = StoredJournal(new, path)
        entries = reader.entries(old)
        journal.write((), _watched(entries, len(StoredJournal(old, path)), progress) if progress else entries)
        history = History(new, journal)
        for undone in (False, True):
            reached: Reached = {}
            for number, step in reader.steps(old, undone=undone):
                _check_continues(step, reached, history)
                history.insert(number, step, undone=undone)
        new.commit()
    return new


def _watched(entries: Iterable[Entry], total: int, progress: Progress) -> Iterator[Entry]:
    for done, entry in enumerate(entries):
        progress(done, total)
        yield entry


def _check_continues(step: Step, reached: Reached, history: History) -> None:
    """Each step must begin where the one before it ended. If it does not, one of the two is damaged."""
    for change in step.changes:
        if change.before != history.record(change.kind, change.id, reached):
            raise ValueError(f"the history of {change.id} has a gap")
        reached[change.kind, change.id] = change.after

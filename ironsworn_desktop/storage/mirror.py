"""A private copy that keeps step with the open campaign, for when its file is written over or pulled out."""

import sqlite3
from concurrent.futures import Future
from contextlib import suppress

from ironsworn_desktop.storage import schema
from ironsworn_desktop.storage.database import WriteLog
from ironsworn_desktop.storage.inspection import Findings


class Mirror:
    """A mirror never fails a step. One that it cannot repeat leaves it at an old, unused revision."""

    def __init__(self, inspection: Future[Findings]) -> None:
        self._inspection = inspection
        self._pending: list[tuple[str, WriteLog]] = []

    def follow(self, revision: str, write_log: WriteLog) -> None:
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

"""The last steps, kept in the file so that undo survives a restart."""

import sqlite3

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.storage.schema import dump_changes, load_changes

DEPTH = 1000

_NEXT = {
    False: "FROM steps WHERE undone = 0 ORDER BY number DESC LIMIT 1",
    True: "FROM steps WHERE undone = 1 ORDER BY number LIMIT 1",
}


class History:
    """`undone=False` speaks of the next step to undo, `undone=True` of the next to redo."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        # The last step's number and field. It is not stored: today's typing must not join yesterday's.
        self._open: tuple[int | None, str | None] | None = None

    def label(self, *, undone: bool) -> str | None:
        row = self._db.execute(f"SELECT label {_NEXT[undone]}").fetchone()
        return row[0] if row else None

    def add(self, step: Step) -> None:
        self._db.execute("DELETE FROM steps WHERE undone = 1")
        last = self._db.execute(f"SELECT number, changes {_NEXT[False]}").fetchone()
        if step.field and last and self._open == (last[0], step.field):
            self._db.execute("DELETE FROM steps WHERE number = ?", (last[0],))
            step = Step(step.label, load_changes(last[1])).then(step)
        if step.changes:
            number = self._db.execute(
                "INSERT INTO steps (undone, label, changes) VALUES (0, ?, ?)",
                (step.label, dump_changes(step.changes)),
            ).lastrowid
            self._db.execute("DELETE FROM steps WHERE number <= ? - ?", (number, DEPTH))
            self._open = (number, step.field)

    def turn(self, *, undone: bool) -> Step | None:
        """Move the next step to the other side, and give what must now be written."""
        row = self._db.execute(f"SELECT number, label, changes {_NEXT[undone]}").fetchone()
        if row is None:
            return None
        self._open = None
        self._db.execute("UPDATE steps SET undone = ? WHERE number = ?", (not undone, row[0]))
        step = Step(row[1], load_changes(row[2]))
        return step if undone else step.reversed()

    def verify(self) -> None:
        for (changes,) in self._db.execute("SELECT changes FROM steps"):
            load_changes(changes)

"""The last steps, kept in the file so that undo survives a restart.

A step's row holds only patches, which lead away from the present: back if the step is done, and forward
if it is undone. Undo and redo write the row anew, with the patches that lead the other way. The row also
names the blobs that its patches would bring back, which are kept as long as it is.

A run of typing is one row. Undo splits its last word off into a row of its own, and redo joins it on again.
"""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from typing import Any

from ironsworn_desktop.campaign.blob import names_in
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import KINDS
from ironsworn_desktop.campaign.step import Change, Step
from ironsworn_desktop.campaign.typed_words import split_last_word
from ironsworn_desktop.storage.journal import StoredJournal
from ironsworn_desktop.storage.patches import patch_between, patched
from ironsworn_desktop.storage.records import read_record
from ironsworn_desktop.storage.schema import KIND_NAMES, STEPS, checked, with_checksum

DEPTH = 1000

_TYPED = "typed"  # follows the patch of a step that is typing

_NEAREST_FIRST = {
    False: "FROM steps WHERE undone = 0 ORDER BY number DESC",
    True: "FROM steps WHERE undone = 1 ORDER BY number",
}

Reached = dict[tuple[type[Record], str], Record | None]  # what a walk through the steps has changed so far


class History:
    """`undone=False` speaks of the next step to undo, `undone=True` of the next to redo."""

    def __init__(self, connection: sqlite3.Connection, journal: StoredJournal) -> None:
        self._db = connection
        self._journal = journal
        # The last step's number and field. It is not stored: today's typing must not join yesterday's.
        self._joinable: tuple[int, str | None] | None = None

    def label(self, *, undone: bool) -> str | None:
        rows = self._db.execute(f"SELECT label {_NEAREST_FIRST[undone]} LIMIT 1").fetchall()
        return str(rows[0][0]) if rows else None

    def next_step(self, *, undone: bool) -> Step | None:
        """The changes in the next step's row. Nothing is written."""
        return self._step(row, {}) if (row := self._next_row(undone=undone)) else None

    def add(self, step: Step) -> set[str]:
        """Add a step, or join it to the last. The records must still be as they were before `step`.

        Gives the names of the blobs that the history has let go of.
        """
        released = self._forget("undone = 1")
        ((last,),) = self._db.execute("SELECT coalesce(max(number), 0) FROM steps").fetchall()
        number = last + 1
        if step.field and self._joinable == (last, step.field) and (row := self._next_row(undone=False)):
            released |= _brought_by(step.reversed()) | self._forget("number = ?", last)
            number, step = last, self._step(row, {}).reversed().then(step)
        if step.changes:
            self.insert(number, step.reversed(), undone=False)
            released |= self._forget("number <= ?", number - DEPTH)
            self._joinable = (number, step.field)
        return released

    def reverse_next(self, *, undone: bool) -> Step | None:
        """Mark the next step as undone, or as done again, and give the changes that must be written."""
        if (row := self._next_row(undone=undone)) is None:
            return None
        self._joinable = None
        step = self._step(row, {})
        STEPS.delete(self._db, "number = ?", row[0])
        if undone:
            self.insert(row[0], self._joined_to_its_run(step).reversed(), undone=False)
        elif parts := split_last_word(step.reversed()):
            earlier, word = parts
            self._free_number(row[0] + 1)
            self.insert(row[0], earlier.reversed(), undone=False)
            self.insert(row[0] + 1, word, undone=True)
            return word.reversed()
        else:
            self.insert(row[0], step.reversed(), undone=True)
        return step

    def insert(self, number: int, away: Step, *, undone: bool) -> None:
        """Write a step's row. `away` is what undoing it must write, or redoing it if it is `undone`."""
        marks = [_TYPED] if away.is_typing else []
        changes = [
            [KIND_NAMES[each.kind], each.id, patch_between(_data(each.before), _data(each.after)), *marks]
            for each in away.changes
        ]
        text = json.dumps(changes, ensure_ascii=False, separators=(",", ":"))
        blobs = " ".join(sorted(_brought_by(away)))
        self._insert_row(number, int(undone), blobs, away.label, text)

    def steps(self, *, undone: bool) -> Iterator[Step]:
        """The step that each undo, or each redo, would write in turn. Nothing is written."""
        reached: Reached = {}
        for row in self._db.execute(f"SELECT {STEPS.columns} {_NEAREST_FIRST[undone]}").fetchall():
            step = self._step(checked(row), reached)
            reached.update({(each.kind, each.id): each.after for each in step.changes})
            yield step

    def record(self, kind: type[Record], record_id: str, reached: Reached) -> Record | None:
        """A record as the steps walked so far left it, or else as the file holds it."""
        if (kind, record_id) in reached:
            return reached[kind, record_id]
        return self._journal.entry(record_id) if kind is Entry else read_record(self._db, kind, record_id)

    def _forget(self, condition: str, *values: object) -> set[str]:
        """Delete some steps, and give the names of the blobs that they held."""
        rows = self._db.execute(f"SELECT blobs FROM steps WHERE {condition}", values).fetchall()
        if rows:
            STEPS.delete(self._db, condition, *values)
        return {name for (names,) in rows for name in str(names).split()}

    def _insert_row(self, *values: object) -> None:
        row = with_checksum(self._db, *values)
        self._db.execute(f"INSERT INTO steps ({STEPS.columns}) VALUES (?, ?, ?, ?, ?, ?)", row)

    def _free_number(self, number: int) -> None:
        """Move the steps from `number` on up by one."""
        rows = self._db.execute(f"SELECT {STEPS.columns} FROM steps WHERE number >= ?", (number,)).fetchall()
        STEPS.delete(self._db, "number >= ?", number)
        for old_number, *values in map(checked, rows):
            self._insert_row(old_number + 1, *values)

    def _joined_to_its_run(self, word: Step) -> Step:
        """A step that is being redone. If undo split it off the last step, it takes that step's place."""
        if word.is_typing and (row := self._next_row(undone=False)):
            run = self._step(row, {}).reversed()
            if split_last_word(joined := run.then(word)) == (run, word):
                STEPS.delete(self._db, "number = ?", row[0])
                return joined
        return word

    def _next_row(self, *, undone: bool) -> Sequence[Any] | None:
        rows = self._db.execute(f"SELECT {STEPS.columns} {_NEAREST_FIRST[undone]} LIMIT 1").fetchall()
        return checked(rows[0]) if rows else None

    def _step(self, row: Sequence[Any], reached: Reached) -> Step:
        *_, label, text = row
        changes, is_typing = [], False
        for name, record_id, patch, *marks in json.loads(text):
            is_typing = _TYPED in marks
            kind = KINDS[name]
            before = self.record(kind, record_id, reached)
            after = patched(_data(before), patch)
            changes.append(Change(kind, record_id, before, after and kind.validated(after)))
        return Step(label, tuple(changes), is_typing=is_typing)


def _brought_by(step: Step) -> set[str]:
    """The blobs that a step's records name after it, and did not before."""
    after = names_in(*(each.after for each in step.changes))
    return after and after - names_in(*(each.before for each in step.changes))


def _data(record: Record | None) -> dict[str, Any] | None:
    return record.as_data() if record else None

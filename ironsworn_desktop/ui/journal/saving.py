"""Turns the page's edits into steps: one for each run of typing or deleting in one place."""

from enum import Enum, auto
from typing import NamedTuple

from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.edits.journal import Passage, adopt_draft, revise
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.blocks import changed_part
from ironsworn_desktop.ui.journal.stretch import Row, Stretch
from ironsworn_desktop.ui.prose.blocks import to_markdown


class Edit(Enum):
    TYPING = auto()
    DELETING = auto()
    OTHER = auto()  # such as a paste, which is a step by itself


class _Run(NamedTuple):
    key: str
    edit: Edit
    row: Row
    head: int  # how much of the paragraph stands before the caret
    tail: int


class Saver:
    def __init__(self, controller: Controller, stretch: Stretch) -> None:
        self._controller, self._stretch = controller, stretch
        self._run: _Run | None = None
        self._prefix = new_id()
        self._last_hidden: str | None = None

    def made(self, step: Step) -> bool:
        return bool(step.field and step.field.startswith(self._prefix))

    def end_run(self) -> None:
        self._run = None

    def retype(self, index: int, text: str, caret: int) -> None:
        """Follow an edit inside one paragraph, which left the caret at that index of `text`."""
        row, run, tail = self._stretch.rows[index], self._run, len(text) - caret
        self.adopt_draft()
        last_edit = run.edit if run and run.row is row and run.tail == tail else None
        if run and run.row is row and run.edit is Edit.DELETING and run.head == caret:
            last_edit = Edit.DELETING  # by the Delete key
        edit = _kind_of_edit(row.text, text, caret, is_typing=last_edit is Edit.TYPING)
        key = run.key if run and edit is last_edit and edit is not Edit.OTHER else self._new_key()
        row.text, self._run = text, _Run(key, edit, row, caret, tail)
        passage = Passage(row.id, to_markdown(text), self._stretch.following(index))
        self._controller.type(key, revise, [passage], key, is_typing=edit is Edit.TYPING)

    def follow(self, contents: list[tuple[str, bool]]) -> None:
        """Follow any edit of Qt's. One that has cut into a roll is not followed, and so is taken back."""
        rows = self._stretch.rows
        start, old_end, new_end = changed_part([(row.text, row.is_prose) for row in rows], contents)
        old, new = rows[start:old_end], contents[start:new_end]
        if [row.text for row in old if not row.is_prose] != [text for text, is_prose in new if not is_prose]:
            return
        pairs: list[tuple[Row, str]] = []
        for text, is_prose in new:  # Text that is dragged changes paragraphs on both sides of a roll.
            while not is_prose and old[0].is_prose:
                old.pop(0)
            pairs.append((old.pop(0) if old and old[0].is_prose == is_prose else Row(), text))
        self.replace(start, old_end, pairs)

    def replace(self, start: int, stop: int, pairs: list[tuple[Row, str]]) -> None:
        """Put these rows, with these texts, in place of those from `start` to `stop`, as one step."""
        self.adopt_draft()
        stretch, kept = self._stretch, [row for row, _ in pairs]
        staying = set(kept)
        passages = [
            Passage(row.id, "") for row in stretch.rows[start:stop] if row not in staying and row.text
        ]
        is_split = (
            len(kept) > 1 and stop == start + 1 and kept[0] is stretch.rows[start] and kept[0].is_written
        )
        hidden = self._place_for_split(start) if is_split else None
        changed, arriving = (
            {row for row, text in pairs if row.text != text},
            {r for r in kept if not r.is_written},
        )
        for row, text in pairs:
            row.text = text
        stretch.rows[start:stop] = kept
        following, written = stretch.following(start + len(kept) - 1), []
        for row in reversed(kept):
            if row in changed:
                written.append(Passage(row.id, to_markdown(row.text), hidden or following))
            if row.is_written and row not in arriving:
                following = row.id
        passages += reversed(written)
        self.end_run()
        if passages:
            self._controller.type(key := self._new_key(), revise, passages, key)

    def adopt_draft(self) -> None:
        if (row := self._stretch.rows[-1]).is_draft:
            row.is_draft = False
            passage = Passage(row.id, self._controller.state.play.draft)
            self._controller.type(key := self._new_key(), adopt_draft, passage, key)

    def _place_for_split(self, index: int) -> str | None:
        """The rest of a paragraph goes before a hidden roll, unless an earlier split is on its way there."""
        hidden = self._stretch.hidden_after(index)
        if hidden == self._last_hidden and not self._controller.is_saved:
            return None
        self._last_hidden = hidden
        return hidden

    def _new_key(self) -> str:
        return f"{self._prefix}/{new_id()}"


def _kind_of_edit(old: str, new: str, caret: int, *, is_typing: bool) -> Edit:
    """`is_typing` says that the last edit typed here. Backspace within that word only mends a slip."""
    before, after = new[:caret], new[caret:]
    if not old.endswith(after):
        return Edit.OTHER
    was_before = old[: len(old) - len(after)]
    if was_before.startswith(before):
        is_slip = is_typing and len(was_before) == caret + 1 and not was_before[-1].isspace()
        return Edit.TYPING if is_slip else Edit.DELETING
    is_one_word = before.startswith(was_before) and len(before.removeprefix(was_before).split()) <= 1
    return Edit.TYPING if is_one_word else Edit.OTHER

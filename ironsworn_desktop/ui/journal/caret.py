"""Where the player is in the story: there the caret stands, and there rolls and answers land."""

from time import time
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.step import Change, Step
from ironsworn_desktop.campaign.typed_words import differing_span
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.journal.saving import Saver
from ironsworn_desktop.ui.journal.stretch import Row
from ironsworn_desktop.ui.journal.view import CARET_WIDTH, PageView
from ironsworn_desktop.ui.prose.blocks import utf16_length

SITTING_GAP = 3 * 60 * 60  # seconds; after so long, the story goes on from its end


class _Spot(NamedTuple):
    """The caret's place while its paragraph is off the page."""

    following: str | None  # the id of the next entry
    entry_id: str | None = None  # None for a blank paragraph
    offset: int = 0


class Caret(QObject):
    """The caret also keeps the page in step with the campaign, since each step may move it."""

    moved = Signal()

    def __init__(self, controller: Controller, view: PageView, saver: Saver) -> None:
        super().__init__(view)
        self._controller, self._view, self._stretch, self._saver = controller, view, view.stretch, saver
        self._parked: _Spot | None = None
        self._placed_at = 0.0  # when the player last put it somewhere; 0 if a search or a link did
        self._was_in_view = True
        controller.acting.connect(self._tell_the_game)
        controller.changed.connect(self._follow_step)
        controller.done.connect(self._move_for_step)
        view.moved.connect(self._unpark)

    @property
    def index(self) -> int:
        return self._view.textCursor().blockNumber()

    @property
    def row(self) -> Row:
        return self._stretch.rows[self.index]

    @property
    def is_parked(self) -> bool:
        return self._parked is not None

    @property
    def landing(self) -> str | None:
        """The id of the entry before which a roll would land; None at the journal's end."""
        if time() - self._placed_at > SITTING_GAP:
            return None
        return self._parked.following if self._parked else self._following()

    def note_placed(self) -> None:
        """The player has put the caret here, or written here."""
        last, self._placed_at = self._placed_at, time()
        if self._parked or self._placed_at - last > SITTING_GAP:
            self._park(None)

    def put(self, index: int, offset: int = 0) -> None:
        block = self._view.blocks[index]
        position = block.position() + min(offset, block.length() - 1)
        self._view.select(position, position)
        self._park(None)

    def put_at_end_of(self, index: int) -> None:
        self.put(index, self._view.blocks[index].length())

    def open_blank(self, index: int, text: str = "") -> None:
        """Go to a new paragraph before the row at `index`, or to the empty one that is there already."""
        rows = self._stretch.rows
        spare = next((n for n in (index - 1, index) if 0 <= n < len(rows) and rows[n].is_blank), None)
        if spare is None:
            self._saver.adopt_draft()
            with self._view.changing():
                rows.insert(index, Row())
        self.put(index if spare is None else spare)
        self._view.textCursor().insertText(text)

    def past_hand_edits(self) -> int:
        """The index after the caret's row, and after the changes by hand that were made as it was written."""
        rows, index = self._stretch.rows, self.index + 1
        while (
            self.row.text
            and index < len(rows)
            and (entry := rows[index].entry)
            and entry.kind is EntryKind.HAND
        ):
            index += 1
        return index

    def go_to_end(self, *, in_a_new_paragraph: bool = True) -> None:
        if self._view.load(None):
            rows = self._stretch.rows
            if in_a_new_paragraph and not rows[-1].is_draft:
                self.open_blank(len(rows))
            self.put_at_end_of(len(self._stretch.rows) - 1)
            self.note_placed()
            self._view.scroll_to(None)

    def visit(self, position: str, above: float) -> None:
        """Go to read an entry. Rolls still land at the end, until the player clicks or types here."""
        if self._view.load(position):
            self.visit_row(self._stretch.index_at(position))
            self._view.scroll_to(position, above)

    def visit_row(self, index: int) -> None:
        """Like `visit`, for a row that is in view."""
        self._placed_at = 0
        self.put(index)

    def come_back(self) -> None:
        """Bring a caret that has been scrolled off the page back onto it."""
        if spot := self._parked:
            journal = self._stretch.journal
            entry, following = (
                journal.entry(key) if key else None for key in (spot.entry_id, spot.following)
            )
            if entry and self._view.load(entry.position):
                self.put(self._stretch.index_at(entry.position), spot.offset)
            elif following and self._view.load(following.position):
                self.open_blank(self._stretch.index_at(following.position))
            else:
                self.go_to_end()
            self._view.reveal_caret()

    def before_leaving(self, indexes: range) -> None:
        if not self._parked and self.index in indexes:
            entry_id = self.row.id if self.row.is_written else None
            self._park(_Spot(self._following(), entry_id, self._view.textCursor().positionInBlock()))

    def _following(self) -> str | None:
        return self._stretch.following(self.past_hand_edits() - 1)

    def _park(self, spot: _Spot | None) -> None:
        if (spot is None) != (self._parked is None):
            self._view.setCursorWidth(0 if spot else CARET_WIDTH)
            self._view.painting.has_caret = spot is None
        self._parked = spot
        self.moved.emit()

    def _unpark(self) -> None:
        if spot := self._parked:
            if (index := self._stretch.index_of(spot.entry_id)) is not None:
                self.put(index, spot.offset)
            elif spot == _Spot(None) and not self._stretch.has_later and self._stretch.rows[-1].is_blank:
                self.put(len(self._stretch.rows) - 1)

    def _tell_the_game(self) -> None:
        self._controller.game.place = self.landing
        self._was_in_view = not self._parked and self._view.shows_caret()

    def _follow_step(self, step: Step) -> None:
        changes, stretch = list(step.of(Entry)), self._stretch
        if any(each and each.chapter for change in changes for each in (change.before, change.after)):
            stretch.forget_chapters()
            self._view.viewport().update()
        if self._saver.made(step):
            stretch.note_saved(changes)
            self._view.moved.emit()
            return
        if step.changes:
            self._saver.end_run()
        has_draft = any(c.before and c.after and c.before.draft != c.after.draft for c in step.of(Play))
        if changes or has_draft or any(not (c.before and c.after) for c in step.of(Character)):
            was_in_view = not self._parked and self._view.shows_caret()
            with self._view.changing():
                stretch.apply(changes)
                stretch.reword()
                if has_draft:
                    stretch.show_draft()
            if was_in_view:
                self._view.reveal_caret()

    def _move_for_step(self, step: Step, kind: StepKind) -> None:
        changes = list(step.of(Entry))
        if not changes or self._controller.is_outdated:
            return
        prose = [c for c in changes if (entry := c.after or c.before) and entry.kind is EntryKind.PROSE]
        arrivals = [change.after for change in changes if change.after and not change.before]
        if kind in (StepKind.UNDO, StepKind.REDO):
            if len(prose) == len(changes):
                in_view = {self._stretch.rows[index].id for index in self._view.rows_in_view()}
                self._show_change(max(prose, key=lambda change: (bool(change.after), change.id in in_view)))
        elif arrivals:
            self._go_after(arrivals)
        if not self._parked:
            with self._view.changing():
                self._stretch.remove_blanks(self.row)
        self.moved.emit()

    def _go_after(self, arrivals: list[Entry]) -> None:
        """A change by hand interrupts no sentence, and a roll does not move the page while it is read."""
        if all(entry.kind is EntryKind.HAND for entry in arrivals):
            return
        if self._was_in_view and self.row.is_draft:
            return
        self._park(_Spot(self._controller.game.place))
        self._placed_at = time()
        if self._was_in_view:
            self.come_back()
        else:
            self._unpark()

    def _show_change(self, change: Change[Entry]) -> None:
        """Go to the words that were undone or redone."""
        entry = change.after or change.before
        if entry and self._view.load(entry.position):
            index = self._stretch.index_of(change.id)
            text = change.after.text if change.after else ""
            *_, end = differing_span(change.before.text if change.before else "", text)
            self.put(
                self._stretch.index_at(entry.position) if index is None else index, utf16_length(text[:end])
            )
            self._placed_at = time() if self._view.hasFocus() else 0
            self._view.reveal_caret()

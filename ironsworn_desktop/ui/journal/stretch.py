"""The stretch of the journal that is on the page. The rest stays in the file."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile
from typing import TypeVar

from ironsworn_desktop.campaign.journal import Entry, EntryKind, has_words
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Change
from ironsworn_desktop.campaign.text.chapters import are_numbered
from ironsworn_desktop.campaign.text.lengths import is_too_long_to_edit
from ironsworn_desktop.campaign.text.search import JournalFilter
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage.journal import StoredJournal
from ironsworn_desktop.ui.prose.blocks import LINE_BREAK

T = TypeVar("T")

BATCH = 12  # entries read at a time
EXCERPT = 400  # characters

_BREAKS = str.maketrans(dict.fromkeys("\n\r\u2029\ufdd0\ufdd1", LINE_BREAK))  # At each, Qt would end a block.


@dataclass(eq=False)
class Row:
    """One block of the page: an entry, or a paragraph that may become one."""

    text: str = ""  # as the block holds it
    entry: Entry | None = None  # as it was last saved
    id: str = field(default_factory=new_id)
    is_draft: bool = False  # see `Play.draft`
    is_unfolded: bool = False
    is_excerpt: bool = False  # of prose that is too long to edit; it is painted, as a roll is
    least_height: int = 0  # for the field in which a roll is edited

    @property
    def is_prose(self) -> bool:
        return self.entry is None or (self.entry.kind is EntryKind.PROSE and not self.is_excerpt)

    @property
    def is_blank(self) -> bool:
        return not self.text

    @property
    def is_written(self) -> bool:
        """Whether the row is in the journal, or will be once the typing is saved."""
        return has_words(self.text) and not self.is_draft


class Stretch:
    """An unbroken run of entries. Read more only while no typing waits to be saved."""

    def __init__(self, game: Game, report: Callable[[PlainError], None]) -> None:
        self._game, self._report = game, report
        self.rows = [Row()]
        self.prose_only = False
        self.is_cut_short = False  # by a batch that could not be read
        self.extent = (0.0, 0.0)  # the places of the journal's first entry, and of the end of its last
        # The first and last positions that were read; None where the journal has no more.
        self._first: str | None = None
        self._last: str | None = None

    @property
    def journal(self) -> StoredJournal:
        return self._game.file.journal

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def names_actors(self) -> bool:
        return len(self._game.state.characters) > 1

    @property
    def has_earlier(self) -> bool:
        return self._first is not None

    @property
    def has_later(self) -> bool:
        return self._last is not None

    @cached_property
    def chapters(self) -> list[tuple[str, str]]:
        """The position and heading of each chapter in the whole journal."""
        return self._read(self.journal.chapters)

    @cached_property
    def are_chapters_numbered(self) -> bool:
        return are_numbered(heading for _, heading in self.chapters)

    def forget_chapters(self) -> None:
        for name in ("chapters", "are_chapters_numbered"):
            vars(self).pop(name, None)

    def new_days(self) -> list[str | None]:
        """Each row's day of play, if it is that day's first. An unsaved row has the day that it will get."""
        days: list[str | None] = [None]
        for row in self.rows:
            days.append(row.entry.day if row.entry else days[-1])
        if not self.has_later:
            unsaved = len(list(takewhile(lambda row: not row.entry, reversed(self.rows))))
            days[len(days) - unsaved :] = [self._game.today] * unsaved
        if self.has_earlier:
            days[0] = days[1]
        return [None if day == before else day for before, day in pairwise(days)]

    def index_of(self, row_id: str | None) -> int | None:
        return next((index for index, row in enumerate(self.rows) if row.id == row_id), None)

    def index_at(self, position: str) -> int:
        """The first row at or after `position`; failing that, the last."""
        later = (index for index, row in enumerate(self.rows) if row.entry and row.entry.position >= position)
        return next(later, len(self.rows) - 1)

    def holds(self, position: str | None) -> bool:
        """None stands for the journal's end."""
        if position is None:
            return not self.has_later
        return (self._first or "") <= position <= (self._last or position)

    def following(self, index: int) -> str | None:
        """The id of the first entry after a row."""
        later = (row.id for row in self.rows[index + 1 :] if row.is_written)
        if (found := next(later, None)) or self._last is None:
            return found
        return next((entry.id for entry in self._after(self._last, 1)), None)

    def hides(self, entry: Entry) -> bool:
        return not self._filter.keeps(entry)

    def hidden_after(self, index: int) -> str | None:
        """The id of the hidden entry, if any, that directly follows a row."""
        if not (self.prose_only and (entry := self.rows[index].entry)):
            return None
        following = self._read(lambda: self.journal.page_after(entry.position, 1))
        return next((each.id for each in following if self.hides(each)), None)

    def open_at(self, position: str | None) -> None:
        """Read the entries around `position`; with None, the last ones."""
        self.is_cut_short = False
        earlier = [] if position == "" else self._before(position)
        later = [] if position is None else self._after(earlier[-1].position if earlier else "")
        self.rows = [*map(self._row, earlier + later)]
        self._first = earlier[0].position if len(earlier) == BATCH else None
        self._last = later[-1].position if len(later) == BATCH else None
        self._finish_end()
        self._measure_extent()

    def read_earlier(self, size: int = BATCH) -> None:
        batch = self._before(self._first, size)
        self._first = batch[0].position if len(batch) == size else None
        self.rows[:0] = map(self._row, batch)

    def read_later(self, size: int = BATCH) -> None:
        batch = self._after(self._last or "", size)
        self._last = batch[-1].position if len(batch) == size else None
        self.rows += map(self._row, batch)
        self._finish_end()

    def keep_only(self, start: int, stop: int) -> None:
        positions = [row.entry.position for row in self.rows[start:stop] if row.entry]
        if positions:
            self._first = positions[0] if start else self._first
            self._last = positions[-1] if stop < len(self.rows) else self._last
            self.rows = self.rows[start:stop]

    def note_saved(self, changes: Iterable[Change[Entry]]) -> None:
        """Follow a step that came from the page, whose text may since have moved on."""
        saved = {change.id: change.after for change in changes}
        for row in self.rows:
            if row.id in saved:
                row.entry = entry = saved[row.id]
                if entry:
                    self._first = self._first and min(self._first, entry.position)
                    self._last = self._last and max(self._last, entry.position)
        self._measure_extent()

    def apply(self, changes: Iterable[Change[Entry]]) -> None:
        """Follow any other step. A paragraph that has gone leaves a blank, where the caret may stay."""
        known = {row.id: row for row in self.rows}
        arriving = []
        for change in changes:
            row, entry = known.get(change.id), change.after
            if row and row.entry and entry and row.entry.position == entry.position:
                self._fill(row, entry)
                continue
            if row and row.is_prose and not entry:
                row.entry, row.text = None, ""
            elif row:
                self.rows.remove(row)
            if entry and self.holds(entry.position) and self._filter.keeps(entry):
                arriving.append(entry)
        for entry in arriving:
            earlier = (
                n for n, row in enumerate(self.rows, 1) if row.entry and row.entry.position < entry.position
            )
            self.rows.insert(max(earlier, default=0), self._row(entry))
        self._measure_extent()

    def reword(self) -> None:
        """Entries say who acted only while there are several characters."""
        for row in self.rows:
            if row.entry and not row.is_prose:
                self._fill(row, row.entry)

    def show_draft(self) -> None:
        self.rows = [row for row in self.rows if not row.is_draft]
        if has_words(draft := self._game.state.play.draft) and not self.has_later:
            if self.rows and self.rows[-1].is_blank:
                self.rows.pop()
            self.rows.append(Row(draft.translate(_BREAKS), is_draft=True))

    def remove_blanks(self, spared: Row) -> None:
        """A blank is not saved, so only the caret's stays, and the one in which the story goes on."""
        last = self.rows[-1]
        self.rows = [row for row in self.rows if row.entry or row is spared or not row.is_blank]
        if last.is_blank and self.rows and not (self.rows[-1].is_blank or self.has_later):
            self.rows.append(last)

    def leave_room(self) -> None:
        """There is always a paragraph to write in after the last roll."""
        if not (self.rows and (self.has_later or self.rows[-1].is_prose)):
            self.rows.append(Row())

    def _finish_end(self) -> None:
        if not self.has_later:
            self.rows.append(Row())
            self.show_draft()

    def _row(self, entry: Entry) -> Row:
        self._fill(row := Row(id=entry.id), entry)
        return row

    def _fill(self, row: Row, entry: Entry) -> None:
        text = plain_text(entry, named=self.names_actors)
        row.entry, row.is_excerpt = entry, entry.kind is EntryKind.PROSE and is_too_long_to_edit(text)
        text = (text.lstrip()[:EXCERPT] if row.is_excerpt else text).replace("\r\n", "\n").translate(_BREAKS)
        row.text = text if row.is_prose else text.replace(LINE_BREAK, " ")

    @property
    def _filter(self) -> JournalFilter:
        return JournalFilter(prose_only=self.prose_only, with_pictures=True)

    def _measure_extent(self) -> None:
        here = [row.entry for row in self.rows if row.entry]
        first = self._after("", 1) if self.has_earlier else here[:1]
        last = self._before(None, 1) if self.has_later else here[-1:]
        self.extent = (float(first[0].position), float(last[0].position) + 1) if first and last else (0, 0)

    def _before(self, position: str | None, size: int = BATCH) -> list[Entry]:
        return self._read(lambda: self.journal.page_before(position, size, self._filter))

    def _after(self, position: str, size: int = BATCH) -> list[Entry]:
        return self._read(lambda: self.journal.page_after(position, size, self._filter))

    def _read(self, batch: Callable[[], list[T]]) -> list[T]:
        try:
            return batch()
        except PlainError as error:
            self.is_cut_short = True
            self._report(error)
            return []

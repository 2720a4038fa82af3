"""The stretch of the journal that is being read. The rest stays in the file."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, QTimer, Signal

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.search import JournalFilter
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.storage.journal import StoredJournal
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.qt.guard import guarded

PAGE = 12  # entries read at a time
_SPARE = 3  # rows kept ready on either side of those in view
_ROOT = QModelIndex()


class JournalModel(QAbstractListModel):
    updated = Signal()  # a step's changes have all been applied to the rows

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._pinned: str | None = None
        self.entries: list[Entry] = []
        self.journal_filter = JournalFilter()
        self.has_earlier = self.has_later = False
        self.is_cut_short = False  # by a batch that could not be read
        self.extent = (0.0, 0.0)  # the places of the first entry, and of the end of the last
        controller.changed.connect(self._on_change)
        self.open_at(None)

    @property
    def journal(self) -> StoredJournal:
        return self._controller.game.file.journal

    @property
    def names_actors(self) -> bool:
        return len(self._controller.state.characters) > 1

    @guarded(int)
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    @guarded(lambda: None)
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return plain_text(self.entries[index.row()], named=self.names_actors)
        return None

    def row_of(self, entry_id: str) -> int | None:
        return next((row for row, entry in enumerate(self.entries) if entry.id == entry_id), None)

    def row_at(self, position: str) -> int:
        """The first row at or after `position`; failing that, the last."""
        return min(self._insertion_row(position), len(self.entries) - 1)

    def has_loaded(self, position: str) -> bool:
        return not self.entries or not (
            (self.has_earlier and position < self.entries[0].position)
            or (self.has_later and position > self.entries[-1].position)
        )

    def open_at(self, position: str | None) -> None:
        """Read the entries around `position`; with None, the last ones."""
        self.is_cut_short = False
        earlier = [] if position == "" else self._before(position)
        later = [] if position is None else self._after(earlier[-1].position if earlier else "")
        self.beginResetModel()
        self.entries = earlier + later
        self.has_earlier, self.has_later = len(earlier) == PAGE, len(later) == PAGE
        self.endResetModel()
        self._measure_extent()

    def ensure_loaded(self, position: str | None) -> None:
        """Like `open_at`, but it does nothing if those entries are here already."""
        is_here = not self.has_later if position is None else self.has_loaded(position)
        if self.is_cut_short or not is_here:
            self.open_at(position)

    def fetch_for_view(self, first: int, last: int) -> bool:
        """Read or forget a batch of entries, to suit the rows in view. Says whether it did."""
        count = len(self.entries)
        if self.has_earlier and first < _SPARE:
            batch = self._before(self.entries[0].position)
            self.has_earlier = len(batch) == PAGE
            self._insert(0, batch)
        elif self.has_later and last >= count - _SPARE:
            batch = self._after(self.entries[-1].position)
            self.has_later = len(batch) == PAGE
            self._insert(count, batch)
        elif first > 3 * PAGE and not self._pinned:
            self.has_earlier = True
            self._remove(0, PAGE)
        elif last < count - 3 * PAGE and not self._pinned:
            self.has_later = True
            self._remove(count - PAGE, PAGE)
        else:
            return False
        return True

    def pin(self, entry: Entry) -> None:
        """Keep a row for an entry while it is edited, even if it is blank and so not in the file."""
        if self.row_of(entry.id) is None:
            self._insert(self._insertion_row(entry.position), [entry])
        self._pinned = entry.id

    def unpin(self) -> None:
        pinned, self._pinned = self._pinned, None
        if pinned:
            self._put(pinned, self.journal.entry(pinned))
            self._finish_update()

    def _on_change(self, step: Step) -> None:
        if step.touches(Entry):
            for change in step.of(Entry):
                self._put(change.id, change.after)
            self._finish_update()

    def _finish_update(self) -> None:
        if self.entries:
            self._measure_extent()
        else:
            self.open_at(None)
        self.updated.emit()

    def _put(self, entry_id: str, entry: Entry | None) -> None:
        row, is_pinned = self.row_of(entry_id), entry_id == self._pinned
        if entry is None or not (is_pinned or self.journal_filter.keeps(entry)):
            if row is not None and not is_pinned:
                self._remove(row, 1)
        elif row is not None:
            self.entries[row] = entry
            self.dataChanged.emit(self.index(row), self.index(row))
        elif self.has_loaded(entry.position):
            self._insert(self._insertion_row(entry.position), [entry])

    def _insertion_row(self, position: str) -> int:
        return bisect_left(self.entries, position, key=attrgetter("position"))

    def _insert(self, row: int, entries: list[Entry]) -> None:
        if entries:
            self.beginInsertRows(_ROOT, row, row + len(entries) - 1)
            self.entries[row:row] = entries
            self.endInsertRows()

    def _remove(self, row: int, count: int) -> None:
        self.beginRemoveRows(_ROOT, row, row + count - 1)
        del self.entries[row : row + count]
        self.endRemoveRows()

    def _measure_extent(self) -> None:
        first = self._after("", 1) if self.has_earlier else self.entries[:1]
        last = self._before(None, 1) if self.has_later else self.entries[-1:]
        self.extent = (float(first[0].position), float(last[0].position) + 1) if first and last else (0, 0)

    def _before(self, position: str | None, size: int = PAGE) -> list[Entry]:
        return self._read(lambda: self.journal.page_before(position, size, self.journal_filter))

    def _after(self, position: str, size: int = PAGE) -> list[Entry]:
        return self._read(lambda: self.journal.page_after(position, size, self.journal_filter))

    def _read(self, batch: Callable[[], list[Entry]]) -> list[Entry]:
        try:
            return batch()
        except PlainError as error:
            self.is_cut_short = True
            # Later, because the first batch is read before the window listens.
            QTimer.singleShot(0, self, partial(self._controller.failed.emit, error))
            return []

"""Sets an entry that is not prose in type, and paints it."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.text.search import hits
from ironsworn_desktop.campaign.text.setting import MoveLine, pieces_of
from ironsworn_desktop.ui.look.paint.entry import entry_rows
from ironsworn_desktop.ui.look.paint.rows import Compositor, Row, height_of, paint_rows
from ironsworn_desktop.ui.look.theme import Colours

_MARGIN, _QUIET_MARGIN = 4, 1


class EntryLayout:
    """An entry, laid out. A move that a search has found is unfolded, so that the words are in view."""

    def __init__(
        self,
        entry: Entry,
        colours: Colours,
        *,
        named: bool,
        phrases: tuple[str, ...],
        is_unfolded: bool = False,
    ) -> None:
        self.entry = entry
        self._pieces = pieces_of(entry, named=named)
        self._setter = Compositor(colours, phrases)
        details = [text for each in self._pieces if isinstance(each, MoveLine) for text in each.details]
        self.can_unfold = bool(details)
        self._is_unfolded = is_unfolded or bool(phrases and hits("\n".join(details), phrases))
        self._margin = _QUIET_MARGIN if entry.kind is EntryKind.HAND else _MARGIN
        self._width = -1
        self._rows: list[Row] = []

    def height(self, width: int) -> int:
        return ceil(height_of(self._rows_at(width))) + 2 * self._margin

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_rows(painter, rect.topLeft() + QPointF(0, self._margin), self._rows)

    def _rows_at(self, width: int) -> list[Row]:
        if width != self._width:
            self._width = width
            self._rows = entry_rows(self._pieces, self._setter, width, is_unfolded=self._is_unfolded)
        return self._rows

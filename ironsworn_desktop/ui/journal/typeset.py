"""Sets an entry that is not prose in type, and paints it."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.lengths import parts_of
from ironsworn_desktop.campaign.text.search import hits
from ironsworn_desktop.campaign.text.setting import Aside, MoveLine, Piece, Quotation, pieces_of
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.journal.stretch import EXCERPT
from ironsworn_desktop.ui.look.paint.entry import entry_rows
from ironsworn_desktop.ui.look.paint.picture import fitted_size, paint_picture
from ironsworn_desktop.ui.look.paint.rows import Compositor, Row, height_of, paint_rows
from ironsworn_desktop.ui.look.theme import TIGHT, Colours, Type

_MARGIN, _QUIET_MARGIN = 4, 1
_PICTURE_MARGIN, _TALLEST_PICTURE = 8, 300
_CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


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
        is_prose = entry.kind is EntryKind.PROSE
        self._pieces = _excerpt(entry.text, phrases) if is_prose else pieces_of(entry, named=named)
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


def _excerpt(text: str, phrases: tuple[str, ...]) -> tuple[Piece, ...]:
    """The start of a very long entry, or the words around a search's first match in it."""
    at = 0
    for part in parts_of(text) if phrases else ():
        if found := hits(part, phrases):
            at = max(at + found[0][0] - EXCERPT // 4, 0)
            break
        at += len(part)
    start = at if at < len(text) else 0
    words = " ".join(text[start : start + EXCERPT].split())
    advice = tr(
        "This entry has {n:,} characters. To read or edit it, double-click to divide it into passages.",
        n=len(text),
    )
    return Quotation(f"{'…' if start else ''}{words}…"), Aside(advice)


class PictureLayout:
    """A picture over its caption. Its bytes are not read until it is painted."""

    can_unfold = False

    def __init__(self, picture: Picture, caption: str, state: State, colours: Colours) -> None:
        self._picture, self._caption, self._state, self._colours = picture, caption, state, colours
        self._font = Type.ASIDE.font()
        self._font.setItalic(True)

    def height(self, width: int) -> int:
        words = QFontMetricsF(self._font).boundingRect(QRectF(0, 0, width, 0), _CAPTION, self._caption)
        caption = TIGHT + words.height() if self._caption else 0
        return ceil(self._frame(QRectF(0, 0, width, 0)).bottom() + caption) + _PICTURE_MARGIN

    def caption_rect(self, rect: QRectF) -> QRectF:
        return QRectF(QPointF(rect.left(), self._frame(rect).bottom() + TIGHT), rect.bottomRight())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_picture(painter, self._frame(rect), self._state, self._picture, self._colours)
        painter.setFont(self._font)
        painter.setPen(self._colours.muted)
        painter.drawText(self.caption_rect(rect), _CAPTION, self._caption)

    def _frame(self, rect: QRectF) -> QRectF:
        size = fitted_size(self._picture, rect.width(), _TALLEST_PICTURE)
        return QRectF(rect.topLeft() + QPointF((rect.width() - size.width()) // 2, _PICTURE_MARGIN), size)

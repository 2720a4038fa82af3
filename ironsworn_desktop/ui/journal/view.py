"""The page as it is read: a stretch of the journal that slides along as the player scrolls."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextBlock, QTextBlockFormat, QTextCursor

from ironsworn_desktop.campaign.journal import position_at
from ironsworn_desktop.campaign.typed_words import differing_span
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.blocks import GUTTER, Blocks, holds_prose, prose_format
from ironsworn_desktop.ui.journal.painting import PagePainter
from ironsworn_desktop.ui.journal.stretch import BATCH, Row, Stretch
from ironsworn_desktop.ui.look.theme import MARGIN
from ironsworn_desktop.ui.prose.blocks import utf16_length
from ironsworn_desktop.ui.prose.edit import ProseEdit
from ironsworn_desktop.ui.widgets.basic import set_role

CARET_WIDTH = 2
_UNDER_CARET = 32  # so that the next line shows
_LONGEST_LINE = 560  # about 75 characters


def _offset_after_edit(offset: int, old: str, new: str) -> int:
    """Where a caret stands once its paragraph is reworded: by the same words, and never inside an emoji."""
    if old == new:
        return offset
    start, _, end = differing_span(old, new)
    if offset <= utf16_length(old[:start]):
        return offset
    return max(offset + utf16_length(new) - utf16_length(old), utf16_length(new[:end]))


class PageView(ProseEdit):
    """Qt's own scroll bar, which spans only the stretch, is hidden.

    A place is a point along the whole journal: an entry's position, and a share of the way to the next.
    """

    moved = Signal()  # the view has scrolled, or what it shows has changed
    rewritten = Signal()  # blocks have come or gone, other than by typing

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Write in the journal"))
        set_role(self, "journal")
        self.setUndoRedoEnabled(False)  # The campaign's history is the only one.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMaximumWidth(_LONGEST_LINE + 2 * GUTTER)
        self.setCursorWidth(CARET_WIDTH)
        self.stretch = Stretch(controller.game, self._report)
        with self.loading():
            self.blocks = Blocks(self.document(), self.stretch)
        self.blocks.width = _LONGEST_LINE
        self.painting = PagePainter(self.stretch, self.blocks)
        self._bar = self.verticalScrollBar()
        # Qt scrolls in the middle of an edit, when the document must be left alone.
        self._slide_soon = QTimer(self, singleShot=True, interval=0)
        self._slide_soon.timeout.connect(self.slide)
        self._bar.valueChanged.connect(lambda: self._slide_soon.start())

    @property
    def rows(self) -> list[Row]:
        return self.stretch.rows

    @property
    def is_at_end(self) -> bool:
        return not self.stretch.has_later and self._bar.value() >= self._bar.maximum() - MARGIN

    def is_prose(self, block: QTextBlock) -> bool:
        return holds_prose(block)

    def paragraph_format(self) -> QTextBlockFormat:
        return prose_format()

    def rect_of(self, index: int) -> QRectF:
        """A row's place in the viewport."""
        return self.blocks.rect(index).translated(0, -self._bar.value())

    def index_at(self, y: float) -> int:
        return self.blocks.index_at(y + self._bar.value())

    def rows_in_view(self) -> range:
        return range(self.index_at(0), self.index_at(self.viewport().height() - 1) + 1)

    def shows_caret(self, height: int | None = None) -> bool:
        caret = self._caret_rect()
        return caret.bottom() > 0 and caret.top() < (height or self.viewport().height())

    def reveal_caret(self) -> None:
        caret = self._caret_rect()
        below = caret.bottom() + _UNDER_CARET - self.viewport().height()
        if by := round(min(caret.top() - MARGIN, max(below, 0))):
            self._scroll_to(self._bar.value() + by)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Change the rows within this block. The document follows, and what is in view stays where it is."""
        old, cursor = list(self.rows), self.textCursor()
        in_view = [(old[index].id, self.rect_of(index).top()) for index in self.rows_in_view()]
        ends = [
            (block := self.document().findBlock(at), at - block.position())
            for at in (cursor.anchor(), cursor.position())
        ]
        selection = [(block.blockNumber(), offset, block.text()) for block, offset in ends]
        yield
        self.stretch.leave_room()
        indexes = {row.id: index for index, row in enumerate(self.rows)}

        def position_now(index: int, offset: int, text: str) -> int:
            heir = next((row for row in old[index:] if row.id in indexes), self.rows[-1])
            block = self.blocks[indexes[heir.id]]
            return block.position() + (
                _offset_after_edit(offset, text, heir.text) if heir is old[index] else 0
            )

        with self.loading():
            self.blocks.follow_rows()
        anchor, position = (position_now(*end) for end in selection)
        # Other words would be selected, and lost to the next key.
        is_reworded = any(old[index].text != text for index, _, text in selection)
        self.select(position if is_reworded else anchor, position)
        tops = (self.blocks.top(indexes[row_id]) - top for row_id, top in in_view if row_id in indexes)
        self._scroll_to(next(tops, self._bar.value()))
        self.viewport().update()
        self._slide_soon.start()
        self.rewritten.emit()

    def select(self, anchor: int, position: int) -> None:
        """Place the caret without scrolling to it."""
        cursor, scrolled = self.textCursor(), self._bar.value()
        if (cursor.anchor(), cursor.position()) != (anchor, position):
            cursor.setPosition(anchor)
            cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)
            self._bar.setValue(scrolled)

    def lay_out(self) -> None:
        """Measure the mechanics anew."""
        with self.changing():
            self.stretch.reword()

    def load(self, position: str | None, *, afresh: bool = False) -> bool:
        """Have the rows around `position` on the page. "" is the journal's start, and None its end.

        Typing that cannot be saved keeps the page where it is, and the answer is False.
        """
        if afresh or self.stretch.is_cut_short or not self.stretch.holds(position):
            if not self._controller.flush():
                return False
            self.before_leaving(range(len(self.rows)))
            with self.changing():
                self.stretch.open_at(position)
        return True

    def before_leaving(self, _indexes: range) -> None:
        """Called before these rows are taken off the page."""

    def scroll_to(self, position: str | None, above: float = 0) -> None:
        """Put an entry `above` pixels from the top."""
        if self.load(position):
            for _ in range(2):  # The first time, there may be too few rows below it.
                top = self.blocks.top(self.stretch.index_at(position or "")) - above if position else 0
                self._scroll_to(self.document().size().height() if position is None else top)
                self.slide()

    def scroll_to_place(self, place: float) -> None:
        if self.load(position := position_at(place)):
            index = self.stretch.index_at(position)
            index -= index > 0 and self._span_of(index)[0] > place
            (start, end), rect = self._span_of(index), self.blocks.rect(index)
            share = (place - start) / (end - start) if end > start else 0
            self._scroll_to(rect.top() + share * rect.height())
            self.slide()

    def place_at(self, y: int) -> float:
        index = self.index_at(y)
        (start, end), rect = self._span_of(index), self.rect_of(index)
        return start + (end - start) * min(max((y - rect.top()) / max(rect.height(), 1), 0), 1)

    def slide(self) -> None:
        """Read the rows that scrolling may soon need, and forget those that are far away."""
        stretch, height = self.stretch, self.viewport().height()
        while self.isVisible():
            first, last = self.index_at(-height), self.index_at(2 * height)
            if stretch.has_earlier and first == 0:
                change = stretch.read_earlier
            elif stretch.has_later and last == len(self.rows) - 1:
                change = stretch.read_later
            else:
                self._forget_far_rows(first, last)
                break
            if not self._save_quietly():
                break
            with self.changing():
                change()
        self._slide_soon.stop()
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_first, was_at_end = not event.oldSize().isValid(), self.is_at_end
        showed_caret = is_first or self.shows_caret(event.oldSize().height())
        with self.changing():
            super().resizeEvent(event)
            self.blocks.width = max(self.viewport().width() - 2 * GUTTER, 1)
        if was_at_end:
            self._scroll_to(self.document().size().height())
        if showed_caret:
            self.reveal_caret()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        scrolled = self._bar.value()
        area = QRectF(event.rect()).translated(0, scrolled)
        indexes = self.painting.rows_to_paint(area, self.textCursor().blockNumber())
        if indexes or area.top() < scrolled + MARGIN:
            with QPainter(self.viewport()) as painter:
                painter.translate(0, -scrolled)
                self.painting.paint(painter, indexes, self.textCursor(), has_focus=self.hasFocus())
                self.painting.paint_top_edge(painter, scrolled)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # The top edge fades, and must not scroll with the text.

    def _forget_far_rows(self, first: int, last: int) -> None:
        """A selection holds on to its rows."""
        for far in (range(last + BATCH, len(self.rows)), range(first - BATCH)):
            if len(far) > BATCH and self._controller.is_saved and not self.textCursor().hasSelection():
                self.before_leaving(far)
                with self.changing():
                    self.stretch.keep_only(*((0, far.start) if far.start else (far.stop, len(self.rows))))

    def _save_quietly(self) -> bool:
        """A locked file has been reported once already, and must not hold up the scrolling."""
        if not self._controller.is_saved:
            self._controller.save_at_a_pause()
        return self._controller.is_saved

    def _caret_rect(self) -> QRectF:
        block = self.textCursor().block()
        return QRectF(self.cursorRect()) if holds_prose(block) else self.rect_of(block.blockNumber())

    def _scroll_to(self, y: float) -> None:
        """Qt is late in telling its scroll bar that the document has grown."""
        self._bar.setMaximum(max(ceil(self.document().size().height()) - self.viewport().height(), 0))
        self._bar.setValue(round(y))

    def _span_of(self, index: int) -> tuple[float, float]:
        places = [float(row.entry.position) for row in self.rows[index : index + 4] if row.entry]
        start, end, *_ = *places, self.stretch.extent[1], self.stretch.extent[1]
        return start, end if self.rows[index].entry else start

    def _report(self, error: PlainError) -> None:
        # Later, because the first batch is read before the window listens.
        QTimer.singleShot(0, self, partial(self._controller.failed.emit, error))

"""Finding words anywhere in the stored journal, and replacing them."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.text.search import JournalFilter, hits, in_place_of, occurrences, phrases_in
from ironsworn_desktop.engine.edits.journal import replace_all
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.page import JournalPage
from ironsworn_desktop.ui.journal.stretch import BATCH, Row
from ironsworn_desktop.ui.look.theme import TIGHT, Type, colours, mix
from ironsworn_desktop.ui.prose.blocks import Paragraph
from ironsworn_desktop.ui.widgets.basic import (
    ENTER_KEYS,
    Button,
    CloseButton,
    column,
    holding,
    label,
    row,
    set_tip,
)
from ironsworn_desktop.ui.widgets.notice import announce
from ironsworn_desktop.ui.widgets.text import LineField

MOST_COUNTED = 1000


class FindBar(QFrame):
    """A search finds entries that hold the start of each word. Replacing finds the very words, in prose."""

    def __init__(self, controller: Controller, page: JournalPage) -> None:
        super().__init__()
        self._controller, self._page = controller, page
        self._origin: str | None = None  # the position from which the search started
        self.search = LineField(tr("Search the journal"), face=Type.SMALL)
        self.replacement = LineField(tr("Replace with"), face=Type.SMALL)
        self.count = label(face=Type.SMALL, role="muted")
        earlier = Button("↑", lambda: self.step(-1), "quiet", name=tr("Find the previous"))
        later = Button("↓", lambda: self.step(1), "quiet", name=tr("Find the next"))
        set_tip(earlier, tr("Previous (Shift+Enter)"))
        set_tip(later, tr("Next (Enter)"))
        self._unfold = Button(tr("Replace…"), lambda: self.open(replacing=True), "quiet", Type.SMALL)
        one = Button(tr("Replace"), self._replace_one, "link", Type.SMALL)
        every = Button(tr("Replace all"), self._replace_all, "link", Type.SMALL)
        self._replacing = holding(row(self.replacement, one, every, gap=TIGHT))
        end = CloseButton(tr("End the search"), self.close_search)
        finding = row(self.search, self.count, earlier, later, self._unfold, end, gap=TIGHT)
        self.setLayout(column(finding, self._replacing, gap=TIGHT))
        self.hide()
        self.search.textChanged.connect(self._search_anew)
        for signal in (page.rewritten, page.moved, page.edited, page.selectionChanged):
            signal.connect(self._highlight)
        controller.changed.connect(self._show_count)

    def open(self, *, replacing: bool = False) -> None:
        selected, page = self._page.textCursor().selectedText(), self._page
        if self.isHidden():
            entry = page.rows[page.rows_in_view()[-1]].entry
            self._origin = None if page.is_at_end or not entry else entry.position
            if selected.isprintable() and selected.strip():
                self.search.blockSignals(True)
                self.search.setText(selected)
                self.search.blockSignals(False)
        self._replacing.setVisible(replacing)
        self._unfold.setVisible(not replacing)
        self.show()
        self._refresh()
        field = self.replacement if replacing and self.search.text() else self.search
        field.setFocus(Qt.FocusReason.ShortcutFocusReason)
        field.selectAll()

    def close_search(self) -> None:
        self._page.setFocus()
        self.hide()
        self._refresh()

    def step(self, direction: int) -> None:
        """Go to the next match, or the previous, and round from the journal's other end."""
        page, cursor = self._page, self._page.textCursor()
        if self.isHidden():
            self.open()
        if not (self._filter.phrases and self._controller.flush()):
            return
        page.caret.come_back()
        index = page.caret.index
        if self._is_match(page.rows[index]):
            paragraph = Paragraph(page.blocks[index])
            start, end = paragraph.index(cursor.selectionStart()), paragraph.index(cursor.selectionEnd())
            for span in self._spans(paragraph.text)[::direction]:
                if span[0] >= end if direction > 0 else span[0] < start:
                    self._select(paragraph.cursor(*span))
                    return
        rows = page.rows[index::-1] if direction > 0 else page.rows[index:]
        self._go_on_from(next((row.entry.position for row in rows if row.entry), None), direction)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_shifted = event.key(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key == Qt.Key.Key_Escape:
            self.close_search()
        elif key in ENTER_KEYS and self.replacement.hasFocus():
            self._replace_one()
        elif key in (*ENTER_KEYS, Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(-1 if is_shifted or key == Qt.Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._highlight()

    @property
    def _is_replacing(self) -> bool:
        return not self._replacing.isHidden()

    @property
    def _filter(self) -> JournalFilter:
        phrases = () if self.isHidden() else phrases_in(self.search.text())
        prose_only = self._is_replacing or self._page.stretch.prose_only
        return JournalFilter(phrases, prose_only=prose_only, with_pictures=not self._is_replacing)

    def _spans(self, text: str) -> list[tuple[int, int]]:
        return (
            occurrences(text, self.search.text()) if self._is_replacing else hits(text, self._filter.phrases)
        )

    def _matches_between(self, index: int, first: int, last: int) -> list[QTextCursor]:
        """A paragraph's matches that touch this part of the document."""
        paragraph = Paragraph(self._page.blocks[index])
        start, end = paragraph.index(first), paragraph.index(last)
        return [
            paragraph.cursor(*span)
            for span in self._spans(paragraph.text)
            if start <= span[1] and span[0] <= end
        ]

    def _entries_from(self, position: str | None, direction: int) -> Iterator[Entry]:
        journal, journal_filter = self._page.stretch.journal, self._filter
        while batch := (
            journal.page_after(position or "", BATCH, journal_filter)
            if direction > 0
            else journal.page_before(position, BATCH, journal_filter)[::-1]
        ):
            yield from (entry for entry in batch if not self._is_replacing or self._spans(entry.text))
            position = batch[-1].position

    def _go_on_from(self, position: str | None, direction: int) -> None:
        try:
            entry = next(
                (each for start in (position, None) for each in self._entries_from(start, direction)), None
            )
        except PlainError as error:
            self._controller.failed.emit(error)
            return
        if entry:
            page = self._page
            index = page.stretch.index_of(entry.id)
            is_in_view = index is not None and index in page.rows_in_view()
            page.caret.visit(
                entry.position, page.rect_of(index or 0).top() if is_in_view else page.height() // 3
            )
            paragraph = Paragraph(page.blocks[page.caret.index])
            spans = self._spans(paragraph.text) if page.caret.row.is_prose else []
            self._select(paragraph.cursor(*spans[::direction][0]) if spans else page.textCursor())

    def _select(self, match: QTextCursor) -> None:
        self._page.select(match.anchor(), match.position())
        self._page.reveal_caret()
        announce(self, self._page.caret.row.text)

    def _search_anew(self) -> None:
        """The story is read back from where the player was, so the nearest match is the one before."""
        self._refresh()
        if self._filter.phrases and self._controller.flush():
            self._go_on_from(self._origin and f"{self._origin}.", -1)  # It sorts just after the origin.

    def _refresh(self) -> None:
        self._page.blocks.phrases = () if self._is_replacing else self._filter.phrases
        self._page.lay_out()
        self._show_count()

    def _show_count(self) -> None:
        journal_filter, text = self._filter, ""
        if journal_filter.phrases:
            found = self._count(journal_filter)
            text = tr("{n}+ found", n=found) if found >= MOST_COUNTED else tr("{n} found", n=found)
        self.count.setText(text)

    def _count(self, journal_filter: JournalFilter) -> int:
        """A search counts entries, and replacing counts each place where the words stand."""
        journal = self._page.stretch.journal
        if not self._is_replacing:
            return journal.count_hits(journal_filter, MOST_COUNTED)
        spans = (span for entry in journal.matching(journal_filter) for span in self._spans(entry.text))
        return len(list(islice(spans, MOST_COUNTED)))

    def _highlight(self) -> None:
        """Only the matches in view or near it are marked: Qt goes through all the marks at each repaint."""
        if not (self._filter.phrases or self._page.extraSelections()):
            return
        marked, selections = QTextCharFormat(), []
        marked.setBackground(mix(colours().page, colours().weak_hit, 0.3))
        page, height = self._page, self._page.viewport().height()
        top, bottom = map(page.cursorForPosition, (QPoint(0, -height), QPoint(page.width(), 2 * height)))
        first, last = top.position(), bottom.position()
        for index, each in enumerate(page.rows[: bottom.blockNumber() + 1]):
            is_marked = index >= top.blockNumber() and self._is_match(each)
            for match in self._matches_between(index, first, last) if is_marked else ():
                selection = QTextEdit.ExtraSelection()
                selection.cursor, selection.format = match, marked
                selections.append(selection)
        self._page.setExtraSelections(selections)

    def _is_match(self, each: Row) -> bool:
        journal_filter = self._filter
        return bool(
            journal_filter.phrases and each.is_prose and each.entry and journal_filter.keeps(each.entry)
        )

    def _replace_one(self) -> None:
        """Replace the match that is selected, if any, and go to the next."""
        cursor, words = self._page.textCursor(), self.search.text()
        caret, at = self._page.caret, cursor.position()
        if caret.row.is_prose and cursor in self._matches_between(caret.index, at, at):
            cursor.insertText(in_place_of(cursor.selectedText(), words, self.replacement.text()))
        self.step(1)

    def _replace_all(self) -> None:
        words = self.search.text()
        if not (self._filter.phrases and self._controller.flush()):
            return
        found: list[int] = []

        def prose() -> Iterator[Entry]:
            for entry in self._page.stretch.journal.matching(self._filter):
                found.append(len(occurrences(entry.text, words)))
                yield entry

        if self._controller.perform(replace_all, prose(), words, self.replacement.text()):
            self._controller.hinted.emit(tr("Replaced: {n}. Undo takes them all back.", n=sum(found)))
            self._page.setFocus()  # Undo in the field would take back only its own text.

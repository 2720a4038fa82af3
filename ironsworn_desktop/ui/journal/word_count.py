"""The count of words at the foot of the page."""

from bisect import bisect_right
from contextlib import suppress

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.search import word_count
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.page import JournalPage
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.prose.blocks import Paragraph
from ironsworn_desktop.ui.widgets.basic import Button, live_menu, set_tip

MOST_COUNTED_UNASKED = 1000  # entries
_DELAY_MS = 150

Span = tuple[str, str | None]  # from one position to just before another
_WHOLE: Span = ("", None)


def _words(count: int) -> str:
    return tr("1 word") if count == 1 else tr("{n} words", n=f"{count:,}")


class WordCount(Button):
    """It shows the selection's count, or the chapter's. The whole journal is counted only on a click.

    A count that has been made is kept, and follows each step.
    """

    def __init__(self, controller: Controller, page: JournalPage) -> None:
        super().__init__("", None, "quiet", Type.SMALL, name=tr("Word count"))
        self._controller, self._page = controller, page
        self._counts: dict[Span, int] = {}
        self._too_long: set[Span] = set()
        self._soon = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._soon.timeout.connect(self.refresh)
        self.setMenu(live_menu(QMenu(self), self._fill_menu))
        controller.changed.connect(self._follow_step)
        page.cursorPositionChanged.connect(self._soon.start)
        page.selectionChanged.connect(self._soon.start)

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def refresh(self) -> None:
        if not self.isVisible():  # Its campaign may have closed.
            return
        if self._page.textCursor().hasSelection():
            text = tr("{words} selected", words=_words(self._count_selection()))
        elif not self._controller.is_saved or self._controller.game.file.is_lent:
            return  # Saving will bring the count up to date, and the window must not wait for a locked file.
        else:
            text = tr("Count words")
            with (
                suppress(PlainError),
                self._controller.game.file.short_timeout(),
            ):  # Reading the entries will report it.
                if (count := self._count(self._chapter(), MOST_COUNTED_UNASKED)) is not None:
                    text = _words(count)
        self.set_text(text)
        set_tip(self, tr("{words}. Click for the chapter and the whole journal.", words=text))

    def _fill_menu(self, menu: QMenu) -> None:
        try:
            if self._controller.flush():
                for title, span in ((tr("This chapter"), self._chapter()), (tr("The whole journal"), _WHOLE)):
                    menu.addAction(f"{title}: {_words(self._count(span) or 0)}")
        except PlainError as error:
            self._controller.failed.emit(error)
        self.refresh()

    def _chapter(self) -> Span:
        rows = self._page.rows[self._page.caret.index :: -1]
        here = next((row.entry.position for row in rows if row.entry), "")
        starts = [position for position, _ in self._page.stretch.chapters]
        index = bisect_right(starts, here)
        return starts[index - 1] if index else "", starts[index] if index < len(starts) else None

    def _count(self, span: Span, most: int = -1) -> int | None:
        if span not in self._counts and not (most > 0 and span in self._too_long):
            texts = self._page.stretch.journal.prose_between(*span, most)
            if len(texts) == most:
                self._too_long.add(span)
            else:
                self._counts[span] = sum(map(word_count, texts))
        return self._counts.get(span)

    def _count_selection(self) -> int:
        cursor, page, count = self._page.textCursor(), self._page, 0
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        block = page.document().findBlock(start)
        while block.isValid() and block.position() < end:
            if page.is_prose(block):
                paragraph = Paragraph(block)
                count += word_count(paragraph.text[paragraph.index(start) : paragraph.index(end)])
            block = block.next()
        return count

    def _follow_step(self, step: Step) -> None:
        for change in step.of(Entry):
            for entry, sign in ((change.before, -1), (change.after, 1)):
                if entry and entry.kind is EntryKind.PROSE:
                    for start, end in self._counts:
                        if start <= entry.position and (end is None or entry.position < end):
                            self._counts[start, end] += sign * word_count(entry.text)
                    self._soon.start()

"""The journal as the window shows it: the page, with its search above and a few quiet tools below."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QMenu

from ironsworn_desktop.campaign.text.markdown import heading_text
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.blocks import CAPTION_HEIGHT
from ironsworn_desktop.ui.journal.mechanics import CHAPTER
from ironsworn_desktop.ui.journal.page import JournalPage
from ironsworn_desktop.ui.journal.scroll import WholeScrollBar
from ironsworn_desktop.ui.journal.word_count import WordCount
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, row, set_tip

if TYPE_CHECKING:
    from ironsworn_desktop.ui.journal.find import FindBar


class JournalPanel(QFrame):
    writing_mode_toggled = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setAccessibleName(tr("Journal"))
        self.page = page = JournalPage(controller)
        self.bar = WholeScrollBar(page)
        self.words = WordCount(controller, page)
        self.chapters = Button.with_menu(tr("Chapters"), self._fill_outline, "quiet", Type.SMALL)
        self.mechanics = Button(tr("Hide mechanics"), self._toggle_mechanics, "quiet", Type.SMALL)
        self.mechanics.setCheckable(True)
        self.mechanics.setChecked(self.mechanics_hidden)
        self.writing_mode = Button(tr("Writing mode"), self.writing_mode_toggled.emit, "quiet", Type.SMALL)
        self.writing_mode.setCheckable(True)
        search = Button(tr("Find"), lambda: self.finder.open(), "quiet", Type.SMALL)
        self.latest = Button(tr("Latest"), self.go_to_end, "link", Type.SMALL)
        self.latest.setMinimumWidth(1)  # It does not widen the column.
        self.latest.hide()
        set_tip(self.chapters, tr("Jump to a chapter, or start one"))
        set_tip(self.mechanics, tr("Read the story without moves, oracles and changes"))
        set_tip(self.writing_mode, tr("Hide all but the page and the open move"))
        set_tip(search, tr("Find and replace"))
        self.above_page = column(gap=TIGHT)
        body = row(self.bar.sizeHint().width(), "stretch", page, "stretch", self.bar, gap=0)
        body.setStretchFactor(page, 1000)
        left, right = (self.chapters, self.words), (search, self.mechanics, self.writing_mode)
        self._tools = *left, *right
        tools = row(*left, "stretch", self.latest, "stretch", *right, gap=0)
        self.setLayout(column(self.above_page, body, tools, gap=0, grow=body))
        self.setFocusProxy(page)

        page.moved.connect(self._show_way_back)
        page.caret.moved.connect(self._show_way_back)
        controller.preferences.changed.connect(self._follow_preferences)

    @cached_property
    def finder(self) -> FindBar:
        from ironsworn_desktop.ui.journal.find import FindBar

        self.above_page.addWidget(bar := FindBar(self._controller, self.page))
        return bar

    @property
    def mechanics_hidden(self) -> bool:
        return self.page.stretch.prose_only

    def go_to_end(self) -> None:
        """Go on with the story, in the paragraph that was being written if it is the last."""
        page = self.page
        page.setFocus()
        is_last = not page.caret.is_parked and page.caret.row is page.rows[-1]
        page.caret.go_to_end(in_a_new_paragraph=not is_last)

    def show_entry(self, entry_id: str) -> None:
        """Go to an entry, among its neighbours. Mechanics come out of hiding if it is one of them."""
        if entry := self.page.stretch.journal.entry(entry_id):
            if self.page.stretch.hides(entry):
                self._toggle_mechanics()
            self.page.caret.visit(entry.position, self.page.height() // 3)
            self.page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and "finder" in vars(self) and self.finder.isVisible():
            self.finder.close_search()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.page.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_way_back()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.page.verticalScrollBar(), event)

    def _toggle_mechanics(self) -> None:
        self._controller.preferences.toggle(Switch.HIDE_MECHANICS)

    def _follow_preferences(self) -> None:
        page, is_hidden = self.page, self._controller.preferences[Switch.HIDE_MECHANICS]
        if is_hidden != self.mechanics_hidden and self._controller.flush():
            prose = (n for n in page.rows_in_view() if page.rows[n].is_prose and page.rows[n].entry)
            index = next(prose, page.rows_in_view().start)
            entry, top = page.rows[index].entry, page.rect_of(index).top()
            position = entry.position if entry and not page.is_at_end else None
            page.stretch.prose_only = is_hidden
            page.load(position, afresh=True)
            page.scroll_to(position, top)
        self.mechanics.setChecked(self.mechanics_hidden)

    def _fill_outline(self, menu: QMenu) -> None:
        from ironsworn_desktop.ui.widgets.long_menu import Item, add_items

        add_item(menu, tr("Start a new chapter"), self._start_chapter)
        menu.addSeparator()
        add_item(menu, tr("The beginning"), partial(self._read_from, ""))
        chapters = self.page.stretch.chapters
        add_items(
            menu, (Item(heading_text(heading), partial(self._read_from, at)) for at, heading in chapters)
        )
        add_item(menu, tr("The latest"), self.go_to_end)

    def _read_from(self, position: str) -> None:
        self.page.caret.visit(position, CAPTION_HEIGHT + MARGIN)
        self.page.setFocus()

    def _start_chapter(self) -> None:
        self.go_to_end()
        self.page.caret.open_blank(len(self.page.rows), CHAPTER)
        self.page.reveal_caret()

    def _show_way_back(self) -> None:
        page, latest = self.page, self.latest
        is_elsewhere = page.caret.landing is not None
        latest.setVisible(is_elsewhere or not page.is_at_end)
        if latest.isHidden():
            return
        told = [
            tr("Rolls land at the caret · Back to the end"),
            tr("Rolls land here · Latest"),
        ] * is_elsewhere
        set_tip(latest, told[0] if told else tr("Go to the journal's end"))
        room = self.contentsRect().width() - sum(tool.sizeHint().width() for tool in self._tools) - GAP
        fitting = (text for text in told if latest.fontMetrics().horizontalAdvance(text) + 2 * GAP <= room)
        latest.set_text(next(fitting, tr("Latest")))

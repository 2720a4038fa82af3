"""The journal as the window shows it: the entries, their outline and the search."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.markdown import heading_text
from ironsworn_desktop.campaign.text.search import JournalFilter, phrases_in
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.editing import CHAPTER
from ironsworn_desktop.ui.journal.model import JournalModel
from ironsworn_desktop.ui.journal.scroll import AnchoredView, WholeScrollBar
from ironsworn_desktop.ui.journal.view import JournalView
from ironsworn_desktop.ui.look.theme import MARGIN, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, label, row, set_role, set_tip
from ironsworn_desktop.ui.widgets.search import SearchField

MOST_COUNTED = 1000


class _Toolbar(QFrame):
    def __init__(self, fill_outline: Callable[[QMenu], None]) -> None:
        super().__init__()
        self.chapters = Button.with_menu(tr("Chapters"), fill_outline, "quiet", Type.SMALL)
        self.search = SearchField(tr("Search the journal"), tr("Search"), Type.SMALL)
        self.count = label(face=Type.SMALL, role="muted")
        self.back = Button(tr("Back to results"), role="link", face=Type.SMALL)
        self.clear = Button("×", role="quiet", face=Type.SMALL, name=tr("End the search"))
        self.mechanics = Button(tr("Hide mechanics"), role="quiet", face=Type.SMALL)
        self.mechanics.setCheckable(True)
        set_role(self.search, "quiet")
        set_tip(self.chapters, tr("Jump to a chapter, or start one"))
        set_tip(self.clear, tr("End the search"))
        set_tip(self.mechanics, tr("Read the story without moves, oracles and changes"))
        self.setLayout(
            row(self.chapters, self.search, self.count, self.back, self.clear, self.mechanics, gap=TIGHT)
        )
        self.show_search(None)

    def show_search(self, found: int | None) -> None:
        """`found` is None unless a search's results are showing."""
        if found is not None:
            many = found >= MOST_COUNTED
            self.count.setText(tr("{n}+ found", n=found) if many else tr("{n} found", n=found))
        self.count.setVisible(found is not None)
        self.back.setVisible(found is None and bool(phrases_in(self.search.text())))
        self.clear.setVisible(bool(self.search.text()))


class _EmptyState(QFrame):
    """The advice that stands in the journal when it has no entry to show."""

    def __init__(self, view: AnchoredView) -> None:
        super().__init__(view)
        self._view = view
        self.title = label(face=Type.TITLE, wrap=True)
        self._advice = label(face=Type.ASIDE, role="muted", wrap=True)
        for each in (self.title, self._advice):
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        sides = (2 * MARGIN, 0, 2 * MARGIN, 0)
        self.setLayout(column("stretch", self.title, self._advice, "stretch", gap=TIGHT, margins=sides))
        self.hide()
        view.moved.connect(self._refresh)

    def _refresh(self) -> None:
        model = self._view.rows
        self.setVisible(not model.entries)
        if model.entries:
            return
        if model.is_cut_short:
            title, advice = tr("This page cannot be read"), tr("Other chapters may still open.")
        elif model.journal_filter.phrases:
            title, advice = tr("Nothing found"), tr("Try fewer words, or only the start of one.")
            if model.journal_filter.prose_only:
                advice = tr("Moves and oracles are hidden, so they were not searched.")
        elif model.journal_filter.prose_only and model.journal.entry_before(None):
            title, advice = tr("No story yet"), tr("So far there are only mechanics, and they are hidden.")
        else:
            title = tr("Your saga starts here")
            advice = tr("Write what happens below. Each roll you make is set down between your words.")
        self.title.setText(title)
        self._advice.setText(advice)
        self.setGeometry(self._view.rect())


class JournalPanel(QFrame):
    mechanics_hidden_changed = Signal(bool)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.model = JournalModel(controller)
        self.view = JournalView(controller, self.model)
        self.bar = WholeScrollBar(self.view)
        self.tools = tools = _Toolbar(self._fill_outline)
        self.latest = Button(tr("Latest"), partial(self._go_to, None), "floating", Type.SMALL)
        self.latest.setParent(self.view)
        self.blank = _EmptyState(self.view)
        self._position_before_search: str | None = None  # where the reader was before searching
        self.setLayout(column(tools, row(self.view, self.bar, gap=0), gap=2))
        self.setFocusProxy(self.view)

        tools.mechanics.toggled.connect(self._hide_mechanics)
        tools.search.textChanged.connect(self._search)
        tools.search.entered.connect(self._enter_results)
        tools.back.clicked.connect(self._enter_results)
        for signal in (tools.clear.clicked, tools.search.escaped, self.view.escaped):
            signal.connect(self._end_search)
        self.view.hit_chosen.connect(self.show_entry)
        self.view.moved.connect(self._place_latest_button)
        controller.changed.connect(self._on_change)

    @property
    def mechanics_hidden(self) -> bool:
        return self.tools.mechanics.isChecked()

    def set_mechanics_hidden(self, hidden: bool) -> None:
        self.tools.mechanics.setChecked(hidden)

    def find(self) -> None:  # type: ignore[override]  # QWidget's static `find` looks up a window id
        self.tools.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.tools.search.selectAll()

    def show_entry(self, entry_id: str) -> None:
        """Go to an entry, among its neighbours. Mechanics come out of hiding if it is one of them."""
        if entry := self.model.journal.entry(entry_id):
            if entry.kind is not EntryKind.PROSE:
                self.set_mechanics_hidden(False)
            self._show_entries((), entry.position, above=self.view.height() // 3)
            self.view.setFocus()
            self.view.select_row(self.model.row_at(entry.position))
            self.view.scroll_to_hit()

    def _show_entries(self, phrases: tuple[str, ...], position: str | None, above: int = 0) -> None:
        """Show the entries that hold `phrases`, from `position` on."""
        if not self.view.editing.finish():
            return
        journal_filter = JournalFilter(phrases, prose_only=self.mechanics_hidden)
        self.view.delegate.phrases = phrases_in(self.tools.search.text())
        if journal_filter != self.model.journal_filter:
            self.model.journal_filter = journal_filter
            self.model.open_at(position)
        self.view.go_to(position, above)
        self._show_hit_count()

    def _show_hit_count(self) -> None:
        journal_filter = self.model.journal_filter
        self.tools.show_search(
            self.model.journal.count_hits(journal_filter, MOST_COUNTED) if journal_filter.phrases else None
        )

    def _go_to(self, position: str | None) -> None:
        self._show_entries((), position)

    def _hide_mechanics(self, hidden: bool) -> None:
        self._show_entries(self.model.journal_filter.phrases, self.view.top_position)
        self.mechanics_hidden_changed.emit(hidden)

    def _search(self) -> None:
        phrases, was_listing = phrases_in(self.tools.search.text()), bool(self.model.journal_filter.phrases)
        if not was_listing:
            self._position_before_search = self.view.top_position
        if phrases:
            self._show_entries(phrases, None)
        elif was_listing:
            self._go_to(self._position_before_search)
        else:
            self.view.delegate.phrases = ()
            self.view.lay_out()
            self._show_hit_count()

    def _enter_results(self) -> None:
        if phrases := phrases_in(self.tools.search.text()):
            if not self.model.journal_filter.phrases:
                self._position_before_search = self.view.top_position
                self._show_entries(phrases, self._position_before_search)
            if self.model.entries:
                self.view.setFocus()

    def _end_search(self) -> None:
        self.tools.search.clear()
        self.view.setFocus()

    def _fill_outline(self, menu: QMenu) -> None:
        add_item(menu, tr("Start a new chapter"), self._start_chapter)
        menu.addSeparator()
        add_item(menu, tr("The beginning"), partial(self._go_to, ""))
        for position, heading in self.model.journal.chapters():
            add_item(menu, heading_text(heading), partial(self._go_to, position))
        add_item(menu, tr("The latest"), partial(self._go_to, None))

    def _start_chapter(self) -> None:
        self._go_to(None)
        self.view.editing.insert(None, CHAPTER)

    def _on_change(self, step: Step) -> None:
        written = [
            c.after for c in step.of(Entry) if c.after and not c.before and c.after.kind is EntryKind.PROSE
        ]
        if written and not self.view.editing.field and written[-1] == self.model.journal.entry_before(None):
            self._go_to(None)
        elif step.touches(Entry):
            self._show_hit_count()
        if any(not (change.before and change.after) for change in step.of(Character)):
            self.view.lay_out()  # Entries say who acted only when there are several characters.

    def _place_latest_button(self) -> None:
        view = self.view
        self.latest.setVisible(
            not (view.is_at_end or self.model.journal_filter.phrases or view.editing.field)
        )
        self.latest.adjustSize()
        self.latest.move(view.width() - self.latest.width(), view.height() - self.latest.height() - TIGHT)

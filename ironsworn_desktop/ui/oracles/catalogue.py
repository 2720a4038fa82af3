"""Everything that can be rolled, with favourites first and a filter. A long list shows a group at a time."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.engine.oracles.actions import Listing, catalogue, last_answers
from ironsworn_desktop.engine.oracles.book import Generator
from ironsworn_desktop.engine.oracles.generators import make_page
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.oracles.oracle_list import Item, OracleList
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row, set_tip
from ironsworn_desktop.ui.widgets.search import filter_field


class Catalogue(QWidget):
    new_table_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._book = controller, controller.game.ruleset.oracles()
        self._answers: dict[str, str] = {}
        self._group = ""  # the one that is open
        self._collections = {
            each.group: each.collections[0].id for each in self._book.tables.values() if each.collections
        }
        self.filter = filter_field(tr("Filter the tables"))
        self.list = OracleList(controller, tr("Oracle tables"))
        self._nothing = label(tr("No table has that name."), Type.ASIDE, "muted", wrap=True)
        self._nothing.setMargin(GAP)
        new = Button(tr("New table"), self.new_table_wanted.emit, "link", Type.SMALL)
        set_tip(new, tr("Make a table of your own from a list"))
        back = Button("‹", self._close_group, "quiet", Type.NUMBER, name=tr("All tables"))
        back.setFixedWidth(24)
        set_tip(back, tr("Back to all tables (Esc)"))
        self._title = label("", Type.HEADING)
        self._title.setMinimumWidth(1)
        self._make = Button("", self._make_page, "compact")
        set_tip(self._make, tr("Make a page with a first look, and the rest to reveal"))
        self._of_group = holding(row(back, self._title, self._make, gap=TIGHT, grow=self._title))
        self._of_all = holding(row(self.filter, new, gap=TIGHT))
        self.filter.textChanged.connect(lambda: self.open_group(""))
        self.filter.entered.connect(self.list.setFocus)
        self.list.group_opened.connect(self.open_group)
        self.setFocusProxy(self.list)
        self.setLayout(column(self._of_all, self._of_group, self._nothing, self.list, gap=0, grow=self.list))
        self.read_answers()
        self.open_group("")

    def open_group(self, group: str) -> None:
        """With "", show them all."""
        self._group = group
        self._title.setText(group)
        self._of_group.setVisible(bool(group))
        self._of_all.setHidden(bool(group))
        if generator := self._generator:
            self._make.set_text(tr("New {kind}", kind=in_sentence(generator.label)))
        self._make.setVisible(bool(generator))
        self.refresh()
        self.list.go_to(1)  # under the first heading

    def show_collection(self, collection_id: str) -> None:
        """Open its group, with its first table at the top."""
        tables = [
            each
            for each in self._book.tables.values()
            if any(one.id == collection_id for one in each.collections)
        ]
        self.filter.clear()
        self.open_group(tables[0].group)
        ids = {each.id for each in tables}
        place = next((place for place, item in enumerate(self.list.items) if item.id in ids), 1)
        self.list.go_to(place)
        self.list.scrollTo(self.list.model().index(place - 1, 0), OracleList.ScrollHint.PositionAtTop)

    def refresh(self) -> None:
        every, typed = catalogue(self._controller.game.scene()), self.filter.text()
        found = [each for each in every if has_words(f"{each.name} {each.group}", typed)] if typed else every
        listed = [each for each in every if each.is_listed]
        if self._group:
            own = (each for each in listed if each.group == self._group)
            shown = [each._replace(group=each.section or each.group, name=each.short_name) for each in own]
            self.list.show_listings(shown, self._answers)
        elif typed.strip():
            self.list.show_listings([*self._favourites(found), *found], self._answers)
        else:
            loose = (each for each in listed if each.group not in self._book.groups)
            self.list.show_listings([*self._favourites(every), *loose], self._answers, self._groups(listed))
        self._nothing.setVisible(not found)

    def read_answers(self) -> None:
        with suppress(PlainError):  # The journal reports an entry that is damaged.
            self._answers = last_answers(self._controller.game.scene())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._group and event.key() == Qt.Key.Key_Escape:
            self._close_group()
        else:
            super().keyPressEvent(event)

    @property
    def _generator(self) -> Generator | None:
        collection = self._collections.get(self._group)
        return next((each for each in self._book.generators.values() if each.collection == collection), None)

    def _favourites(self, listings: Sequence[Listing]) -> list[Listing]:
        by_id = {each.id: each for each in listings}
        by_id |= {each.column: each._replace(id=each.column) for each in listings if each.column}
        favourites = dict.fromkeys(self._controller.state.campaign.favourite_oracles)
        return [by_id[key]._replace(group=tr("Favourites")) for key in favourites if key in by_id]

    def _groups(self, listings: Sequence[Listing]) -> list[Item]:
        counts, headings = Counter(each.group for each in listings), list(self._book.groups.values())
        groups = (
            Item(heading, group, self._collections.get(group, group), size=counts[group])
            for group, heading in self._book.groups.items()
            if counts[group]
        )
        return sorted(groups, key=lambda item: headings.index(item.group))

    def _close_group(self) -> None:
        closed = self._group
        self.open_group("")
        self.list.go_to(
            next(n for n, item in enumerate(self.list.items) if item.size and item.name == closed)
        )
        self.list.setFocus()

    def _make_page(self) -> None:
        if generator := self._generator:
            self._controller.perform(make_page, generator.id)

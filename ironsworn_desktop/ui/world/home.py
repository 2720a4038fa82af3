"""On a person's page, their home and group. On a place's page, who lives there."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCompleter, QMenu, QWidget

from ironsworn_desktop.campaign.people import People
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.targets import PageTarget
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    holding,
    row,
    section_heading,
    set_role,
    table,
)
from ironsworn_desktop.ui.widgets.long_menu import Item, add_items
from ironsworn_desktop.ui.widgets.text import LineField, will_come_back
from ironsworn_desktop.ui.world.page_links import PageLinks
from ironsworn_desktop.ui.world.pieces import caption


class _NameField(LineField):
    """Completes the known names, which `chooser` also lists. Enter or leaving the field sets the name."""

    def __init__(self, name: str, placeholder: str, choosing: str, chosen: Callable[[str], object]) -> None:
        super().__init__(name, placeholder, Type.ASIDE)
        set_role(self, "quiet")
        self._chosen, self._saved = chosen, ""
        self._known = QStringListModel(self)
        completer = QCompleter(self._known, self)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        self.chooser = Button.with_menu("▾", self._fill_menu, "quiet")
        self.chooser.setAccessibleName(choosing)
        self.returnPressed.connect(self._commit)

    def show_name(self, name: str, known: Sequence[str]) -> None:
        if list(known) != self._known.stringList():
            self._known.setStringList(known)
        if name != self._saved:
            self._saved = name
            self._show_saved()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not will_come_back(event):
            self._commit()

    def _commit(self) -> None:
        if self.text().strip() != self._saved:
            self._chosen(self.text())
        self._show_saved()

    def _show_saved(self) -> None:
        self.setText(self._saved)
        self.setCursorPosition(0)

    def _fill_menu(self, menu: QMenu) -> None:
        names = "", *self._known.stringList()
        add_items(
            menu,
            (Item(name or tr("None"), partial(self._chosen, name), name == self._saved) for name in names),
        )


class HomeAndGroup(QWidget):
    def __init__(self, controller: Controller, page_id: str) -> None:
        super().__init__()
        self._controller, self._id = controller, page_id
        self._home = _NameField(
            tr("Home"), tr("A place, known or new"), tr("Choose a home"), partial(self._set, pages.set_home)
        )
        self._group = _NameField(
            tr("Group"),
            tr("A family, clan or band"),
            tr("Choose a group"),
            partial(self._set, pages.set_group),
        )
        self._visit = Button(tr("Page ›"), self._open_home, "link", Type.SMALL)
        grid = table(2 * TIGHT, TIGHT)
        grid.setContentsMargins(0, 0, 0, 0)
        self._of_person = holding(grid)
        for line, field in enumerate((self._home, self._group)):
            grid.addWidget(caption(field.accessibleName()), line, 0)
            grid.addLayout(row(field, field.chooser, gap=0), line, 1)
        grid.addWidget(self._visit, 0, 2)
        QWidget.setTabOrder(self._home.chooser, self._visit)
        self._residents = PageLinks(controller)
        self._of_place = holding(column(section_heading(tr("Who lives here")), self._residents, gap=2))
        self.setLayout(column(self._of_person, self._of_place, gap=0))

    def refresh(self) -> None:
        page, people = self._controller.state.all(Page)[self._id], People(self._controller.state)
        home, residents = people.home_of(page), people.residents_of(page)
        places = [each.name for each in people.pages if each.kind is PageKind.PLACE and each.name.strip()]
        self._home.show_name(home.title.strip() if home else "", places)
        self._group.show_name(people.group_of(page), people.groups)
        self._visit.setVisible(bool(home))
        self._visit.setAccessibleName(tr("Open the page of {name}", name=home.title) if home else "")
        self._residents.show_pages(residents)
        self._of_person.setVisible(page.kind is PageKind.PERSON)
        self._of_place.setVisible(bool(residents))
        self.setVisible(page.kind is PageKind.PERSON or bool(residents))

    def _set(self, action: Callable[..., str], name: str) -> None:
        """A field also loses the focus when its page is deleted."""
        if self._id in self._controller.state.all(Page):
            self._controller.perform(action, self._id, name)

    def _open_home(self) -> None:
        if home := self._controller.state.all(Page)[self._id].home:
            self._controller.go_to(PageTarget(home))

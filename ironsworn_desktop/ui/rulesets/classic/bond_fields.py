"""The fields in which bonds are named, renamed and removed."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.character import Bond
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.rulesets.classic.bonds import (
    add_bond,
    remove_bond,
    rename_bond,
    rename_tied_bond,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.targets import PageNameTarget
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    CloseButton,
    column,
    row,
    set_role,
)
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.scroll import SnugSheetScroll
from ironsworn_desktop.ui.widgets.text import InlineField, LineField

Numbered = tuple[int, Bond]


class _BondRow(Row[Numbered]):
    def __init__(self, controller: Controller, bond: Numbered) -> None:
        super().__init__()
        index = bond[0]
        self._name = InlineField(tr("Bond {n}", n=index + 1), tr("A person or a community"), Type.HEADING)
        self._name.edited.connect(self._rename)
        self._index = index
        self._tied: Page | None = None  # the bond's page, as it was before the typing began
        self._remove = CloseButton("", partial(controller.delete, remove_bond, index))
        self._controller = controller
        self._page = Button(
            "", lambda: controller.go_to(PageNameTarget(self._name.text().strip())), "", Type.SMALL
        )
        self.setLayout(row(self._name, self._page, self._remove))
        self._find_page()
        controller.changed.connect(self._on_step)

    def show_item(self, item: Numbered) -> None:
        self._name.set_text(item[1].name)
        self._remove.setAccessibleName(tr("Remove the bond with {name}", name=item[1].name))
        self._show_page()

    def _rename(self, name: str) -> None:
        rename = partial(rename_tied_bond, tied=self._tied) if self._tied else rename_bond
        self._controller.type(f"bond/{self._index}", rename, self._index, name)

    def _on_step(self, step: Step) -> None:
        if step.changes and step.field != f"{self._controller.state.character.id}/bond/{self._index}":
            self._find_page()
        self._show_page()

    def _find_page(self) -> None:
        state = self._controller.state
        bonds = state.character.bonds
        self._tied = page_named(state, bonds[self._index].name) if self._index < len(bonds) else None

    def _show_page(self) -> None:
        name = self._name.text().strip()
        page = page_named(self._controller.state, name)
        self._page.set_text(tr("Page ›") if page else tr("Make a page"))
        making = tr("Make a page for {name}", name=name)
        self._page.setAccessibleName(tr("Open the page of {name}", name=page.title) if page else making)
        self._page.setEnabled(bool(name))
        set_role(self._page, "link" if page else "quiet")


class BondFields(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._model: ItemList[Numbered] = ItemList(
            self, key=lambda bond: bond[0], text=lambda bond: bond[1].name
        )
        self._rows = RowsView(self._model, partial(_BondRow, controller), gap=0)
        self.names = SnugSheetScroll(column(self._rows, "stretch", gap=0))
        self.new = LineField(tr("New bond"), tr("A person or a community"), Type.ASIDE)
        self.new.returnPressed.connect(self._add)
        adding = row(self.new, Button(tr("Add bond"), self._add, "compact"), gap=TIGHT)
        self.setLayout(column(self.names, adding, gap=TIGHT))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._model.show(list(enumerate(self._controller.state.character.bonds)))

    def _add(self) -> None:
        name = self.new.text().strip()
        if name and self._controller.perform(add_bond, name):
            self.new.setText("")
            self.names.reveal(self._rows.rows[-1])
        self.new.setFocus()

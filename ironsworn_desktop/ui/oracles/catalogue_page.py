"""Everything that can be rolled, with favourites first, and a filter."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.engine.oracles.actions import catalogue
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.oracles.oracle_list import OracleList
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, set_tip
from ironsworn_desktop.ui.widgets.search import filter_field


class CataloguePage(QWidget):
    new_table_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.filter = filter_field(tr("Filter the tables"))
        self.list = OracleList(controller, tr("Oracle tables"))
        self._nothing = label(tr("No table has that name."), Type.ASIDE, "muted", wrap=True)
        self._nothing.setMargin(GAP)
        new = Button(tr("New table"), self.new_table_wanted.emit, "link", Type.SMALL)
        set_tip(new, tr("Make a table of your own from a list"))
        self.filter.textChanged.connect(self._filter)
        self.filter.entered.connect(self.list.setFocus)
        self.setFocusProxy(self.list)
        parts = column(row(self.filter, new, gap=TIGHT), self._nothing, self.list, gap=0)
        parts.setStretchFactor(self.list, 1)
        self.setLayout(parts)
        self._filter()

    def refresh(self) -> None:
        every, typed = catalogue(self._controller.game.scene()), self.filter.text()
        listings = [each for each in every if has_words(f"{each.name} {each.group}", typed)]
        favourites = self._controller.state.campaign.favourite_oracles
        by_id = {each.id: each for each in listings}
        first = [
            by_id[key]._replace(group=tr("Favourites")) for key in dict.fromkeys(favourites) if key in by_id
        ]
        self.list.show_listings([*first, *listings])
        self._nothing.setVisible(not listings)

    def _filter(self) -> None:
        self.refresh()
        self.list.go_to_first()

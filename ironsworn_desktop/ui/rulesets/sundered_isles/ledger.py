"""The ledger: the party's treasures, and its upkeep."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.ledger import MOST_VALUE, Treasure
from ironsworn_desktop.engine.rulesets.sundered_isles import ledger
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, column, empty_state, label, row, set_tip
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.rail_slider import RailSlider
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.scroll import SheetScroll
from ironsworn_desktop.ui.widgets.stepper import Stepper
from ironsworn_desktop.ui.widgets.text import InlineField

_Numbered = tuple[int, Treasure]
_VALUES = range(MOST_VALUE + 1)


class _TreasureRow(Row[_Numbered]):
    def __init__(self, controller: Controller, item: _Numbered) -> None:
        super().__init__()
        index = item[0]
        self._controller, self._item = controller, item
        self.name = InlineField(
            tr("Treasure {n}", n=index + 1), tr("What did you take?"), Type.HEADING, lines=2
        )
        self.name.edited.connect(
            lambda name: controller.type(f"treasure/{index}", ledger.rename_treasure, index, name)
        )
        self._value = RailSlider("", _VALUES, "treasure", across=True)
        self._value.setFixedWidth(126)
        self._value.valueChanged.connect(self._set_value)
        self._spend = Button(tr("Spend 1"), partial(controller.perform, ledger.spend, index), "compact")
        self._remove = CloseButton("", partial(controller.delete, ledger.remove_treasure, index))
        emblem = Emblem("sheet/treasure", 20, lambda theme: theme.weak_hit)
        self.setLayout(
            row(emblem, self.name, self._value, self._spend, self._remove, gap=TIGHT, grow=self.name)
        )
        self.setFocusProxy(self.name)

    def show_item(self, item: _Numbered) -> None:
        self._item, treasure = item, item[1]
        self.name.set_text(treasure.name)
        self._value.show_value(treasure.value)
        self._value.setAccessibleName(tr("Worth of {name}", name=treasure.title))
        self._spend.setAccessibleName(tr("Spend 1 from {name}", name=treasure.title))
        self._spend.setEnabled(treasure.value > 0)
        self._remove.setAccessibleName(tr("Remove {name}", name=treasure.title))

    def _set_value(self, value: int) -> None:
        if not self._controller.perform(ledger.set_value, self._item[0], value):
            self.show_item(self._item)


class LedgerPage(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._model: ItemList[_Numbered] = ItemList(self, lambda item: item[0], lambda item: item[1].title)
        self._rows = RowsView(self._model, partial(_TreasureRow, controller), gap=TIGHT)
        advice = tr("Write down each prize with its worth, from 1 to 5, and spend it a point at a time.")
        self._empty = empty_state(tr("No treasure yet"), advice, "sheet/treasure")
        self._scroll = SheetScroll(column(self._empty, self._rows, "stretch", gap=0))
        self._wealth = label("", Type.SMALL, "muted")
        self._upkeep = Stepper(tr("Upkeep"), _VALUES)
        self._upkeep.number.valueChanged.connect(lambda n: controller.perform(ledger.set_upkeep, n))
        self._pay = Button(
            tr("Pay"), partial(controller.perform, ledger.pay_upkeep), "compact", name=tr("Pay upkeep")
        )
        set_tip(self._pay, tr("It is usually due at a Sojourn. The least treasures are spent first."))
        add = Button(tr("+ Treasure"), self._add, "link", name=tr("Add treasure"))
        foot = row(add, self._wealth, "stretch", self._upkeep, self._pay, gap=GAP)
        self.setLayout(column(self._scroll, foot, gap=TIGHT, grow=self._scroll))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        book = self._controller.state.campaign.ledger
        self._model.show(list(enumerate(book.treasures)))
        self._empty.setVisible(not book.treasures)
        self._wealth.setText(tr("{n} in all", n=book.wealth) if book.treasures else "")
        self._upkeep.show_value(book.upkeep)
        self._pay.setEnabled(book.upkeep > 0)

    def _add(self) -> None:
        if self._controller.perform(ledger.add_blank_treasure):
            self._scroll.reveal(self._rows.rows[-1])
            self._rows.rows[-1].setFocus()

"""One oracle, opened: a table's rows, or the tables of a combined roll."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.oracles.actions import Listing, find, roll_table, set_favourite
from ironsworn_desktop.engine.oracles.book import Combination
from ironsworn_desktop.engine.oracles.resolver import tables_in
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.oracles.oracle_list import OracleList, StarButton
from ironsworn_desktop.ui.oracles.row_list import RowList
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, set_tip, shortened


class TableView(QWidget):
    closed = Signal()
    edit_wanted = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.table_id = ""
        back = Button("‹", self.closed.emit, "quiet", Type.NUMBER)
        back.setAccessibleName(tr("All tables"))
        back.setFixedWidth(24)
        set_tip(back, tr("Back to all tables (Esc)"))
        self._name = label("", Type.HEADING, wrap=True)
        self._name.setMinimumWidth(1)
        self._star = StarButton()
        self._star.clicked.connect(lambda on: controller.perform(set_favourite, self.table_id, favourite=on))
        self._edit = Button(tr("Edit"), lambda: self.edit_wanted.emit(self.table_id), "link")
        self._roll = Button("", lambda: controller.perform(roll_table, self.table_id), "primary")
        self._roll.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.rows = RowList()
        self.parts = OracleList(controller, tr("Tables in this roll"))
        self._is_narrow = False
        self._oracle: Table | Combination | None = None
        heading = row(back, self._name, self._star, self._edit, self._roll, gap=TIGHT)
        heading.setStretchFactor(self._name, 1)
        self.setLayout(column(heading, self.rows, self.parts, gap=TIGHT))
        self.setFocusProxy(self._roll)

    def show_oracle(self, table_id: str, answer: Answer | None) -> None:
        """Raises a `PlainError` if there is no such oracle, or it is a list that cannot be rolled."""
        scene = self._controller.game.scene()
        self._oracle = oracle = find(scene, table_id)
        self.table_id = table_id
        self._star.setChecked(table_id in scene.campaign.favourite_oracles)
        self._edit.setVisible(table_id in scene.all(OwnTable))
        self.rows.setVisible(isinstance(oracle, Table))
        self.parts.setVisible(isinstance(oracle, Combination))
        self._show_heading()
        if isinstance(oracle, Table):
            draws = answer.draws if answer else ()
            self.rows.show_table(oracle, [draw.face for draw in draws if draw.table == table_id])
        else:
            tables = [find(scene, each) for part in oracle.parts.values() for each in tables_in(part)]
            self.parts.show_listings([Listing(each.id, each.name, tr("Rolled together")) for each in tables])

    def set_narrow(self, *, narrow: bool) -> None:
        self._is_narrow = narrow
        self._name.setFont((Type.BUTTON if narrow else Type.HEADING).font())
        self._star.setHidden(narrow)
        self._show_heading()

    def _show_heading(self) -> None:
        if oracle := self._oracle:
            self._name.setText(shortened(oracle.name, 24 if self._is_narrow else 60))
            set_tip(self._name, oracle.name)
            dice = oracle.dice if isinstance(oracle, Table) and not self._is_narrow else None
            self._roll.set_text(tr("Roll {dice}", dice=dice) if dice else tr("Roll"))

"""Where the player writes a table. It is saved as it is typed, like any other text."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.engine.oracles.own_tables import delete_table, write_table
from ironsworn_desktop.engine.oracles.pasted import ListError, read_list
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, set_role
from ironsworn_desktop.ui.widgets.text import LineField, TextField


class TableEditor(QWidget):
    finished = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._table_id = self._sitting = ""
        self.name = LineField(tr("Table name"), face=Type.HEADING)
        advice = tr("Paste or type a list, one result on each line. Ranges work too: 1-20 Wolves")
        self.list = TextField(tr("Results"), advice, Type.ASIDE)
        self.status = label("", Type.SMALL, wrap=True)
        self._delete = Button(tr("Delete table"), self._remove, "link")
        self.name.textEdited.connect(self._type)
        self.name.returnPressed.connect(self.list.setFocus)
        self.list.edited.connect(self._type)
        foot = row(self.status, self._delete, Button(tr("Done"), self.finish, "primary"))
        foot.setStretchFactor(self.status, 1)
        self.setLayout(column(self.name, self.list, foot, gap=TIGHT))
        self.setFocusProxy(self.name)

    def edit(self, table_id: str) -> None:
        """A new id makes a table, once something is typed."""
        self._table_id, self._sitting = table_id, new_id()
        self.refresh()

    def refresh(self) -> None:
        table = self._controller.state.all(OwnTable).get(self._table_id)
        name, text = (table.name, table.text) if table else ("", "")
        if name != self.name.text():
            self.name.setText(name)
        self.list.set_text(text)
        self._delete.setVisible(table is not None)
        self._check()

    def finish(self) -> None:
        if self._controller.flush():
            self.finished.emit(self._table_id)

    def _type(self) -> None:
        self._controller.type(
            self._sitting, write_table, self._table_id, self.name.text(), self.list.text(), self._sitting
        )
        self._check()

    def _check(self) -> None:
        try:
            dice, rows = read_list(self.list.text())
        except ListError as error:
            text, role = str(error), "miss" if self.list.text().strip() else "muted"
        else:
            text, role = trn("{n} row, on a {dice}", "{n} rows, on a {dice}", len(rows), dice=dice), "muted"
        self.status.setText(text)
        self.list.setAccessibleDescription(text)
        set_role(self.status, role)

    def _remove(self) -> None:
        self._controller.delete(delete_table, self._table_id)
        self.finish()

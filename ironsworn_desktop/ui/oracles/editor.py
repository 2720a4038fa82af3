"""The editor of the player's own tables, which are saved as they are typed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.own_table import PLAIN_LIST, OwnTable
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.engine.oracles.own_tables import choose_dice, delete_table, write_table
from ironsworn_desktop.engine.oracles.pasted import ListError, Reading, read_list
from ironsworn_desktop.engine.oracles.pasted.dice import DigitPool
from ironsworn_desktop.i18n import shortened, tr, trn
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, section_heading, set_role
from ironsworn_desktop.ui.widgets.segments import Segments
from ironsworn_desktop.ui.widgets.text import LineField, TextField


def _summary(reading: Reading) -> str:
    dice, rows = reading.dice, reading.rows
    if dice.count > 1 and not isinstance(dice, DigitPool):
        size = trn("{n} row, on {dice} added up", "{n} rows, on {dice} added up", len(rows), dice=dice)
    else:
        size = trn("{n} row, on a {dice}", "{n} rows, on a {dice}", len(rows), dice=dice)
    parts = [size]
    if (rows[0].faces[0], rows[-1].faces[-1]) != (dice.faces[0], dice.faces[-1]):
        parts.append(tr("other numbers are thrown again"))
    if reading.headings:
        parts.append(tr("taken as a heading: {words}", words=shortened(", ".join(reading.headings))))
    return "; ".join(parts)


class TableEditor(QWidget):
    finished = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._table_id = self._edit_id = ""
        self.name = LineField(tr("Table name"), face=Type.HEADING)
        advice = tr("Paste or type a list, one result on each line. Ranges work too: 1-20 Wolves")
        self.list = TextField(tr("Results"), advice, Type.ASIDE)
        self.status = label("", Type.SMALL, wrap=True)
        self.dice = Segments(tr("Roll as"))
        self.dice.chosen.connect(self._choose)
        self._delete = Button(tr("Delete table"), self._remove, "link")
        self.name.textEdited.connect(self._save)
        self.name.returnPressed.connect(self.list.setFocus)
        self.list.edited.connect(self._save)
        foot = row(self.dice, self._delete, Button(tr("Done"), self.finish, "primary"))
        foot.insertStretch(1)
        foot.setStretchFactor(self.dice, 1)
        heading = section_heading(tr("A table of your own"))
        self.setLayout(column(heading, self.name, self.list, self.status, foot, gap=TIGHT, grow=self.list))
        self.setFocusProxy(self.name)

    def edit(self, table_id: str) -> None:
        """A new id makes a table, once something is typed."""
        self._table_id, self._edit_id = table_id, new_id()
        self.refresh()

    def refresh(self) -> None:
        table = self._controller.state.all(OwnTable).get(self._table_id)
        name, text = (table.name, table.text) if table else ("", "")
        if name != self.name.text():
            self.name.setText(name)
        self.list.set_text(text)
        self._delete.setVisible(table is not None)
        self._show_status()

    def finish(self) -> None:
        if self._controller.flush():
            self.finished.emit(self._table_id)

    def _save(self) -> None:
        self._controller.type(
            self._edit_id, write_table, self._table_id, self.name.text(), self.list.text(), self._edit_id
        )
        self._show_status()

    def _show_status(self) -> None:
        table = self._controller.state.all(OwnTable).get(self._table_id)
        try:
            reading = read_list(self.list.text(), table.dice if table else "")
        except ListError as error:
            text, role = str(error), "miss" if self.list.text().strip() else "muted"
            self._show_dice_choices(error.choices, "")
        else:
            text, role = _summary(reading), "muted"
            self._show_dice_choices(reading.choices, reading.choice)
        self.status.setText(text)
        self.list.setAccessibleDescription(text)
        set_role(self.status, role)

    def _show_dice_choices(self, choices: tuple[str, ...], current: str) -> None:
        self.dice.show_options(
            {each: tr("Plain list") if each == PLAIN_LIST else each for each in choices}, current
        )
        self.dice.setVisible(current == PLAIN_LIST or choices not in ((), (current,)))

    def _choose(self, choice: str) -> None:
        self._controller.perform(choose_dice, self._table_id, choice)
        self._show_status()

    def _remove(self) -> None:
        self._controller.delete(delete_table, self._table_id)
        self.finish()

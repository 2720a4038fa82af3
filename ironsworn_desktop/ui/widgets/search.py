"""The field above a list that is searched or filtered as the player types."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, set_role
from ironsworn_desktop.ui.widgets.text import LineField


class SearchField(LineField):
    entered = Signal()  # the player wants the results
    escaped = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)


def filter_field(name: str) -> SearchField:
    field = SearchField(name, face=Type.SMALL)
    field.escaped.connect(field.clear)
    set_role(field, "quiet")
    return field

"""The frame that dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from ironsworn_desktop.ui.look.theme import MARGIN
from ironsworn_desktop.ui.widgets.basic import Part, column, rule

DIALOG_MARGINS = (24, 20, 24, MARGIN)


class Dialog(QDialog):
    """A dialog that is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)


def framed(heading: Part, *parts: Part) -> QVBoxLayout:
    return column(heading, rule(), *parts, gap=12, margins=DIALOG_MARGINS)

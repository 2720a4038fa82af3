"""The frame that dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from ironsworn_desktop.ui.look.theme import MARGIN
from ironsworn_desktop.ui.qt.screen import room_for
from ironsworn_desktop.ui.widgets.basic import Part, column, rule

DIALOG_MARGINS = (24, 20, 24, MARGIN)


class Dialog(QDialog):
    """A dialog that is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def close_for(self, action: Callable[[], object]) -> None:
        """Close first, since the action may open another dialog."""
        self.accept()
        action()


def fit_to_screen(dialog: QWidget, width: int, height: int) -> None:
    """Give a dialog this size, or as much of it as the screen has room for. Large text leaves little."""
    dialog.resize(QSize(width, height).boundedTo(room_for(dialog)))


def framed(heading: Part, *parts: Part) -> QVBoxLayout:
    return column(heading, rule(), *parts, gap=12, margins=DIALOG_MARGINS)

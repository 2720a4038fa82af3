"""The frame that dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLabel, QLayout, QVBoxLayout, QWidget

from ironsworn_desktop.ui.look.theme import MARGIN, Type
from ironsworn_desktop.ui.qt.screen import room_for
from ironsworn_desktop.ui.widgets.basic import Part, column, holding, label, row
from ironsworn_desktop.ui.widgets.emblem import Emblem

SIDE = 24  # the margin at the left and the right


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


def head(emblem: str, title: str, about: str | QLabel = "") -> QLayout:
    """What a dialog's band says: an emblem, a title, and a line about it."""
    words = column("stretch", label(title, Type.TITLE, wrap=True), gap=0)
    if about:
        words.addWidget(label(about, role="muted", wrap=True) if isinstance(about, str) else about)
    words.addStretch(1)
    return row(Emblem(emblem, 36, lambda theme: theme.on_band), words, gap=MARGIN, grow=words)


def band(heading: Part) -> QWidget:
    return holding(column(heading, margins=(SIDE, 12, SIDE, 12)), "head")


def framed(heading: Part, *parts: Part, footer: Part) -> QVBoxLayout:
    """The heading on a band, the parts on a page, and the buttons under it."""
    page = holding(column(*parts, gap=12, margins=(SIDE, MARGIN, SIDE, MARGIN)), "leaf")
    foot = holding(column(footer, margins=(SIDE, 12, SIDE, 12)))
    return column(band(heading), page, foot, gap=0, grow=page)

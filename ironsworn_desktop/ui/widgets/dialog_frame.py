"""The frame that dialogs share."""

from PySide6.QtWidgets import QVBoxLayout

from ironsworn_desktop.ui.look.theme import MARGIN
from ironsworn_desktop.ui.widgets.basic import Part, column, rule

DIALOG_MARGINS = (24, 20, 24, MARGIN)


def framed(heading: Part, *parts: Part) -> QVBoxLayout:
    return column(heading, rule(), *parts, gap=12, margins=DIALOG_MARGINS)

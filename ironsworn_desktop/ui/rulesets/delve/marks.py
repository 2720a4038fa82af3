"""A line of boxes that are set by hand, with its buttons, as on a track."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.look.theme import TIGHT
from ironsworn_desktop.ui.widgets.basic import Button, row
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes


class Marks(QWidget):
    def __init__(self, write: Callable[[int], bool], *buttons: Button) -> None:
        """`write` says whether the ticks were saved."""
        super().__init__()
        self._write, self._ticks = write, 0
        self.boxes = ProgressBoxes("")
        self.boxes.valueChanged.connect(self._set)
        for button, width in zip(buttons, (92, 62), strict=True):  # in line with a track's
            button.setMinimumWidth(width)
        parts = row(self.boxes, gap=TIGHT, grow=self.boxes)
        parts.addStretch()
        parts.addLayout(row(*buttons, gap=TIGHT))
        self.setLayout(parts)

    def show_ticks(self, ticks: int) -> None:
        self._ticks = ticks
        self.boxes.show_value(ticks)

    def _set(self, ticks: int) -> None:
        if not self._write(ticks):
            self.show_ticks(self._ticks)

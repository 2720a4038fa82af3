"""A line of boxes that are set by hand, with its buttons, as on a track."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.sheet.track_moves import beside_boxes
from ironsworn_desktop.ui.widgets.basic import Button
from ironsworn_desktop.ui.widgets.emblem import Tint
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes


class Marks(QWidget):
    def __init__(self, write: Callable[[int], bool], tint: Tint, *buttons: Button) -> None:
        """`write` says whether the ticks were saved."""
        super().__init__()
        self._write, self._ticks = write, 0
        self.boxes = ProgressBoxes("", tint)
        self.boxes.valueChanged.connect(self._set)
        self.setLayout(beside_boxes(self.boxes, *buttons))

    def show_ticks(self, ticks: int) -> None:
        self._ticks = ticks
        self.boxes.show_value(ticks)

    def _set(self, ticks: int) -> None:
        if not self._write(ticks):
            self.show_ticks(self._ticks)

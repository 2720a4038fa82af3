"""An emblem as a widget, to stand beside the words that it illustrates."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.theme import Colours, colours

Tint = Callable[[Colours], QColor]  # asked at each painting, since the theme may change


class Emblem(QWidget):
    def __init__(self, emblem: str, side: int, tint: Tint = lambda theme: theme.ink) -> None:
        super().__init__()
        self.emblem, self._tint = emblem, tint
        self.setFixedSize(side, side)

    def set_emblem(self, emblem: str, tint: Tint | None = None) -> None:
        self.emblem, self._tint = emblem, tint or self._tint
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_emblem(painter, QRectF(self.rect()), self.emblem, self._tint(colours()))

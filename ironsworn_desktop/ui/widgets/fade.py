"""Shows that a scroll area holds more than is in view."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.look.paint.shapes import paint_fade
from ironsworn_desktop.ui.look.theme import Colours, colours

Surface = Callable[[Colours], QColor]

_DEPTH = 22


class Fade(QWidget):
    """An overlay that blends `content` into `surface` at each edge that cuts it."""

    def __init__(self, area: QWidget, content: QWidget, surface: Surface) -> None:
        super().__init__(area)
        self._content, self._surface = content, surface
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        content, height = self._content.geometry(), self.height()
        above, below = min(-content.top(), _DEPTH), min(content.bottom() + 1 - height, _DEPTH)
        surface, width = self._surface(colours()), content.width()
        with QPainter(self) as painter:
            if above > 0:
                paint_fade(painter, QRectF(0, 0, width, above), surface, solid_at=0)
            if below > 0:
                paint_fade(painter, QRectF(0, height - below, width, below), surface, solid_at=height)

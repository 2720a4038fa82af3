"""A game's scenery as a picture, which is drawn again only when its size, seed or theme changes."""

from PySide6.QtCore import QRect, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.look.paint.scenery import SceneryPainter
from ironsworn_desktop.ui.look.theme import colours

_PAUSE_MS = 80


class Scenery:
    """While a window is being resized, the last picture is stretched."""

    def __init__(self, widget: QWidget, draw: SceneryPainter) -> None:
        self._widget, self._draw = widget, draw
        self._picture, self._size = QPixmap(), QSize()
        self._drawn_for: object = None
        self._pause = QTimer(widget, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._discard)

    def paint(self, painter: QPainter, rect: QRect, seed: str) -> None:
        ratio = self._widget.devicePixelRatioF()
        if (wanted := (ratio, seed, colours())) != self._drawn_for:
            self._picture, self._size, self._drawn_for = (
                self._drawn(rect.size(), ratio, seed),
                rect.size(),
                wanted,
            )
        elif rect.size() != self._size:
            self._pause.start()
        painter.drawPixmap(rect, self._picture)

    def _discard(self) -> None:
        self._drawn_for = None
        self._widget.update()

    def _drawn(self, size: QSize, ratio: float, seed: str) -> QPixmap:
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(colours().sheet)
        with QPainter(picture) as painter:
            self._draw(painter, QRectF(0, 0, size.width(), size.height()), seed, colours())
        return picture

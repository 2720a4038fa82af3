"""A whole map with all that lies on it, only to look at."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.maps.contents import pins_on
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.map_overlay import paint_overlay
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.map.ground import Ground

_FULL_WIDTH = 700  # In a narrower preview the pins shrink with the map.


class MapPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[State, Map] | None = None
        self._ground = Ground(self)
        self._ground.changed.connect(self.update)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_map(self, state: State, chart: Map) -> None:
        self._shown = state, chart
        self.setAccessibleName(tr("Map: {name}", name=chart.title))
        self.setAccessibleDescription(", ".join(page.title for _, page in pins_on(state, chart.id)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(560, 420)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        theme = colours()
        self._ground.show(*self._shown, theme)
        rect = QRectF(
            QPointF(), self._ground.size.scaled(self.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        rect.moveCenter(QRectF(self.rect()).center())
        zoom, marks = rect.width() / self._ground.size.width(), min(rect.width() / _FULL_WIDTH, 1)
        with QPainter(self) as painter:
            self._ground.paint(painter, rect, QTransform(zoom, 0, 0, zoom, rect.left(), rect.top()), theme)
            painter.translate(rect.topLeft())
            painter.scale(marks, marks)
            paint_overlay(painter, QRectF(QPointF(), rect.size() / marks), *self._shown, theme)

"""A view of one sheet that pans and zooms by the wheel, a pinch and the keys."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QNativeGestureEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from ironsworn_desktop.campaign.map import Spot, within_map
from ironsworn_desktop.ui.qt.guard import guarded

ZOOM_STEP = 1.4
ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_KEY_PAN, _FINE_KEY_PAN = 40, 4
_CLOSEST = 4  # pixels to the map unit
_REST_MS = 90
_NOTCH = 120
_PINCH = Qt.NativeGestureType.ZoomNativeGesture


class ZoomView(QGraphicsView):
    """By mouse the sheet stays in view. By keys any spot of it can come to the middle, under the sight."""

    rested = Signal()  # it has stopped moving

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setInteractive(False)
        self.sheet = QRectF(0, 0, 1, 1)
        self.zoom = 1.0
        self.has_sight = False
        self._middle = QPointF()
        self._first_zoom = 0.0
        self._is_untouched = True  # The sheet then fills the view, whatever its size.
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.rested)

    @property
    def is_at_rest(self) -> bool:
        return not self._rest.isActive()

    @property
    def sight(self) -> QPointF:
        return QRectF(self.viewport().rect()).center()

    @property
    def sheet_on_screen(self) -> QRectF:
        return self.viewportTransform().mapRect(self.sheet)

    @property
    def visible_area(self) -> QRectF:
        """In the sheet's units."""
        return self.viewportTransform().inverted()[0].mapRect(QRectF(self.viewport().rect()))

    def spot_at(self, point: QPointF) -> Spot:
        rect = self.sheet_on_screen
        return within_map((point.x() - rect.left()) / rect.width(), (point.y() - rect.top()) / rect.height())

    def lay_out(self, size: QSizeF, middle: Spot, zoom: float = 0) -> None:
        """Start afresh on a sheet of this size, at `zoom` or as much closer as fills the view."""
        self.sheet, self._first_zoom, self._is_untouched = QRectF(QPointF(), size), zoom, True
        self._look(self._in_units(middle), self._filling_zoom())

    def keep_zoom(self) -> None:
        """From now on, a change of the view's size leaves the zoom as it is."""
        self._is_untouched = False

    def centre_on_spot(self, spot: Spot) -> None:
        self._look(self._in_units(spot), self.zoom)

    def pan(self, pixels: QPointF) -> None:
        self._is_untouched = False
        self._look(self._kept_in_view(self._middle) + pixels / self.zoom, self.zoom)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """What is at `about` stays there."""
        self._is_untouched, zoom = False, self._allowed(self.zoom * factor)
        offset = QPointF() if about is None else about - self.sight
        self._look(self._kept_in_view(self._middle) + offset / self.zoom - offset / zoom, zoom)

    def show_whole(self) -> None:
        self._is_untouched = False
        self._look(self.sheet.center(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._look(self._middle, self._filling_zoom() if self._is_untouched else self.zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Two fingers on a touchpad pan, as they do elsewhere."""
        if event.phase() is not Qt.ScrollPhase.NoScrollPhase and not event.modifiers():
            self.pan(-event.pixelDelta().toPointF())
        else:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / _NOTCH / 2), event.position())

    @guarded(bool)
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() is _PINCH:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (arrow := ARROWS.get(event.key())) is not None:
            self._middle, self.has_sight = self._kept_in_view(self._middle), True
            is_fine = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            self.pan(arrow * (_FINE_KEY_PAN if is_fine else _KEY_PAN))
        elif event.text() in ("+", "="):
            self.zoom_by(ZOOM_STEP)
        elif event.text() == "-":
            self.zoom_by(1 / ZOOM_STEP)
        elif event.text() == "0":
            self.show_whole()
        else:
            event.ignore()

    def _in_units(self, spot: Spot) -> QPointF:
        return QPointF(spot[0] * self.sheet.width(), spot[1] * self.sheet.height())

    def _fits(self) -> tuple[float, float]:
        """The zooms at which the sheet is as wide as the view, and as high."""
        view = self.viewport()
        return max(view.width(), 1) / self.sheet.width(), max(view.height(), 1) / self.sheet.height()

    def _filling_zoom(self) -> float:
        return max(*self._fits(), self._first_zoom)

    def _allowed(self, zoom: float) -> float:
        whole = min(self._fits())
        return min(max(zoom, whole), max(_CLOSEST, 2 * whole))

    def _kept_in_view(self, middle: QPointF) -> QPointF:
        def kept(value: float, length: float, view: float) -> float:
            margin = 0 if self.has_sight else min(view / self.zoom, length) / 2
            return min(max(value, margin), length - margin)

        return QPointF(
            kept(middle.x(), self.sheet.width(), self.viewport().width()),
            kept(middle.y(), self.sheet.height(), self.viewport().height()),
        )

    def _look(self, middle: QPointF, zoom: float) -> None:
        self.zoom, self._middle = self._allowed(zoom), middle
        spare = (self.viewport().width() + self.viewport().height()) / self.zoom
        self.setSceneRect(self.sheet.adjusted(-spare, -spare, spare, spare))
        self.setTransform(QTransform.fromScale(self.zoom, self.zoom))
        self.centerOn(self._kept_in_view(middle))
        self._rest.start()

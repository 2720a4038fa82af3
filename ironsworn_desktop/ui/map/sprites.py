"""The marks in a map's scene. Each is a pixmap, so that a frame of 500 pins runs no Python for them."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from ironsworn_desktop.campaign.map import Label, Map, Spot
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.maps.contents import on_map, routes_on
from ironsworn_desktop.ui.look.map_colours import MapColours
from ironsworn_desktop.ui.look.paint import map_marks
from ironsworn_desktop.ui.look.paint.face import face_of, paint_face
from ironsworn_desktop.ui.look.paint.map_marks import DOT_RADIUS, PARTY_RADIUS, Detail, around
from ironsworn_desktop.ui.look.paint.map_overlay import placing_of, point_in
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.map.marks import Kind, Mark
from ironsworn_desktop.ui.map.zoom_view import ZoomView

_MOST_PIXMAPS = 2000
_LAYERS = Kind.WAYPOINT, Kind.LABEL, Kind.PIN, Kind.PARTY


class _Sprite(NamedTuple):
    mark: Mark
    spot: Spot
    look: Hashable  # Two sprites of one look share a pixmap.
    bounds: QRectF
    paint: Callable[[QPainter], None]  # given the painter
    shift: QPointF = QPointF()  # in pixels


class Sprites:
    def __init__(self, view: ZoomView) -> None:
        self._view = view
        self._items: dict[Mark, QGraphicsPixmapItem] = {}
        self._pixmaps: dict[Hashable, QPixmap] = {}
        self._style: object = None
        self.lettered = QRectF()  # Names are slow to paint, so only the pins in this area have theirs.

    def show(self, state: State, chart: Map, colours: Colours, inks: MapColours) -> None:
        style = colours, inks, self._view.devicePixelRatioF()
        if style != self._style or len(self._pixmaps) > _MOST_PIXMAPS:
            self._style, self._pixmaps = style, {}
        old, self._items = self._items, {}
        for sprite in self._sprites(state, chart, colours, inks):
            item = self._items[sprite.mark] = old.pop(sprite.mark) if sprite.mark in old else self._new_item()
            if sprite.look not in self._pixmaps:
                self._pixmaps[sprite.look] = self._painted(sprite)
            item.setPixmap(self._pixmaps[sprite.look])
            item.setOffset(sprite.bounds.topLeft() + sprite.shift)
            item.setZValue(_LAYERS.index(sprite.mark.kind) - (sprite.look is Detail.DOT) / 2)
            self.place(sprite.mark, sprite.spot)
        for item in old.values():
            self._view.scene().removeItem(item)

    def place(self, mark: Mark, spot: Spot) -> None:
        self._items[mark].setPos(point_in(self._view.sheet, spot))

    def rect_of(self, mark: Mark) -> QRectF | None:
        """In the view's pixels."""
        item = self._items.get(mark)
        return (
            item.boundingRect().translated(self._view.viewportTransform().map(item.pos())) if item else None
        )

    def point_of(self, mark: Mark) -> QPointF:
        """Where the mark's spot is, in the view's pixels."""
        return self._view.viewportTransform().map(self._items[mark].pos())

    def mark_at(self, point: QPointF) -> Mark | None:
        """Of several that overlap, the one whose spot is nearest."""
        items, onto = self._view.items(point.toPoint()), self._view.viewportTransform()

        def distance(mark: Mark) -> tuple[int, float]:
            item = self._items[mark]
            centre = onto.map(item.pos()) + (
                item.boundingRect().center() if mark.kind is Kind.PARTY else QPointF()
            )
            return round((centre - point).manhattanLength()), -item.zValue()

        hit = [mark for mark, item in self._items.items() if item in items] if items else []
        return min(hit, key=distance, default=None)

    def _new_item(self) -> QGraphicsPixmapItem:
        item = self._view.scene().addPixmap(QPixmap())
        item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        return item

    def _painted(self, sprite: _Sprite) -> QPixmap:
        ratio = self._view.devicePixelRatioF()
        pixmap = QPixmap((sprite.bounds.size() * ratio).toSize())
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.translate(-sprite.bounds.topLeft())
            sprite.paint(painter)
        return pixmap

    def _sprites(self, state: State, chart: Map, colours: Colours, inks: MapColours) -> Iterator[_Sprite]:
        rect = QRectF(QPointF(), self._view.sheet.size() * self._view.zoom)
        placing = placing_of(rect, state, chart)
        view = self._view.visible_area
        self.lettered = view.adjusted(
            -view.width() / 2, -view.height() / 2, view.width() / 2, view.height() / 2
        )
        for pin, look, room in placing.pins:
            is_far = not self.lettered.contains(point_in(self._view.sheet, pin.spot))
            detail = Detail.EMBLEM if is_far and room is Detail.NAME else room
            key = {Detail.DOT: detail, Detail.EMBLEM: look._replace(name="")}.get(detail, look)
            paint = partial(map_marks.paint_pin, look=look, detail=detail, colours=colours, inks=inks)
            yield _Sprite(Mark(Kind.PIN, pin.id), pin.spot, key, map_marks.pin_bounds(look, detail), paint)
        for route, _ in routes_on(state, chart.id):
            for number, each in enumerate(route.waypoints):
                mark, bounds = Mark(Kind.WAYPOINT, route.id, number), around(2 * DOT_RADIUS)
                yield _Sprite(
                    mark, each.spot, mark.kind, bounds, partial(map_marks.paint_waypoint, inks=inks)
                )
        for label in on_map(state, Label, chart.id):
            bounds = map_marks.label_bounds(label.text)
            write = partial(map_marks.paint_label, text=label.text, ink=label.ink, colours=colours, inks=inks)
            yield _Sprite(Mark(Kind.LABEL, label.id), label.spot, (label.text, label.ink), bounds, write)
        if chart.party:
            face, disc = face_of(state, state.character), around(PARTY_RADIUS)
            portray = partial(paint_face, rect=disc, face=face, colours=colours)
            yield _Sprite(Mark(Kind.PARTY, chart.id), chart.party, face, disc, portray, placing.party_shift)

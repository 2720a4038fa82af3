"""A whole map as layers of paths, each painted only if it shows."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from ironsworn_desktop.campaign.terrain import Rings, River, Terrain
from ironsworn_desktop.ui.look.map_colours import MapColours, inks_for
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.paint.terrain.ornaments import (
    cartouche,
    compass_rose,
    frame,
    lettering,
    rhumb_lines,
)
from ironsworn_desktop.ui.look.paint.terrain.paths import (
    Layer,
    area,
    banks,
    curved,
    looped,
    pieces,
    points_of,
)
from ironsworn_desktop.ui.look.paint.terrain.symbols import drawing
from ironsworn_desktop.ui.look.theme import Colours

_Bounded = list[tuple[QRectF, Layer]]


class TerrainArt:
    """Making one takes about as long as painting it whole, so keep it."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.rect = QRectF(0, 0, terrain.width, terrain.height)
        self._ground = _bounded((*self._sea(), *self._land()))
        self._ornaments = _bounded(self._names_and_frame())

    def paint(self, painter: QPainter, exposed: QRectF, colours: Colours) -> None:
        """Paint the part of the map that `exposed` covers, in map units."""
        inks, exposed = inks_for(self.terrain, colours), exposed & self.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.save()
        # The cut lies under the frame, where no sliver of it can show.
        painter.setClipRect(self.rect.adjusted(10, 10, -10, -10), Qt.ClipOperation.IntersectClip)
        painter.fillRect(self.rect, inks.sea)
        _paint(painter, (layer for bounds, layer in self._ground if bounds.intersects(exposed)), inks)
        self._paint_glyphs(painter, exposed, inks)
        painter.restore()
        painter.setClipRect(self.rect, Qt.ClipOperation.IntersectClip)
        _paint(painter, (layer for bounds, layer in self._ornaments if bounds.intersects(exposed)), inks)
        painter.restore()

    def _paint_glyphs(self, painter: QPainter, exposed: QRectF, inks: MapColours) -> None:
        left, top, right, bottom = exposed.left(), exposed.top(), exposed.right(), exposed.bottom()
        for symbol, x, y, width, number in self.terrain.glyphs:
            if width and left - width < x < right + width and top - width < y < bottom + 2 * width:
                painter.save()
                painter.translate(x, y)
                painter.scale(width, width)
                _paint(painter, drawing(symbol, number), inks, width)
                painter.restore()

    def _sea(self) -> Iterator[Layer]:
        terrain = self.terrain
        for rings in reversed(terrain.ripples):
            yield Layer(area(rings), "shallows")
        x, y, radius = terrain.compass
        yield from rhumb_lines(complex(x, y), radius, terrain.width + terrain.height)
        for index, rings in enumerate(terrain.ripples):
            yield from (Layer(path, pen="ripple", weight=1.1 / (1 + index * 0.55)) for path in _edges(rings))

    def _land(self) -> Iterator[Layer]:
        terrain = self.terrain
        land = area(terrain.shores)
        yield Layer(land.translated(1.6, 2.4), "shadow")
        yield Layer(land, "land")
        yield from (Layer(area(wash.rings), wash.cover) for wash in terrain.washes)
        yield from (Layer(_river(river), "river") for river in terrain.rivers)
        yield from (Layer(path, pen="ink", weight=2.2) for path in _edges(terrain.shores))

    def _names_and_frame(self) -> Iterator[Layer]:
        terrain = self.terrain
        for region in terrain.regions:
            x, y = region.midline[len(region.midline) // 2]
            halo = "halo" if terrain.is_land(x / terrain.width, y / terrain.height) else ""
            yield from lettering(region.name, points_of(region.midline), region.letter_size, halo)
        x, y, radius = terrain.compass
        yield from compass_rose(complex(x, y), radius)
        yield from self._cartouche()
        yield from frame(self.rect)

    def _cartouche(self) -> Iterator[Layer]:
        return cartouche(self.terrain.title, QRectF(*self.terrain.cartouche))


def _paint(painter: QPainter, layers: Iterable[Layer], inks: MapColours, scale: float = 1) -> None:
    for path, fill, pen, weight in layers:
        if fill:
            painter.fillPath(path, getattr(inks, fill))
        if pen:
            painter.strokePath(path, stroke(getattr(inks, pen), weight / scale))


def _bounded(layers: Iterable[Layer]) -> _Bounded:
    def bounds(layer: Layer) -> QRectF:
        return layer.path.controlPointRect().adjusted(
            -layer.weight, -layer.weight, layer.weight, layer.weight
        )

    return [(bounds(layer), layer) for layer in layers]


def _edges(rings: Rings) -> Iterator[QPainterPath]:
    return (curved(piece) for ring in rings for piece in pieces(looped(points_of(ring))))


def _river(river: River) -> QPainterPath:
    """The outline of a river, which widens on its way."""
    course, (first, last) = points_of(river.course), river.widths
    shares = (index / (len(course) - 1) for index in range(len(course)))
    left, right = banks(course, [first + (last - first) * share**0.7 for share in shares])
    path = curved(left)
    path.connectPath(curved(right[::-1]))
    path.setFillRule(Qt.FillRule.WindingFill)
    return path

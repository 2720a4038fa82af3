"""All that lies on a map's ground, for screen and paper. `rect` is where the whole map lies."""

from cmath import rect as polar
from cmath import tau
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF, QTransform

from ironsworn_desktop.campaign.map import HexGrid, Ink, Label, Map, Passage, Pin, Spot, Stroke
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.terrain import Drawing, Starfield
from ironsworn_desktop.engine.maps.contents import on_map, passages_on, pins_on, readable_terrain, routes_on
from ironsworn_desktop.engine.maps.journeys import Trail, trails_on
from ironsworn_desktop.engine.maps.passages import edge_beyond
from ironsworn_desktop.ui.look.map_colours import MapColours, inks_for
from ironsworn_desktop.ui.look.paint import map_marks
from ironsworn_desktop.ui.look.paint.face import face_of, paint_face
from ironsworn_desktop.ui.look.paint.map_marks import PARTY_RADIUS, Detail, PinLook, around, ink_colour
from ironsworn_desktop.ui.look.paint.shapes import stroke, translucent
from ironsworn_desktop.ui.look.theme import PAPER, Colours

BLANK_SHEET = QSizeF(2400, 1800)
_PASSAGE_GAP = 21  # between a passage and the middle of its pin


class Lines(NamedTuple):
    grid: HexGrid | None = None
    strokes: Sequence[Stroke] = ()
    trails: Sequence[Trail] = ()
    passages: Sequence[tuple[Passage, Spot, Spot]] = ()
    terrain: Drawing | None = None

    @property
    def window(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of where lines show."""
        return self.terrain.window if isinstance(self.terrain, Starfield) else (0, 0, 1, 1)


def lines_of(state: State, chart: Map) -> Lines:
    strokes, trails = on_map(state, Stroke, chart.id), trails_on(state, chart)
    return Lines(chart.grid, strokes, trails, passages_on(state, chart.id), readable_terrain(state, chart))


def point_in(rect: QRectF, spot: Spot) -> QPointF:
    return QPointF(rect.left() + spot[0] * rect.width(), rect.top() + spot[1] * rect.height())


class Placing(NamedTuple):
    """Where the pins and the party's marker stand at one zoom."""

    pins: list[tuple[Pin, PinLook, Detail]]
    party_shift: QPointF


def placing_of(rect: QRectF, state: State, chart: Map) -> Placing:
    pins = pins_on(state, chart.id)
    looks = [(point_in(rect, pin.spot), map_marks.look_of(state, pin, page)) for pin, page in pins]
    labels = on_map(state, Label, chart.id)
    others = [map_marks.label_bounds(each.text).translated(point_in(rect, each.spot)) for each in labels]
    shift = QPointF()
    if chart.party:
        party = point_in(rect, chart.party)
        shift = map_marks.party_offset(party, (point for point, _ in looks))
        others.append(around(PARTY_RADIUS - 5).translated(party + shift))
    parts = zip(pins, looks, map_marks.details(looks, others), strict=True)
    return Placing([(pin, look, detail) for (pin, _), (_, look), detail in parts], shift)


def paint_overlay(painter: QPainter, rect: QRectF, state: State, chart: Map, colours: Colours) -> None:
    lines, placing = lines_of(state, chart), placing_of(rect, state, chart)
    inks = inks_for(lines.terrain, colours)
    paint_lines(painter, rect, lines, colours, inks)
    for spot in (each.spot for route, _ in routes_on(state, chart.id) for each in route.waypoints):
        with _at(painter, point_in(rect, spot)):
            map_marks.paint_waypoint(painter, inks)
    for label in on_map(state, Label, chart.id):
        with _at(painter, point_in(rect, label.spot)):
            map_marks.paint_label(painter, label.text, label.ink, colours, inks)
    for pin, look, detail in sorted(placing.pins, key=lambda each: each[2].value):
        with _at(painter, point_in(rect, pin.spot)):
            map_marks.paint_pin(painter, look, detail, colours, inks)
    if chart.party:
        with _at(painter, point_in(rect, chart.party) + placing.party_shift):
            paint_face(painter, around(PARTY_RADIUS), face_of(state, state.character), colours)


def paint_lines(painter: QPainter, rect: QRectF, lines: Lines, colours: Colours, inks: MapColours) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    if lines.grid:
        hexes = _hexes(lines.grid, round(rect.height() / rect.width(), 4))
        opacity = 0.26 if isinstance(lines.terrain, Starfield) and colours is not PAPER else 0.4
        pen = QPen(translucent(inks.ink, opacity), 0.5 if colours is PAPER else 1)
        window = QRectF(point_in(rect, lines.window[:2]), point_in(rect, lines.window[2:]))
        painter.save()
        painter.setClipRect(window, Qt.ClipOperation.IntersectClip)
        painter.strokePath(_onto(rect, rect.width()).map(hexes), pen)
        painter.restore()
    for _, path in passage_paths(rect, lines):
        painter.strokePath(path, stroke(translucent(inks.land, 0.55), 7))
        painter.strokePath(path, stroke(inks.lettering, 2.2))
    for each in lines.strokes:
        paint_stroke(painter, rect, each.points, each.ink, colours)
    for trail in lines.trails:
        _paint_trail(painter, rect, trail, inks)
    painter.restore()


def paint_stroke(
    painter: QPainter, rect: QRectF, points: tuple[Spot, ...], ink: Ink, colours: Colours
) -> None:
    painter.strokePath(stroke_path(rect, points), stroke(ink_colour(ink, colours), 2.5))


def stroke_path(rect: QRectF, points: tuple[Spot, ...]) -> QPainterPath:
    return _onto(rect, rect.height()).map(_smoothed(points))


def passage_paths(rect: QRectF, lines: Lines) -> Iterator[tuple[Passage, QPainterPath]]:
    """Each stops short of its pins. One that leaves the map ends in an arrow at the frame."""
    for passage, start, end in lines.passages:
        last = end if passage.end else edge_beyond(start, end, lines.window)
        line = QLineF(point_in(rect, start), point_in(rect, last))
        gap = min(_PASSAGE_GAP / max(line.length(), 1), 0.4)
        path = QPainterPath(line.pointAt(gap))
        path.lineTo(tip := line.pointAt(1 - (gap if passage.end else gap / 4)))
        if not passage.end:
            barbs = (QLineF.fromPolar(11, line.angle() + turn).p2() for turn in (145, -145))
            path.addPolygon(QPolygonF([tip + next(barbs), tip, tip + next(barbs)]))
        yield passage, path


def _paint_trail(painter: QPainter, rect: QRectF, trail: Trail, inks: MapColours) -> None:
    way, dots = _through([point_in(rect, spot) for spot in trail.travelled]), stroke(inks.rubric, 3.2)
    dots.setDashPattern([0.01, 2.2])
    painter.strokePath(way, stroke(translucent(inks.land, 0.7), 7))
    painter.strokePath(way, dots)
    if trail.ahead:
        end, dashes = point_in(rect, trail.ahead[-1]), stroke(translucent(inks.rubric, 0.75), 1.4)
        dashes.setDashPattern([4, 5])
        painter.strokePath(_through([point_in(rect, spot) for spot in trail.ahead]), dashes)
        target = QPainterPath()
        for radius in (3, 11, 23):
            target.addEllipse(end, radius, radius)
        painter.strokePath(target, stroke(inks.rubric, 1.8))


@contextmanager
def _at(painter: QPainter, point: QPointF) -> Iterator[None]:
    painter.save()
    painter.translate(point)
    yield
    painter.restore()


def _onto(rect: QRectF, height: float) -> QTransform:
    return QTransform(rect.width(), 0, 0, height, rect.left(), rect.top())


def _through(points: Sequence[QPointF]) -> QPainterPath:
    """A Catmull-Rom curve, reined in so that a short leg beside a long one makes no loop."""
    path, padded = QPainterPath(points[0]), [points[0], *points, points[-1]]
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        if start != end:
            leaving, coming = (end - before) / 6, (after - start) / 6
            most = (end - start).manhattanLength() / 3
            leaving, coming = (each * most / max(each.manhattanLength(), most) for each in (leaving, coming))
            path.cubicTo(start + leaving, end - coming, end)
    return path


@lru_cache(maxsize=1024)
def _smoothed(spots: tuple[Spot, ...]) -> QPainterPath:
    points = [QPointF(*spot) for spot in spots]
    path = QPainterPath(points[0])
    for point, following in pairwise(points[1:]):
        path.quadTo(point, (point + following) / 2)
    path.lineTo(points[-1])
    return path


@lru_cache(maxsize=4)
def _hexes(grid: HexGrid, height: float) -> QPainterPath:
    """Over a map whose width is 1. Each hex draws three of its sides, and its neighbours the rest."""
    size = max(1 / grid.across, sqrt(height / 20_000))  # A long thin picture must not have millions.
    x, y, width = grid.origin[0], grid.origin[1] * height, 1.0
    if grid.is_flat_topped:  # It is the same grid, mirrored in the diagonal.
        x, y, width, height = y, x, height, width
    corners = [polar(size / sqrt(3), tau * (sixth - 1.5) / 6) for sixth in range(4)]
    path, pitch = QPainterPath(), size * sqrt(3) / 2
    for row in range(floor(-y / pitch) - 1, ceil((height - y) / pitch) + 2):
        for column in range(floor(-x / size) - 1, ceil((width - x) / size) + 1):
            centre = complex(x + (column + row % 2 / 2) * size, y + row * pitch)
            path.addPolygon([QPointF((centre + each).real, (centre + each).imag) for each in corners])
    return QTransform(0, 1, 1, 0, 0, 0).map(path) if grid.is_flat_topped else path

"""Shows one map, and reports what the player does to it with the mouse or the keys."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.map import Ink, Map, Spot
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.maps.contents import pins_on
from ironsworn_desktop.engine.maps.spots import hexes_of
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.map_colours import inks_for
from ironsworn_desktop.ui.look.paint import map_overlay
from ironsworn_desktop.ui.look.paint.map_marks import PIN_RADIUS, around
from ironsworn_desktop.ui.look.paint.map_overlay import Lines, passage_paths, point_in, stroke_path
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_pill, stroke, translucent
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.map.ground import Ground
from ironsworn_desktop.ui.map.marks import Kind, Mark, marks_on
from ironsworn_desktop.ui.map.sprites import Sprites
from ironsworn_desktop.ui.map.zoom_view import ARROWS, ZoomView
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS

_PLAYING_ZOOM = 0.5  # at which a generated map opens, once there are pins on it
_PARTY_REACH = 0.25  # how far the party may be from the middle of a map that opens on its pins
_NUDGE = 8  # pixels
_PEN_STEP = 4  # the fewest pixels between two points of a line
_LINE_REACH = 12


@dataclass
class _Drag:
    start: QPointF
    last: QPointF
    mark: Mark | None  # with none, the map itself is dragged
    has_moved: bool = False


class MapCanvas(ZoomView):
    clicked = Signal(object, object)  # a Spot, and the Mark there or None; Enter clicks at the sight
    double_clicked = Signal(object)  # a bare Spot
    menu_wanted = Signal(object, object, QPoint)  # as for a click, with the place on the screen
    moved = Signal(object, object)  # a Mark, and its new Spot
    removal_wanted = Signal(object)  # a Mark
    drawn = Signal(object)  # the Spots of a line

    def __init__(self) -> None:
        super().__init__()
        self.ground, self._sprites = Ground(self), Sprites(self)
        self.spots: dict[Mark, Spot] = {}
        self.selected: Mark | None = None
        self._pen: Ink | None = None
        self._is_aiming = False
        self._shown: tuple[State, Map] | None = None
        self._colours, self._sprites_zoom = colours(), 0.0
        self._lines, self._inks = Lines(), inks_for(None, self._colours)
        self._drag: _Drag | None = None
        self._line: list[Spot] = []  # the one being drawn
        self.setAccessibleDescription(
            tr("Arrows move the sight, and Enter clicks there. The list has everything that is on the map.")
        )
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.rested.connect(self._sharpen)
        self.ground.changed.connect(self._sharpen)

    def show_map(self, state: State, chart: Map) -> None:
        is_same = self._shown is not None and self._shown[1].id == chart.id
        self._shown, self._colours = (state, chart), colours()
        self.ground.show(state, chart, self._colours)
        if not is_same or self.ground.size != self.sheet.size():
            self._open(state, chart)
        self.setAccessibleName(tr("Map: {name}", name=chart.title))
        self.spots = dict(marks_on(state, chart))
        for region in self.ground.regions:
            centre = QRectF(*region.label).center()
            self.spots[Mark(Kind.REGION, region.article)] = centre.x(), centre.y()
        if self._drag and self._drag.mark not in (None, *self.spots):
            self._drag = None
        self._lines, self._inks = (
            map_overlay.lines_of(state, chart),
            inks_for(self.ground.terrain, self._colours),
        )
        self._show_sprites()
        self.select(self.selected)

    def select(self, mark: Mark | None) -> None:
        self.selected = mark if mark in self.spots else None
        if self.selected:
            self.keep_zoom()
        self.viewport().update()

    def reveal(self, spot: Spot) -> None:
        inner = QRectF(self.viewport().rect()).adjusted(40, 30, -40, -40)
        if not inner.contains(point_in(self.sheet_on_screen, spot)):
            self.centre_on_spot(spot)

    def aim(self, *, is_aiming: bool, pen: Ink | None = None) -> None:
        """While it is aiming, a click is for a tool. With a pen, a drag draws."""
        self._is_aiming, self._pen, self._line = is_aiming, pen, []
        self._show_cursor(None)
        self.viewport().update()

    def mark_at(self, point: QPointF) -> Mark | None:
        if mark := self._sprites.mark_at(point):
            return mark
        reach = QPainterPathStroker()
        reach.setWidth(_LINE_REACH)
        for mark, path in self._paths():
            is_near = path.controlPointRect().intersects(around(_LINE_REACH).translated(point))
            if (is_near or path.controlPointRect().isEmpty()) and reach.createStroke(path).contains(point):
                return mark
        named = (each for each in self.ground.regions if QRectF(*each.label).contains(*self.spot_at(point)))
        return next((Mark(Kind.REGION, each.article) for each in named), None)

    def edits_selection(self, event: QKeyEvent) -> bool:
        """Take a key that moves or removes the selected mark."""
        mark, arrow = self.selected, ARROWS.get(event.key())
        if mark and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_wanted.emit(mark)
            return True
        if (
            mark
            and mark.can_move
            and arrow is not None
            and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            spot = self.spot_at(point_in(self.sheet_on_screen, self.spots[mark]) + arrow * _NUDGE)
            if mark.kind is Kind.PIN and self._shown and (hexes := hexes_of(*self._shown)):
                spot = hexes.beside(self.spots[mark], *arrow.toPoint().toTuple())
            self.moved.emit(mark, spot)
            self.reveal(spot)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.has_sight = True
            if self._line:
                self._finish_line()
            elif self._pen:
                self._line = [self.spot_at(self.sight)]
            else:
                self.clicked.emit(self.spot_at(self.sight), self.mark_at(self.sight))
        elif not self.edits_selection(event):
            super().keyPressEvent(event)
            self._extend_line(self.sight)
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.has_sight |= event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, is_left = event.position(), event.button() is Qt.MouseButton.LeftButton
        self.keep_zoom()
        if is_left and self._pen:
            self._line = [self.spot_at(point)]
        elif is_left or event.button() is Qt.MouseButton.MiddleButton:
            mark = self.mark_at(point) if is_left and not self._is_aiming else None
            self._drag = _Drag(point, point, mark if mark and mark.can_move else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, drag = event.position(), self._drag
        if self._line and event.buttons():
            self._extend_line(point)
        elif drag is None:
            self._show_cursor(None if self._is_aiming else self.mark_at(point))
        elif drag.has_moved or (point - drag.start).manhattanLength() >= QApplication.startDragDistance():
            if drag.mark:
                self._carry(drag.mark, self._dragged_to(drag.mark, point - drag.start))
            else:
                self.has_sight = False
                self.pan(drag.last - point)
            drag.last, drag.has_moved = point, True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point, drag, self._drag = event.position(), self._drag, None
        if self._line:
            self._finish_line()
        elif drag and drag.has_moved and drag.mark:
            self.moved.emit(drag.mark, self._dragged_to(drag.mark, point - drag.start))
            if self._shown:  # It goes back if the move could not be saved, or changed nothing.
                self.show_map(*self._shown)
        elif drag and not drag.has_moved and event.button() is Qt.MouseButton.LeftButton:
            self.has_sight = False
            if self.sheet_on_screen.contains(point):
                self.clicked.emit(self.spot_at(point), self.mark_at(point))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._is_aiming:
            self.mousePressEvent(event)
        elif event.button() is Qt.MouseButton.LeftButton and not self.mark_at(point):
            self.double_clicked.emit(self.spot_at(point))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = event.pos().toPointF() if event.reason() is QContextMenuEvent.Reason.Mouse else self.sight
        place = self.viewport().mapToGlobal(point.toPoint())
        self.menu_wanted.emit(self.spot_at(point), self.mark_at(point), place)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown and colours() is not self._colours:
            self.show_map(*self._shown)
        super().paintEvent(event)

    @guarded(lambda: None)
    def drawBackground(self, painter: QPainter, _exposed: QRectF | QRect) -> None:
        view, rect = QRectF(self.viewport().rect()), self.sheet_on_screen
        painter.save()
        painter.resetTransform()
        if not rect.contains(view):
            painter.fillRect(view, self._colours.page)
        self.ground.paint(painter, view, self.viewportTransform(), self._colours)
        map_overlay.paint_lines(painter, rect, self._lines, self._colours, self._inks)
        painter.restore()

    @guarded(lambda: None)
    def drawForeground(self, painter: QPainter, _exposed: QRectF | QRect) -> None:
        view, theme = QRectF(self.viewport().rect()), self._colours
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._pen and self._line:
            map_overlay.paint_stroke(painter, self.sheet_on_screen, tuple(self._line), self._pen, theme)
        if self.selected:
            self._paint_selection(painter, self.selected)
        if self.ground.fault:
            painter.setFont(Type.ASIDE.font())
            painter.setPen(theme.ink)
            painter.drawText(view, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.ground.fault)
        if self.hasFocus() and self.has_sight:
            arms = [QLineF(self.sight + way * 5, self.sight + way * 14) for way in ARROWS.values()]
            for pen in (stroke(theme.page, 5), stroke(theme.accent, 2)):
                painter.setPen(pen)
                painter.drawLines(arms)
            paint_focus(painter, view, theme)
        painter.restore()

    def _paint_selection(self, painter: QPainter, mark: Mark) -> None:
        accent, rect = self._colours.accent, self._sprites.rect_of(mark)
        if rect and mark.kind is Kind.PIN:
            paint_pill(
                painter, around(PIN_RADIUS + 6).translated(self._sprites.point_of(mark)), None, accent, 2.5
            )
        elif rect:
            paint_pill(painter, rect.adjusted(-3, -3, 3, 3), None, accent, 2.5)
        elif path := dict(self._paths()).get(mark):
            painter.strokePath(path, stroke(translucent(accent, 0.3), 10))

    def _open(self, state: State, chart: Map) -> None:
        """A map of regions opens close to the party. Any other drawn one is centred on its pins."""
        spots, middle = [pin.spot for pin, _ in pins_on(state, chart.id)], chart.party or (0.5, 0.5)
        if spots and self.ground.terrain and not self.ground.regions:
            x, y = (
                min(max((min(each) + max(each)) / 2, near - _PARTY_REACH), near + _PARTY_REACH)
                for each, near in zip(zip(*spots, strict=True), middle, strict=True)
            )
            middle = x, y
        self.lay_out(self.ground.size, middle, _PLAYING_ZOOM if spots and self.ground.regions else 0)

    def _paths(self) -> Iterator[tuple[Mark, QPainterPath]]:
        """The lines and passages, the uppermost first."""
        rect = self.sheet_on_screen
        for each in reversed(self._lines.strokes):
            yield Mark(Kind.LINE, each.id), stroke_path(rect, each.points)
        for passage, path in passage_paths(rect, self._lines):
            yield Mark(Kind.PASSAGE, passage.id), path

    def _carry(self, mark: Mark, spot: Spot) -> None:
        """Show a mark at the spot to which it is being dragged, with its passages."""
        self._sprites.place(mark, spot)
        passages = [
            (each, spot if each.start == mark.id else start, spot if each.end == mark.id else end)
            for each, start, end in self._lines.passages
        ]
        self._lines = self._lines._replace(passages=passages)

    def _dragged_to(self, mark: Mark, by: QPointF) -> Spot:
        return self.spot_at(point_in(self.sheet_on_screen, self.spots[mark]) + by)

    def _extend_line(self, point: QPointF) -> None:
        if (
            self._line
            and (point - point_in(self.sheet_on_screen, self._line[-1])).manhattanLength() >= _PEN_STEP
        ):
            self._line.append(self.spot_at(point))
            self.viewport().update()

    def _finish_line(self) -> None:
        line, self._line = self._line, []
        if len(line) > 1:
            self.drawn.emit(line)

    def _show_cursor(self, mark: Mark | None) -> None:
        shapes = Qt.CursorShape
        usual = shapes.CrossCursor if self._is_aiming else shapes.OpenHandCursor
        self.viewport().setCursor(shapes.PointingHandCursor if mark else usual)

    def _show_sprites(self) -> None:
        if self._shown:
            self._sprites.show(*self._shown, self._colours, self._inks)
            self._sprites_zoom = self.zoom

    def _sharpen(self) -> None:
        if self.is_at_rest and not (self._drag and self._drag.mark):
            if self.zoom != self._sprites_zoom or not self._sprites.lettered.contains(self.visible_area):
                self._show_sprites()
            self.ground.sharpen(self.visible_area, self.zoom * self.devicePixelRatioF(), self._colours)
        self.viewport().update()

"""A painted list under headings, whose rows have parts to point at."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.scroll import paint_cut_edges


class Grouped(Protocol):
    @property
    def group(self) -> str: ...

    @property
    def id(self) -> str:
        """A heading has none."""


T = TypeVar("T", bound=Grouped)


class _Model(ItemList[T]):
    @guarded(lambda: Qt.ItemFlag.NoItemFlags)
    def flags(self, index: Index) -> Qt.ItemFlag:
        is_item = index.isValid() and self.items[index.row()].id
        return super().flags(index) if is_item else Qt.ItemFlag.NoItemFlags


class _Painter(QStyledItemDelegate, Generic[T]):
    def __init__(self, view: "HeadedList[T]") -> None:
        super().__init__(view)
        self._view = view

    @guarded(QSize)
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.height_of(self._view.items[index.row()]))

    @guarded(lambda: None)
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect, theme = self._view, QRectF(option.rect), colours()
        item, is_pointed_at = view.items[index.row()], option.state & QStyle.StateFlag.State_MouseOver
        if not item.id:
            _paint_heading(painter, rect.adjusted(TIGHT, TIGHT, 0, 0), item.group)
            return
        is_last = not view.item_at(index.sibling(index.row() + 1, 0))
        if not is_last:
            painter.fillRect(rect.adjusted(TIGHT, rect.height() - 1, -TIGHT, 0), theme.hairline)
        pointed = view.part_at(rect, view.pointer) if is_pointed_at else None
        if pointed:
            paint_plate(painter, pointed, theme.hover, theme.hover)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_focus(painter, rect, theme)
        view.paint_item(painter, rect, item, pointed)


def _paint_heading(painter: QPainter, rect: QRectF, text: str) -> None:
    paint_line(painter, rect, text, Type.LABEL.font(), colours().muted)
    start = painter.fontMetrics().horizontalAdvance(text) + GAP
    line = QRectF(rect.left() + start, int(rect.center().y()), max(rect.width() - start, 0), 1)
    painter.fillRect(line, colours().hairline)


def _surface_under(widget: QWidget | None) -> QColor:
    """A list stands on the journal's page or on the ground, as the columns come and go."""
    while widget and widget.property("role") not in ("page", "ground"):
        widget = widget.parentWidget()
    return getattr(colours(), widget.property("role")) if widget else colours().sheet


class HeadedList(QListView, Generic[T]):
    def __init__(self, name: str, spoken: Callable[[T], str]) -> None:
        super().__init__()
        self.pointer = QPoint()
        self._model: _Model[T] = _Model(self, attrgetter("group", "id"), spoken)
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMouseTracking(True)

    def height_of(self, item: T) -> int:
        raise NotImplementedError

    def part_at(self, rect: QRectF, point: QPoint) -> QRectF:
        """The part of the row in `rect` that a click at `point` would use."""
        raise NotImplementedError

    def paint_item(self, painter: QPainter, rect: QRectF, item: T, pointed: QRectF | None) -> None:
        raise NotImplementedError

    @property
    def items(self) -> Sequence[T]:
        return self._model.items

    def item_at(self, index: Index) -> T | None:
        """Never a heading."""
        return item if index.isValid() and (item := self.items[index.row()]).id else None

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))
        if row <= 1:
            self.scrollToTop()  # The first heading stays in view.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        view = self.viewport()
        with QPainter(view) as painter:
            paint_cut_edges(painter, QRectF(view.rect()), self.verticalScrollBar(), _surface_under(self))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # Or the faded edges would scroll along.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer = event.position().toPoint()
        shapes, item = Qt.CursorShape, self.item_at(self.indexAt(self.pointer))
        self.viewport().setCursor(shapes.PointingHandCursor if item else shapes.ArrowCursor)
        self.viewport().update()

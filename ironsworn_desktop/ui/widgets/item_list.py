"""A long list, painted a line at a time."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import GAP, Type, colours
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS

T = TypeVar("T")


class Line(NamedTuple):
    title: str
    detail: str = ""
    tag: str = ""  # a word at the right
    emblem: str = ""

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.title, self.detail, self.tag)))


class _Painter(QStyledItemDelegate):
    def __init__(self, view: QListView, line_at: Callable[[int], Line]) -> None:
        super().__init__(view)
        self._line_at = line_at

    @guarded(QSize)
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 48 if self._line_at(index.row()).detail else 30)

    @guarded(lambda: None)
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, rect, theme, state = self._line_at(index.row()), QRectF(option.rect), colours(), option.state
        if state & QStyle.StateFlag.State_HasFocus:
            paint_plate(painter, rect, theme.raised, theme.accent, 2)
        elif state & QStyle.StateFlag.State_Selected:
            paint_plate(painter, rect, theme.raised, theme.line)
        elif state & QStyle.StateFlag.State_MouseOver:
            paint_plate(painter, rect, theme.hover, theme.hover)
        elif index.row() < index.model().rowCount() - 1:
            painter.fillRect(rect.adjusted(GAP, rect.height() - 1, -GAP, 0), theme.hairline)
        top = QRectF(rect.left() + GAP, rect.top() + 2, rect.width() - 2 * GAP, 26)
        if line.emblem:
            side = 28 if line.detail else 20
            place = QRectF(top.left(), rect.center().y() - side / 2, 28, side)
            paint_emblem(painter, place, line.emblem, theme.muted)
            top.setLeft(place.right() + GAP + 2)
        tag_width = QFontMetrics(Type.LABEL.font()).horizontalAdvance(line.tag) + GAP
        tag = QRectF(rect.right() - tag_width, top.top(), tag_width, top.height())
        paint_line(painter, tag, line.tag, Type.LABEL.font(), theme.muted)
        paint_line(painter, top.adjusted(0, 0, -tag_width, 0), line.title, Type.HEADING.font(), theme.ink)
        paint_line(painter, top.translated(0, 20), line.detail, Type.SMALL.font(), theme.muted)


class LineList(QListView, Generic[T]):
    chosen = Signal(object)  # by a click or by Enter

    def __init__(self, name: str, key: Callable[[T], Hashable], line: Callable[[T], Line]) -> None:
        super().__init__()
        self._model: ItemList[T] = ItemList(self, key, lambda item: line(item).spoken)
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self, lambda row: line(self._model.items[row])))
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._choose)

    @property
    def items(self) -> Sequence[T]:
        return self._model.items

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self._model.items[index.row()] if index.isValid() else None

    def show_items(self, items: Sequence[T]) -> None:
        self._model.show(items)
        if not self.currentIndex().isValid():
            self.select(0)

    def replace_items(self, items: Sequence[T]) -> None:
        self._model.replace(items)
        self.select(0)

    def select(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self._model.items[index.row()])

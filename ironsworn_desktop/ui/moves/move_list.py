"""Moves under their headings. A click makes one; "Read" beside it, or a right click, opens its text."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.content.oracles import plain_words
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.guard import guarded
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.paint.shapes import paint_focus, paint_plate, paint_text
from ironsworn_desktop.ui.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS

_HEADING_HEIGHT = 26
_MOVE_HEIGHT = 44
_READ_WIDTH = 60


class Item(NamedTuple):
    group: str
    name: str
    id: str = ""  # a heading has none
    trigger: str = ""


def _read_zone(rect: QRect) -> QRect:
    return rect.adjusted(rect.width() - _READ_WIDTH, 0, 0, 0)


def _write(painter: QPainter, box: QRect, text: str, face: Type, colour: QColor) -> None:
    painter.setFont(face.font())
    painter.setPen(colour)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)


class _Model(ItemList[Item]):
    @guarded(lambda: Qt.ItemFlag.NoItemFlags)
    def flags(self, index: Index) -> Qt.ItemFlag:
        is_move = index.isValid() and self.items[index.row()].id
        return super().flags(index) if is_move else Qt.ItemFlag.NoItemFlags


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "MoveList") -> None:
        super().__init__(view)
        self._view = view

    @guarded(QSize)
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _MOVE_HEIGHT if self._view.items[index.row()].id else _HEADING_HEIGHT)

    @guarded(lambda: None)
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, rect, theme = self._view.items[index.row()], option.rect, colours()
        if not item.id:
            box = rect.adjusted(TIGHT, TIGHT, 0, 0)
            _write(painter, box, item.name, Type.LABEL, theme.muted)
            box.setLeft(box.left() + painter.fontMetrics().horizontalAdvance(item.name) + GAP)
            painter.fillRect(box.left(), box.center().y(), box.width(), 1, theme.hairline)
            return
        read, make = _read_zone(rect), rect.adjusted(0, 0, -_READ_WIDTH, 0)
        if option.state & QStyle.StateFlag.State_MouseOver:
            pointed = read if read.contains(self._view.pointer) else make
            paint_plate(painter, QRectF(pointed), theme.hover, theme.hover)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_focus(painter, QRectF(rect), theme)
        _write(painter, make.adjusted(GAP, 1, 0, -19), item.name, Type.HEADING, theme.ink)
        _write(painter, make.adjusted(GAP, 23, -TIGHT, -3), item.trigger, Type.SMALL, theme.muted)
        paint_text(painter, QRectF(read), tr("Read ›"), Type.SMALL.font(), theme.accent)


class MoveList(QListView):
    made = Signal(str)
    opened = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.pointer = QPoint()
        self._model = _Model(self, attrgetter("group", "id"), lambda item: f"{item.name}. {item.trigger}")
        self.setAccessibleName(tr("Moves"))
        self.setAccessibleDescription(tr("Enter makes the move, Right opens its text"))
        self.setItemDelegate(_Painter(self))
        self.setModel(self._model)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMouseTracking(True)

    @property
    def items(self) -> Sequence[Item]:
        return self._model.items

    def show_groups(self, groups: Mapping[str, Sequence[MoveCard]]) -> None:
        items = []
        for group, cards in groups.items():
            items += [Item(group, group)] if cards else []
            items += [Item(group, card.name, card.id, plain_words(card.trigger)) for card in cards]
        self._model.show(items)

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))
        if row <= 1:
            self.scrollToTop()  # The first heading stays in view.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer = event.position().toPoint()
        shapes = Qt.CursorShape
        is_move = self._id_at(self.indexAt(self.pointer))
        self.viewport().setCursor(shapes.PointingHandCursor if is_move else shapes.ArrowCursor)
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(point := event.position().toPoint())
        if move_id := self._id_at(index):
            self.setCurrentIndex(index)
            is_left = event.button() == Qt.MouseButton.LeftButton
            makes = is_left and point.x() < _read_zone(self.visualRect(index)).left()
            (self.made if makes else self.opened).emit(move_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        move_id = self._id_at(self.currentIndex())
        if move_id and event.key() in ENTER_KEYS:
            self.made.emit(move_id)
        elif move_id and event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Space):
            self.opened.emit(move_id)
        else:
            super().keyPressEvent(event)

    def _id_at(self, index: QModelIndex) -> str:
        return self.items[index.row()].id if index.isValid() else ""

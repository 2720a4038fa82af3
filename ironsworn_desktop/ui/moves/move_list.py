"""Moves under their headings. A click makes one; "Read" beside it, or a right click, opens its text."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS
from ironsworn_desktop.ui.widgets.headed_list import HeadedList

_HEADING_HEIGHT = 26
_MOVE_HEIGHT = 44
_READ_WIDTH = 60


class Item(NamedTuple):
    group: str
    name: str
    id: str = ""  # a heading has none
    trigger: str = ""


def _make_zone(rect: QRectF) -> QRectF:
    return rect.adjusted(0, 0, -_READ_WIDTH, 0)


def _read_zone(rect: QRectF) -> QRectF:
    return rect.adjusted(rect.width() - _READ_WIDTH, 0, 0, 0)


class MoveList(HeadedList[Item]):
    made = Signal(str)
    opened = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Moves"), lambda item: f"{item.name}. {item.trigger}")
        self.setAccessibleDescription(tr("Enter makes the move, Right opens its text"))

    def show_groups(self, groups: Mapping[str, Sequence[MoveCard]]) -> None:
        items = []
        for group, cards in groups.items():
            items += [Item(group, group)] if cards else []
            items += [Item(group, card.name, card.id, plain_words(card.trigger)) for card in cards]
        self._model.show(items)

    def height_of(self, item: Item) -> int:
        return _MOVE_HEIGHT if item.id else _HEADING_HEIGHT

    def part_at(self, rect: QRectF, point: QPoint) -> QRectF:
        return _make_zone(rect) if point.x() < _read_zone(rect).left() else _read_zone(rect)

    def paint_item(self, painter: QPainter, rect: QRectF, item: Item, _pointed: QRectF | None) -> None:
        make, theme = _make_zone(rect), colours()
        paint_line(painter, make.adjusted(GAP, 1, 0, -19), item.name, Type.HEADING.font(), theme.ink)
        paint_line(painter, make.adjusted(GAP, 23, -TIGHT, -3), item.trigger, Type.SMALL.font(), theme.muted)
        paint_text(painter, _read_zone(rect), tr("Read ›"), Type.SMALL.font(), theme.accent)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(point := event.position().toPoint())
        if move := self.item_at(index):
            self.setCurrentIndex(index)
            is_left = event.button() == Qt.MouseButton.LeftButton
            makes = is_left and point.x() < _read_zone(QRectF(self.visualRect(index))).left()
            (self.made if makes else self.opened).emit(move.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        move = self.item_at(self.currentIndex())
        if move and event.key() in ENTER_KEYS:
            self.made.emit(move.id)
        elif move and event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Space):
            self.opened.emit(move.id)
        else:
            super().keyPressEvent(event)

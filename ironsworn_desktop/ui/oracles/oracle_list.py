"""Oracles under their headings. A click rolls one; the star marks a favourite; the arrow opens it."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from itertools import groupby
from math import cos, pi, sin
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPolygonF

from ironsworn_desktop.engine.oracles.actions import Listing, roll_table, set_favourite
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import group_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_line, stroke
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type, colours
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, set_tip
from ironsworn_desktop.ui.widgets.headed_list import HeadedList
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_STAR_WIDTH = 26
_ARROW_WIDTH = 28
_HEIGHT = 32
_WIDE = 300  # from here, names are larger
_SHORTEST_ANSWER = 48
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class Item(NamedTuple):
    group: str
    name: str
    id: str = ""  # a heading has none
    is_favourite: bool = False
    answer: str = ""  # its last
    size: int = 0  # how many tables it holds, if the item is a group to open


class _Zone(Enum):
    STAR = auto()
    ROLL = auto()
    OPEN = auto()


def _zones(rect: QRectF) -> dict[_Zone, QRectF]:
    return {
        _Zone.STAR: rect.adjusted(0, 0, _STAR_WIDTH - rect.width(), 0),
        _Zone.ROLL: rect.adjusted(_STAR_WIDTH, 0, -_ARROW_WIDTH, 0),
        _Zone.OPEN: rect.adjusted(rect.width() - _ARROW_WIDTH, 0, 0, 0),
    }


def _zone_at(rect: QRectF, point: QPoint) -> _Zone:
    return next((zone for zone, part in _zones(rect).items() if point.x() <= part.right()), _Zone.OPEN)


def _paint_star(painter: QPainter, rect: QRectF, colours: Colours, *, filled: bool) -> None:
    corners = (QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * (2.6 if n % 2 else 6) for n in range(10))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(colours.accent if filled else colours.line))
    painter.setBrush(colours.accent if filled else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(QPolygonF([rect.center() + corner for corner in corners]))


def _paint_at_right(painter: QPainter, room: QRectF, text: str, font: QFont, colour: QColor) -> None:
    if room.width() >= _SHORTEST_ANSWER:
        width = min(QFontMetrics(font).horizontalAdvance(text) + 2, room.width())
        paint_line(painter, room.adjusted(room.width() - width, 0, 0, 0), text, font, colour)


class StarButton(PaintedButton):
    def __init__(self) -> None:
        super().__init__(tr("Favourite"))
        set_tip(self, tr("Favourites stand first in the list"))
        self.setCheckable(True)
        self.setFixedSize(_STAR_WIDTH, _STAR_WIDTH)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        _paint_star(painter, rect, colours, filled=self.isChecked())


class OracleList(HeadedList[Item]):
    opened = Signal(str)
    group_opened = Signal(str)

    def __init__(self, controller: Controller, name: str) -> None:
        super().__init__(name, _accessible_text)
        self._controller = controller
        self._has_opened_group = False
        self.setUniformItemSizes(True)
        self.setAccessibleDescription(tr("Enter rolls, Right opens, Space marks a favourite"))

    def show_listings(
        self,
        listings: Sequence[Listing],
        answers: Mapping[str, str] | None = None,
        groups: Sequence[Item] = (),
    ) -> None:
        """`answers` has what each oracle said last, by its id. `groups` follow the listings."""
        answers = answers or {}
        favourites = self._controller.state.campaign.favourite_oracles
        oracles = (
            Item(
                each.group, each.name, each.id, each.id in favourites, answers.get(each.column or each.id, "")
            )
            for each in listings
        )
        items = []
        for heading, members in groupby((*oracles, *groups), attrgetter("group")):
            items += [Item(heading, heading), *members]
        self._model.show(items)

    def height_of(self, _item: Item) -> int:
        return _HEIGHT

    def part_at(self, rect: QRectF, point: QPoint) -> QRectF:
        item = self.item_at(self.indexAt(point))
        return rect if item and item.size else _zones(rect)[_zone_at(rect, point)]

    def paint_item(self, painter: QPainter, rect: QRectF, item: Item, pointed: QRectF | None) -> None:
        zones, theme = _zones(rect), colours()
        name, arrow = zones[_Zone.ROLL].adjusted(TIGHT, 0, 0, 0), zones[_Zone.OPEN]
        if item.size:
            paint_emblem(painter, zones[_Zone.STAR].adjusted(4, 0, -2, 0), group_emblem(item.id), theme.muted)
        else:
            _paint_star(painter, zones[_Zone.STAR], theme, filled=item.is_favourite)
        painter.setFont((Type.PROSE if rect.width() >= _WIDE else Type.ASIDE).font())
        painter.setPen(theme.ink)
        fitted = painter.fontMetrics().elidedText(item.name, Qt.TextElideMode.ElideMiddle, int(name.width()))
        painter.drawText(name, _LEFT, fitted)
        spare = name.adjusted(painter.fontMetrics().horizontalAdvance(fitted) + 2 * GAP, 0, -TIGHT, 0)
        tip = QPointF(arrow.right() - 11, arrow.center().y())
        painter.setPen(stroke(theme.accent if pointed else theme.line, 1.4))
        painter.drawPolyline([tip + QPointF(-4, -4), tip, tip + QPointF(-4, 4)])
        if item.size:
            _paint_at_right(painter, spare, str(item.size), Type.SMALL.font(), theme.muted)
        elif pointed == zones[_Zone.OPEN]:
            _paint_at_right(painter, spare, tr("Open"), Type.BUTTON.font(), theme.accent)
        elif item.answer:
            _paint_at_right(painter, spare, item.answer, Type.ASIDE.italic(), theme.muted)
        elif pointed == zones[_Zone.ROLL]:
            _paint_at_right(painter, spare, tr("Roll"), Type.BUTTON.font(), theme.accent)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self.item_at(self.indexAt(event.position().toPoint()))
        if item and event.button() == Qt.MouseButton.LeftButton:
            self._use(item, self._zone_of(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A quick second click rolls again. It is dropped where the first has changed the list."""
        if self._zone_of(event) is _Zone.ROLL and not self._has_opened_group:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, _Zone] = {Qt.Key.Key_Space: _Zone.STAR, Qt.Key.Key_Right: _Zone.OPEN}
        zone = _Zone.ROLL if event.key() in ENTER_KEYS else keys.get(event.key())
        if zone and (item := self.item_at(self.currentIndex())):
            self._use(item, zone)
        else:
            super().keyPressEvent(event)

    def _zone_of(self, event: QMouseEvent) -> _Zone:
        point = event.position().toPoint()
        return _zone_at(QRectF(self.visualRect(self.indexAt(point))), point)

    def _use(self, item: Item, zone: _Zone) -> None:
        self._has_opened_group = bool(item.size)
        match zone:
            case _ if item.size:
                self.group_opened.emit(item.name)
            case _Zone.STAR:
                self._toggle_favourite(item)
            case _Zone.ROLL:
                self._controller.perform(roll_table, item.id)
            case _Zone.OPEN:
                self.opened.emit(item.id)

    def _toggle_favourite(self, item: Item) -> None:
        """The favourites above grow or shrink. Where they are out of view, the rows below stay put."""
        bar, count = self.verticalScrollBar(), len(self.items)
        scrolled = bar.value()
        self._controller.perform(set_favourite, item.id, favourite=not item.is_favourite)
        if scrolled:
            self.doItemsLayout()
            bar.setValue(scrolled + (len(self.items) - count) * _HEIGHT)


def _accessible_text(item: Item) -> str:
    if item.size:
        return trn("{name}, {n} table", "{name}, {n} tables", item.size, name=item.name)
    name = tr("{name}, favourite", name=item.name) if item.is_favourite else item.name
    return tr("{name}, last: {answer}", name=name, answer=item.answer) if item.answer else name

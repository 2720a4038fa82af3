"""Oracles under their headings. A click rolls one; the star keeps it at hand; the arrow opens it."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ironsworn_desktop.engine.oracles.actions import Listing, roll_table, set_favourite
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.guard import guarded
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.oracles.star import STAR_WIDTH, paint_star
from ironsworn_desktop.ui.paint.shapes import paint_focus, paint_plate, paint_text, stroke
from ironsworn_desktop.ui.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS

_HEIGHT = 28
_WIDE = 320  # from here, there is room to say in words what a click does
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class Item(NamedTuple):
    group: str
    name: str
    id: str = ""  # a heading has none
    is_favourite: bool = False


class _Zone(Enum):
    STAR = auto()
    ROLL = auto()
    OPEN = auto()


def _zones(rect: QRectF) -> dict[_Zone, QRectF]:
    open_width = 64 if rect.width() >= _WIDE else 24
    return {
        _Zone.STAR: rect.adjusted(0, 0, STAR_WIDTH - rect.width(), 0),
        _Zone.ROLL: rect.adjusted(STAR_WIDTH, 0, -open_width, 0),
        _Zone.OPEN: rect.adjusted(rect.width() - open_width, 0, 0, 0),
    }


class _Model(ItemList[Item]):
    @guarded(lambda: Qt.ItemFlag.NoItemFlags)
    def flags(self, index: Index) -> Qt.ItemFlag:
        return (
            super().flags(index)
            if index.isValid() and self.items[index.row()].id
            else Qt.ItemFlag.NoItemFlags
        )


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "OracleList") -> None:
        super().__init__(view)
        self._view = view

    @guarded(QSize)
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _HEIGHT)

    @guarded(lambda: None)
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, rect, theme = self._view.items[index.row()], QRectF(option.rect), colours()
        if not item.id:
            self._paint_heading(painter, rect.adjusted(TIGHT, TIGHT, 0, 0), item.name)
            return
        zones = _zones(rect)
        pointed = self._view.pointed if option.state & QStyle.StateFlag.State_MouseOver else None
        if pointed:
            paint_plate(painter, zones[pointed], theme.hover, theme.hover)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_focus(painter, rect, theme)
        paint_star(painter, zones[_Zone.STAR], theme, lit=item.is_favourite)
        name, arrow = zones[_Zone.ROLL].adjusted(TIGHT, 0, 0, 0), zones[_Zone.OPEN]
        is_wide = rect.width() >= _WIDE
        painter.setFont((Type.PROSE if is_wide else Type.ASIDE).font())
        painter.setPen(theme.ink)
        fitted = painter.fontMetrics().elidedText(item.name, Qt.TextElideMode.ElideMiddle, int(name.width()))
        painter.drawText(name, _LEFT, fitted)
        if is_wide:
            paint_text(painter, arrow.adjusted(0, 0, -12, 0), tr("Open"), Type.SMALL.font(), theme.muted)
        tip = QPointF(arrow.right() - 10, arrow.center().y())
        painter.setPen(stroke(theme.muted, 1.5))
        painter.drawPolyline([tip + QPointF(-4, -4), tip, tip + QPointF(-4, 4)])
        spare = name.width() - QFontMetrics(Type.PROSE.font()).horizontalAdvance(fitted)
        if pointed is _Zone.ROLL and spare > 48:
            paint_text(
                painter,
                name.adjusted(name.width() - 44, 0, 0, 0),
                tr("Roll"),
                Type.BUTTON.font(),
                theme.accent,
            )

    def _paint_heading(self, painter: QPainter, rect: QRectF, text: str) -> None:
        painter.setFont(Type.LABEL.font())
        painter.setPen(colours().muted)
        painter.drawText(rect, _LEFT, text)
        start = painter.fontMetrics().horizontalAdvance(text) + GAP
        line = QRectF(rect.left() + start, int(rect.center().y()), max(rect.width() - start, 0), 1)
        painter.fillRect(line, colours().hairline)


class OracleList(QListView):
    opened = Signal(str)

    def __init__(self, controller: Controller, name: str) -> None:
        super().__init__()
        self._controller = controller
        self._model = _Model(self, attrgetter("group", "id"), _spoken)
        self.pointed: _Zone | None = None
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleDescription(tr("Enter rolls, Right opens, Space marks a favourite"))

    @property
    def items(self) -> Sequence[Item]:
        return self._model.items

    def show_listings(self, listings: Sequence[Listing]) -> None:
        favourites = self._controller.state.campaign.favourite_oracles
        items = []
        for group, members in groupby(listings, attrgetter("group")):
            items.append(Item(group, group))
            items += [Item(group, each.name, each.id, each.id in favourites) for each in members]
        self._model.show(items)

    def go_to_first(self) -> None:
        self.setCurrentIndex(self._model.index(1))
        self.scrollToTop()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed = self._zone_at(event.position().toPoint())
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if self.pointed else Qt.CursorShape.ArrowCursor
        )
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (zone := self._zone_at(point)):
            self._use(self.items[self.indexAt(point).row()], zone)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A quick second click rolls again. On a star it is dropped, since the first has moved the list."""
        if self._zone_at(event.position().toPoint()) is _Zone.ROLL:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, _Zone] = {Qt.Key.Key_Space: _Zone.STAR, Qt.Key.Key_Right: _Zone.OPEN}
        zone = _Zone.ROLL if event.key() in ENTER_KEYS else keys.get(event.key())
        if zone and self.currentIndex().isValid():
            self._use(self.items[self.currentIndex().row()], zone)
        else:
            super().keyPressEvent(event)

    def _zone_at(self, point: QPoint) -> _Zone | None:
        index = self.indexAt(point)
        if not index.isValid() or not self.items[index.row()].id:
            return None
        zones = _zones(QRectF(self.visualRect(index)))
        return next((zone for zone, rect in zones.items() if rect.contains(point)), None)

    def _use(self, item: Item, zone: _Zone) -> None:
        if not item.id:
            return
        match zone:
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


def _spoken(item: Item) -> str:
    return tr("{name}, favourite", name=item.name) if item.is_favourite else item.name

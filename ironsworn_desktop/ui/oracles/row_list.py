"""A table's rows, with those just rolled picked out."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.qt.guard import guarded

_FACES_WIDTH = 62
_PAD = 2
_WRAPPED = Qt.TextFlag.TextWordWrap


class Line(NamedTuple):
    place: int
    faces: str  # empty for the table's summary
    text: str
    is_rolled: bool = False
    is_muted: bool = False


def _lines(table: Table, rolled: Collection[int]) -> Iterator[Line]:
    if table.summary:
        yield Line(-1, "", table.summary, is_muted=True)
    first = min((row.faces.start for row in table.rows if row.faces), default=table.dice.faces.start)
    if left_over := range(table.dice.faces.start, first):
        yield Line(-2, span(left_over), tr("Roll again"), is_muted=True)
    for place, row in enumerate(table.rows):
        is_rolled = any(face in row.faces for face in rolled)
        yield Line(place, span(row.faces) or "–", DOT.join(filter(None, row.cells)), is_rolled)
    last = max((row.faces.stop for row in table.rows), default=table.dice.faces.start)
    if left_over := range(last, table.dice.faces.stop):
        yield Line(len(table.rows), span(left_over), tr("Roll again"), is_muted=True)


def _accessible_text(line: Line) -> str:
    text = f"{line.faces} {line.text}".strip()
    return tr("{row}, rolled", row=text) if line.is_rolled else text


def _text_box(line: Line, rect: QRect) -> QRect:
    return rect.adjusted(_FACES_WIDTH if line.faces else TIGHT, _PAD, -TIGHT, -_PAD)


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view
        self._font = Type.ASIDE.font()

    @guarded(QSize)
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._view.lines[index.row()]
        box = _text_box(line, QRect(0, 0, self._view.viewport().width(), 0))
        height = QFontMetrics(self._font).boundingRect(box, _WRAPPED, line.text).height()
        return QSize(0, height + 2 * _PAD + (0 if line.faces else GAP))

    @guarded(lambda: None)
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, rect, theme = self._view.lines[index.row()], QRectF(option.rect), colours()
        if line.is_rolled:
            paint_plate(painter, rect, theme.accent, theme.accent)
        elif line.place % 2 == 0:
            paint_plate(painter, rect, theme.sheet, theme.sheet)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_focus(painter, rect, theme)
        faces = QRectF(rect.left(), rect.top() + _PAD, _FACES_WIDTH, QFontMetrics(self._font).height())
        paint_text(
            painter, faces, line.faces, Type.NUMBER.font(15), theme.sheet if line.is_rolled else theme.muted
        )
        painter.setFont(self._font)
        painter.setPen(theme.sheet if line.is_rolled else theme.muted if line.is_muted else theme.ink)
        painter.drawText(_text_box(line, option.rect), _WRAPPED, line.text)


class RowList(QListView):
    def __init__(self) -> None:
        super().__init__()
        self._model: ItemList[Line] = ItemList(self, lambda line: line.place, _accessible_text)
        self.setAccessibleName(tr("Rows"))
        self.setModel(self._model)
        self.setItemDelegate(_RowDelegate(self))
        self.setWordWrap(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width by which the rows were measured.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    @property
    def lines(self) -> Sequence[Line]:
        return self._model.items

    def show_table(self, table: Table, rolled: Sequence[int]) -> None:
        """The row of the last face in `rolled` comes into view."""
        self._model.show(list(_lines(table, rolled)))
        row = table.row_for(rolled[-1]) if rolled else None
        above = sum(line.place < 0 for line in self.lines)
        index = self._model.index(table.rows.index(row) + above if row else 0)
        self.setCurrentIndex(index)
        self._centre()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A move card that opens takes room away, and should not take the rolled row with it."""
        super().resizeEvent(event)
        if any(line.is_rolled for line in self.lines):
            self._centre()

    def _centre(self) -> None:
        self.doItemsLayout()
        hints, index = QListView.ScrollHint, self.currentIndex()
        fits = self.visualRect(index).height() <= self.viewport().height()
        self.scrollTo(index, hints.PositionAtCenter if fits else hints.PositionAtTop)

"""One oracle, opened: a table's rows, or the tables of a combined roll."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.content.datasworn import name_in
from ironsworn_desktop.content.oracles import Row, Table
from ironsworn_desktop.engine.oracles.actions import Listing, find, roll_table, set_favourite
from ironsworn_desktop.engine.oracles.book import Combination, OracleBook
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.engine.oracles.resolver import tables_in
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.oracles.oracle_list import OracleList, StarButton
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, set_tip
from ironsworn_desktop.ui.widgets.segments import Segments

_FACES_WIDTH = 62
_PAD = 2
_WRAPPED = Qt.TextFlag.TextWordWrap


class Line(NamedTuple):
    place: int
    faces: str  # empty for the table's summary
    text: str
    is_rolled: bool = False
    is_muted: bool = False


def _rows_of(table: Table) -> Sequence[Row]:
    """A list with columns has rows that belong only to the other columns."""
    is_column = bool(table.collections) and table.collections[-1].has_columns
    return [each for each in table.rows if each.faces] if is_column else table.rows


def _lines(table: Table, rolled: Collection[int]) -> Iterator[Line]:
    if table.summary:
        yield Line(-1, "", table.summary, is_muted=True)
    first = min((row.faces.start for row in table.rows if row.faces), default=table.dice.faces.start)
    if left_over := range(table.dice.faces.start, first):
        yield Line(-2, span(left_over), tr("Roll again"), is_muted=True)
    for place, each in enumerate(_rows_of(table)):
        is_rolled = any(face in each.faces for face in rolled)
        yield Line(place, span(each.faces) or "–", DOT.join(filter(None, each.cells)), is_rolled)
    last = max((row.faces.stop for row in table.rows), default=table.dice.faces.start)
    if left_over := range(last, table.dice.faces.stop):
        yield Line(len(table.rows), span(left_over), tr("Roll again"), is_muted=True)


def _related(book: OracleBook, table: Table) -> dict[str, str]:
    """By id: the other columns of the table's list, and its cursed version or the table that it curses."""
    if not book.places:
        return {}
    cursing = [each for each in book.tables.values() if each.cursed_by == table.id]
    plain = cursing[0] if len(cursing) == 1 else table
    columns = book.columns.get(plain.collections[-1].id, {}) if plain.collections else {}
    related = {key: name_in(key) for key in columns.values()}
    if plain.cursed_by in book.tables:
        related = (related or {plain.id: tr("Usual")}) | {plain.cursed_by: tr("Cursed")}
    return related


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
        index = self._model.index(_rows_of(table).index(row) + above if row else 0)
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


class TableView(QWidget):
    closed = Signal()
    opened = Signal(str)
    edit_wanted = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.table_id = ""
        back = Button("‹", self.closed.emit, "quiet", Type.NUMBER, name=tr("All tables"))
        back.setFixedWidth(24)
        set_tip(back, tr("Back to all tables (Esc)"))
        self._name = label("", Type.HEADING, wrap=True)
        self._name.setMinimumWidth(1)
        self._star = StarButton()
        self._star.clicked.connect(lambda on: controller.perform(set_favourite, self.table_id, favourite=on))
        self._edit = Button(tr("Edit"), lambda: self.edit_wanted.emit(self.table_id), "link")
        self._roll = Button("", lambda: controller.perform(roll_table, self.table_id), "primary")
        self._roll.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.rows = RowList()
        self.parts = OracleList(controller, tr("Tables in this roll"))
        self._is_narrow = self._has_related = False
        self._oracle: Table | Combination | None = None
        heading = row(back, self._name, self._star, self._edit, self._roll, gap=TIGHT, grow=self._name)
        self._related = Segments(tr("Table:"), titled=False)
        self._related.chosen.connect(self.opened)
        self.setLayout(column(heading, self._related, self.rows, self.parts, gap=TIGHT, grow=self.rows))
        self.setFocusProxy(self._roll)

    def show_oracle(self, table_id: str, answer: Answer | None) -> None:
        """Raises a `PlainError` if there is no such oracle, or it is a list that cannot be rolled."""
        scene = self._controller.game.scene()
        self._oracle = oracle = find(scene, table_id)
        self.table_id = table_id
        self._star.setChecked(table_id in scene.campaign.favourite_oracles)
        self._edit.setVisible(table_id in scene.all(OwnTable))
        self.rows.setVisible(isinstance(oracle, Table))
        self.parts.setVisible(isinstance(oracle, Combination))
        self._show_heading()
        related = _related(scene.ruleset.oracles(), oracle) if isinstance(oracle, Table) else {}
        self._related.show_options(related, oracle.id)
        self._has_related = bool(related)
        self._related.setVisible(self._has_related and not self._is_narrow)
        if isinstance(oracle, Table):
            draws = answer.draws if answer else ()
            self.rows.show_table(oracle, [draw.face for draw in draws if draw.table == oracle.id])
        else:
            ids = dict.fromkeys(each for part in oracle.parts.values() for each in tables_in(part))
            tables = [find(scene, each) for each in ids]
            self.parts.show_listings([Listing(each.id, each.name, tr("Rolled together")) for each in tables])

    def set_narrow(self, *, narrow: bool) -> None:
        self._is_narrow = narrow
        self._name.setFont((Type.BUTTON if narrow else Type.HEADING).font())
        self._star.setHidden(narrow)
        self._related.setVisible(self._has_related and not narrow)
        self._show_heading()

    def _show_heading(self) -> None:
        if oracle := self._oracle:
            self._name.setText(shortened(oracle.name, 24 if self._is_narrow else 60))
            set_tip(self._name, oracle.name)
            dice = oracle.dice if isinstance(oracle, Table) and not self._is_narrow else None
            self._roll.set_text(tr("Roll {dice}", dice=dice) if dice else tr("Roll"))

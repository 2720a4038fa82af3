"""A view that gives each row of a short list a real widget."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QAbstractButton, QWidget

from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.qt.tab_order import tab_stops
from ironsworn_desktop.ui.widgets.basic import CloseButton, column, discard

T = TypeVar("T")


class Row(QWidget, Generic[T]):
    def show_item(self, item: T) -> None:
        raise NotImplementedError


class RowsView(QWidget, Generic[T]):
    """Qt's item views hide their editors from screen readers; these rows are ordinary children."""

    def __init__(self, model: ItemList[T], make_row: Callable[[T], Row[T]], gap: int) -> None:
        super().__init__()
        self._model, self._make_row = model, make_row
        self._column = column(gap=gap)
        self.setLayout(self._column)
        self.rows: list[Row[T]] = []
        model.rowsInserted.connect(self._insert)
        model.rowsRemoved.connect(self._remove)
        model.rowsMoved.connect(self._move)
        model.dataChanged.connect(self._update)

    def _insert(self, _parent: QModelIndex, place: int) -> None:
        item = self._model.items[place]
        row = self._make_row(item)
        row.show_item(item)
        self.rows.insert(place, row)
        self._column.insertWidget(place, row)
        if self.isVisible():  # Or it would be styled and laid out now, and again with the window.
            row.show()

    def _remove(self, _parent: QModelIndex, place: int) -> None:
        row = self.rows.pop(place)
        if (focused := self.window().focusWidget()) and row.isAncestorOf(focused):
            self._pass_focus(focused, row, self.rows[place : place + 1] or self.rows[-1:])
        discard(row)

    def _pass_focus(self, focused: QWidget, row: Row[T], neighbours: list[Row[T]]) -> None:
        """To the same button of the next row. Never to a field or a cross, which stray keys would act on."""
        if focused is row or isinstance(focused, CloseButton):
            self.setFocus()
            return
        if not isinstance(focused, QAbstractButton):
            focused.clearFocus()
            return
        for neighbour in neighbours:
            for old, new in zip(tab_stops(row), tab_stops(neighbour), strict=False):
                if old is focused and not isinstance(new, CloseButton):
                    new.setFocus()

    def _move(self, _parent: QModelIndex, source: int, _end: int, _to: QModelIndex, place: int) -> None:
        row = self.rows.pop(source)
        self.rows.insert(place, row)
        self._column.removeWidget(row)
        self._column.insertWidget(place, row)

    def _update(self, index: QModelIndex) -> None:
        self.rows[index.row()].show_item(self._model.items[index.row()])

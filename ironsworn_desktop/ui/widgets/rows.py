"""A view that gives each row of a short list a real widget."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.widgets.basic import column, discard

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

    def show_again(self) -> None:
        for row, item in zip(self.rows, self._model.items, strict=True):
            row.show_item(item)

    def _insert(self, _parent: QModelIndex, place: int) -> None:
        item = self._model.items[place]
        row = self._make_row(item)
        row.show_item(item)
        self.rows.insert(place, row)
        self._column.insertWidget(place, row)
        row.show()

    def _remove(self, _parent: QModelIndex, place: int) -> None:
        discard(self.rows.pop(place))

    def _move(self, _parent: QModelIndex, source: int, _end: int, _to: QModelIndex, place: int) -> None:
        row = self.rows.pop(source)
        self.rows.insert(place, row)
        self._column.removeWidget(row)
        self._column.insertWidget(place, row)

    def _update(self, index: QModelIndex) -> None:
        self.rows[index.row()].show_item(self._model.items[index.row()])

"""A list model that follows the campaign, and reports only the rows that changed."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.qt.guard import guarded, no_data

T = TypeVar("T")


class ItemList(QAbstractListModel, Generic[T]):
    """`key` tells which item is which from one `show` to the next; `text` is how it is read aloud."""

    def __init__(self, parent: QObject, key: Callable[[T], Hashable], text: Callable[[T], str]) -> None:
        super().__init__(parent)
        self._key, self._text = key, text
        self.items: list[T] = []

    @guarded(int)
    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.items)

    @guarded(no_data)
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        is_text = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self._text(self.items[index.row()]) if is_text else None

    def replace(self, items: Sequence[T]) -> None:
        """Quicker than `show` when many rows change, but views lose their place."""
        self.beginResetModel()
        self.items = list(items)
        self.endResetModel()

    def show(self, items: Sequence[T]) -> None:
        top, wanted = QModelIndex(), {self._key(item) for item in items}
        for row in reversed(range(len(self.items))):
            if self._key(self.items[row]) not in wanted:
                self.beginRemoveRows(top, row, row)
                del self.items[row]
                self.endRemoveRows()
        present = {self._key(item) for item in self.items}
        for row, item in enumerate(items):
            if self._key(item) not in present:
                self.beginInsertRows(top, row, row)
                self.items.insert(row, item)
                self.endInsertRows()
                continue
            if self._key(self.items[row]) != self._key(item):
                source = [self._key(each) for each in self.items].index(self._key(item))
                self.beginMoveRows(top, source, source, top, row)
                self.items.insert(row, self.items.pop(source))
                self.endMoveRows()
            if self.items[row] != item:
                self.items[row] = item
                self.dataChanged.emit(self.index(row), self.index(row))

"""A layout that wraps, like words on a line."""

from itertools import groupby

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from ironsworn_desktop.ui.look.theme import TIGHT
from ironsworn_desktop.ui.qt.guard import guarded


class Flow(QLayout):
    def __init__(self, *widgets: QWidget, gap: int = TIGHT, justified: bool = False) -> None:
        """In a `justified` flow, the items of each line share its spare width."""
        super().__init__()
        self._is_justified = justified
        self._items: list[QLayoutItem] = []
        self.setSpacing(gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    @guarded(int)
    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, max((item.sizeHint().height() for item in self._items), default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        items = [item for item in self._items if not item.isEmpty()]
        height = max((item.sizeHint().height() for item in items), default=0)
        places, corner = [], QPoint()
        for item in items:
            size = QSize(min(item.sizeHint().width(), width), height)
            if corner.x() and corner.x() + size.width() > width:
                corner = QPoint(0, corner.y() + height + self.spacing())
            places.append((item, QRect(corner, size)))
            corner = corner + QPoint(size.width() + self.spacing(), 0)
        if self._is_justified:
            for _, line in groupby((place for _, place in places), QRect.top):
                _justify(list(line), width)
        return places


def _justify(line: list[QRect], width: int) -> None:
    spare = width - line[-1].right() - 1
    for index, place in enumerate(line):
        place.adjust(spare * index // len(line), 0, spare * (index + 1) // len(line), 0)

"""Menu items for a list that the player can make long: past a screenful, a filter over a scrolling list."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget, QWidgetAction

from ironsworn_desktop.campaign.text.links import name_key
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, add_item, column, label
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.text import LineField

MOST_ITEMS = 20
_LONGEST_ITEM = 60  # letters
_SIZE = 400, 350
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, *ENTER_KEYS)


class Item(NamedTuple):
    text: str
    chosen: Callable[[], object]
    checked: bool | None = None


def add_items(menu: QMenu, items: Iterable[Item]) -> None:
    listed = list(items)
    if len(listed) <= MOST_ITEMS:
        for text, chosen, checked in listed:
            add_item(menu, shortened(text, _LONGEST_ITEM), chosen, checked=checked)
    else:
        action = QWidgetAction(menu)
        action.setDefaultWidget(FilteredItems(listed))
        menu.addAction(action)


class FilteredItems(QWidget):
    """The keys stay in the filter, from which the arrows and Enter work the list."""

    def __init__(self, items: Sequence[Item]) -> None:
        super().__init__()
        self._items, self._keys = items, [name_key(item.text) for item in items]
        self.list = LineList[int](tr("Choices"), int, self._line)
        self.list.setUniformItemSizes(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.chosen.connect(self._choose)
        self._filter = _Filter(self.list, tr("Filter all {n}", n=len(items)))
        self._filter.textChanged.connect(self._show)
        self._nothing = label(tr("Nothing matches."), Type.ASIDE, "muted", centred=True)
        self.setLayout(column(self._filter, self._nothing, self.list, gap=TIGHT, margins=(TIGHT,) * 4))
        self.setFixedSize(*_SIZE)
        self.setFocusProxy(self._filter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._show("")
        self.list.select(next((place for place, item in enumerate(items) if item.checked), 0))

    def showEvent(self, event: QShowEvent) -> None:
        self._filter.setFocus()
        self.list.scrollTo(self.list.currentIndex())

    def _line(self, place: int) -> Line:
        item = self._items[place]
        return Line(" ".join(item.text.split()), tag=tr("Chosen") if item.checked else "")

    def _show(self, typed: str) -> None:
        words = name_key(typed).split()
        places = [place for place, key in enumerate(self._keys) if all(word in key for word in words)]
        self.list.replace_items(places)
        self._nothing.setHidden(bool(places))

    def _choose(self, place: int) -> None:
        chosen = self._items[place].chosen
        while isinstance(menu := QApplication.activePopupWidget(), QMenu):
            menu.close()
        chosen()


class _Filter(LineField):
    def __init__(self, results: QWidget, name: str) -> None:
        super().__init__(name)
        self._results = results

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            QApplication.sendEvent(self._results, event)
        else:
            super().keyPressEvent(event)

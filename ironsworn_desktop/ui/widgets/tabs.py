"""Tabs whose pages are built when they are first shown."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QStackedWidget, QTabBar, QWidget

from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.widgets.basic import column, rule


class _Bar(QTabBar):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Tabs(QWidget):
    opened = Signal()

    def __init__(self, name: str, pages: Mapping[str, tuple[str, Callable[[], QWidget]]]) -> None:
        """`pages` maps a key to the tab's title and a way to build its page."""
        super().__init__()
        self._pages = pages
        self._built: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.bar = _Bar(expanding=False, usesScrollButtons=False)
        self.bar.setAccessibleName(name)
        self.bar.setFont(Type.TAB.font())
        self.bar.setCursor(Qt.CursorShape.PointingHandCursor)
        self.titles = [title for title, _ in pages.values()]
        for title in self.titles:
            self.bar.addTab(title.upper())
        self.bar.currentChanged.connect(lambda index: self.open(list(pages)[index]))
        self.setLayout(column(self.bar, rule(), GAP, self._stack, gap=0))
        self.open(next(iter(pages)))

    def __contains__(self, key: str) -> bool:
        return key in self._pages

    @property
    def current(self) -> str:
        return list(self._pages)[self.bar.currentIndex()]

    def open(self, key: str) -> QWidget:
        if key not in self._built:
            self._built[key] = self._pages[key][1]()
            self._stack.addWidget(self._built[key])
        had_focus = self.focusWidget()
        self._stack.setCurrentWidget(self._built[key])
        handed = self.focusWidget()
        if handed is not had_focus and isinstance(handed, QAbstractButton):
            self.bar.setFocus()  # Qt has picked the page's first or last-used button, whatever that does.
        self.bar.setCurrentIndex(list(self._pages).index(key))
        self.opened.emit()
        return self._built[key]

"""Tabs whose pages are built when they are first shown."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QStackedWidget, QTabBar, QWidget

from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.widgets.basic import column

Frame = Callable[[QWidget], QWidget]


class _Bar(QTabBar):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Tabs(QWidget):
    opened = Signal()

    def __init__(
        self, name: str, pages: Mapping[str, tuple[str, Callable[[], QWidget]]], frame: Frame | None = None
    ) -> None:
        """`pages` maps a key to the tab's title and a way to build its page. `frame` wraps the pages."""
        super().__init__()
        self._pages: dict[str, tuple[str, Callable[[], QWidget]]] = {}
        self._built: dict[str, QWidget] = {}
        self.stack = QStackedWidget()
        self.stack.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.bar = _Bar(expanding=False, usesScrollButtons=False)
        self.bar.setAccessibleName(name)
        self.bar.setFont(Type.TAB.font())
        self.bar.setCursor(Qt.CursorShape.PointingHandCursor)
        for key, (title, build) in pages.items():
            self.add(key, title, build)
        self.bar.currentChanged.connect(lambda: self.open(self.current))
        self.setLayout(column(self.bar, frame(self.stack) if frame else self.stack, gap=GAP))
        if pages:
            self.open(self.current)

    def __contains__(self, key: str) -> bool:
        return key in self._pages

    @property
    def titles(self) -> list[str]:
        return [title for title, _ in self._pages.values()]

    @property
    def current(self) -> str:
        """The key of the open tab, or nothing while there are no tabs."""
        return list(self._pages)[self.bar.currentIndex()] if self._pages else ""

    def open(self, key: str) -> QWidget:
        if key not in self._built:
            self._built[key] = self._pages[key][1]()
            self.stack.addWidget(self._built[key])
        had_focus = self.focusWidget()
        self.stack.setCurrentWidget(self._built[key])
        handed = self.focusWidget()
        if handed is not had_focus and isinstance(handed, QAbstractButton):
            self.bar.setFocus()  # Qt has picked the page's first or last-used button, whatever that does.
        self.bar.setCurrentIndex(list(self._pages).index(key))
        self.opened.emit()
        return self._built[key]

    def add(self, key: str, title: str, build: Callable[[], QWidget], built: QWidget | None = None) -> None:
        self._pages[key] = title, build
        with QSignalBlocker(self.bar):
            self.bar.addTab(title.upper())
        if built:
            self._built[key] = built
            self.stack.addWidget(built)

    def hand_over(self, keys: Iterable[str], to: "Tabs") -> None:
        """Move tabs, with their pages as they stand, to the end of another row. Open one in each row next."""
        for key in keys:
            with QSignalBlocker(self.bar):
                self.bar.removeTab(list(self._pages).index(key))
            if built := self._built.pop(key, None):
                self.stack.removeWidget(built)
            to.add(key, *self._pages.pop(key), built)

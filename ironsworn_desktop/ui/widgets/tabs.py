"""Tabs whose pages are built when they are first shown."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QStackedWidget, QTabBar, QWidget

from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.widgets.basic import column
from ironsworn_desktop.ui.widgets.text import InlineField

Frame = Callable[[QWidget], QWidget]


class _Bar(QTabBar):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TabRow(QWidget):
    """A bar of tabs, by key. A subclass lays it out and shows the pages."""

    opened = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._titles: dict[str, str] = {}
        self.bar = _Bar(expanding=False, usesScrollButtons=False)
        self.bar.setAccessibleName(name)
        self.bar.setFont(Type.TAB.font())
        self.bar.setCursor(Qt.CursorShape.PointingHandCursor)
        self.bar.currentChanged.connect(lambda: self.open(self.current))

    def __contains__(self, key: str) -> bool:
        return key in self._titles

    @property
    def titles(self) -> Mapping[str, str]:
        return self._titles

    @property
    def current(self) -> str:
        """The key of the open tab, or nothing while there are no tabs."""
        return list(self._titles)[self.bar.currentIndex()] if self._titles else ""

    @property
    def entrance(self) -> QWidget:
        """The widget that takes the focus when the keyboard arrives from elsewhere."""
        return self.bar

    def open(self, key: str) -> QWidget:
        raise NotImplementedError

    def _add_tab(self, key: str, title: str) -> None:
        self._titles[key] = title
        with QSignalBlocker(self.bar):
            self.bar.addTab(title.upper())


class Tabs(TabRow):
    def __init__(
        self, name: str, pages: Mapping[str, tuple[str, Callable[[], QWidget]]], frame: Frame | None = None
    ) -> None:
        """`pages` maps a key to the tab's title and a way to build its page. `frame` wraps the pages."""
        super().__init__(name)
        self._builders: dict[str, Callable[[], QWidget]] = {}
        self._built: dict[str, QWidget] = {}
        self.stack = QStackedWidget()
        self.stack.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        for key, (title, build) in pages.items():
            self.add(key, title, build)
        self.setLayout(column(self.bar, frame(self.stack) if frame else self.stack, gap=GAP))
        if pages:
            self.open(self.current)

    def open(self, key: str) -> QWidget:
        if key not in self._built:
            self._built[key] = self._builders[key]()
            self.stack.addWidget(self._built[key])
        page, had_focus = self._built[key], self.focusWidget()
        self.stack.setCurrentWidget(page)
        handed = self.focusWidget()
        if handed is not had_focus and isinstance(handed, QAbstractButton | InlineField):
            self.bar.setFocus()  # Qt has picked a button or a name, which a stray key would press or change.
        self.bar.setCurrentIndex(list(self._titles).index(key))
        self.opened.emit()  # This may hand the page over to another row.
        return page

    def add(self, key: str, title: str, build: Callable[[], QWidget], built: QWidget | None = None) -> None:
        self._builders[key] = build
        self._add_tab(key, title)
        if built:
            self._built[key] = built
            self.stack.addWidget(built)

    def hand_over(self, keys: Iterable[str], to: "Tabs") -> None:
        """Move tabs, with their pages as they stand, to the end of another row. Open one in each row next."""
        for key in keys:
            with QSignalBlocker(self.bar):
                self.bar.removeTab(list(self._titles).index(key))
            if built := self._built.pop(key, None):
                self.stack.removeWidget(built)
            to.add(key, self._titles.pop(key), self._builders.pop(key), built)

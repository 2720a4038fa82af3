"""The dark strip across the top of the window: the menus, and beside them the open campaign's bar."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenuBar, QSizePolicy, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, TIGHT
from ironsworn_desktop.ui.widgets.basic import discard, row, set_role

_ONE_ROW = 960  # In a narrower window the menus have a row to themselves.


class MenuStrip(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        set_role(self, "bar")
        self.menu_bar = QMenuBar(self)
        self.menu_bar.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        titles = tr("&File"), tr("&Edit"), tr("&Play"), tr("&Character"), tr("&View"), tr("&Help")
        self.file, self.edit, self.play, self.character, self.view, self.help = map(
            self.menu_bar.addMenu, titles
        )
        self.character.setEnabled(False)
        self._bar: QWidget | None = None
        self._parts = row(gap=0, margins=(GAP, TIGHT, GAP, TIGHT - 1))
        self._parts.addWidget(self.menu_bar, 0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self._parts.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._parts)

    def show_bar(self, bar: QWidget | None) -> None:
        if self._bar:
            discard(self._bar)
        self._bar = bar
        self.character.setEnabled(bar is not None)
        if bar:
            self._parts.addWidget(bar, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.LeftToRight if self.width() >= _ONE_ROW else ways.TopToBottom)

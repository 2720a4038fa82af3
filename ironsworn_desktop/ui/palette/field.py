"""The palette's field in the top bar. All the rest is loaded when it is first used."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, label, row
from ironsworn_desktop.ui.widgets.text import LineField, will_come_back

if TYPE_CHECKING:
    from ironsworn_desktop.ui.palette.overlay import Overlay

SHORTCUT = "Ctrl+K"

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -6,
    Qt.Key.Key_PageDown: 6,
}


class PaletteField(LineField):
    chosen = Signal(object)  # a Result that has a command

    def __init__(self, prompt: str, make_overlay: Callable[[], Overlay]) -> None:
        super().__init__(tr("Palette"), prompt)
        self._make_overlay = make_overlay
        self._came_from: QWidget | None = None
        self.overlay: Overlay | None = None
        self._keys = label(
            QKeySequence(SHORTCUT).toString(QKeySequence.SequenceFormat.NativeText), Type.SMALL, "muted"
        )
        self.setLayout(row("stretch", self._keys, margins=(0, 0, GAP + 2, 0)))
        self.setTextMargins(2, 0, self._keys.sizeHint().width() + GAP, 0)
        self.setMinimumWidth(150)
        self.textEdited.connect(self._search)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._remember)

    @property
    def is_open(self) -> bool:
        return self.overlay is not None and self.overlay.isVisible()

    def open(self) -> None:
        self.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.selectAll()
        self._search()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._search()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.overlay:
            self.overlay.hide()
        if not will_come_back(event):
            self.setText("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        elif event.key() not in (*ENTER_KEYS, *_STEPS):
            super().keyPressEvent(event)
        elif not (self.overlay and self.is_open):
            self._search()
        elif event.key() in _STEPS:
            self.overlay.step(_STEPS[event.key()])
        else:
            self._choose()

    def _search(self) -> None:
        if self.overlay is None:
            self.overlay = self._make_overlay()
            self.overlay.list.chosen.connect(self._choose)
            self.overlay.dismissed.connect(self._leave)
        self.overlay.search(self.text())

    def _choose(self) -> None:
        """The focus goes back first, so that the command can take it on from there."""
        if self.overlay and (result := self.overlay.list.current) and result.command:
            self._leave()
            self.chosen.emit(result)

    def _leave(self) -> None:
        before, self._came_from = self._came_from, None
        if before and isValid(before) and before.isVisible() and before.isEnabled():
            before.setFocus()
        if self.hasFocus():
            self.window().setFocus()

    def _remember(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is self and old:
            self._came_from = old
        elif new and new is not self:
            self._came_from = None

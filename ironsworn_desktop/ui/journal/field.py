"""The fields in which the journal and the notes on pages are written."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.completion import Completion
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS
from ironsworn_desktop.ui.widgets.text import TextField


class LinkingField(TextField):
    """A field that offers the names of pages after `[[`."""

    def __init__(
        self, controller: Controller, name: str, placeholder: str, face: Type = Type.PROSE, *, lines: int
    ) -> None:
        super().__init__(name, placeholder, face, lines)
        self._controller = controller
        self._completion: Completion | None = None
        self.edited.connect(self._offer_names)

    def _offer_names(self, text: str) -> None:
        if self._completion is None and "[[" in text:
            self._completion = Completion(self._controller, self)
        if self._completion:
            self._completion.offer()


class ProseField(LinkingField):
    """A field in which Enter finishes the text, and Shift+Enter breaks the line."""

    entered = Signal()
    escaped = Signal()
    left = Signal()  # for another control; a menu or another window does not count

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        elif event.key() in ENTER_KEYS:
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        reasons = Qt.FocusReason
        if event.reason() not in (
            reasons.PopupFocusReason,
            reasons.MenuBarFocusReason,
            reasons.ActiveWindowFocusReason,
        ):
            self.left.emit()

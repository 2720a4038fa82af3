"""The field in which the journal is written."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from ironsworn_desktop.ui.theme import Type
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS
from ironsworn_desktop.ui.widgets.text import TextField


class ProseField(TextField):
    """Enter is done with the text, and Shift+Enter breaks the line."""

    entered = Signal()
    escaped = Signal()
    left = Signal()  # for another control; a menu or another window does not count

    def __init__(self, name: str, placeholder: str, face: Type = Type.PROSE, *, lines: int) -> None:
        super().__init__(name, placeholder, face, lines)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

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

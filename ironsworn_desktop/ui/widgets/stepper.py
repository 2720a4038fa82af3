"""A number between a minus and a plus."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSpinBox, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, label, row
from ironsworn_desktop.ui.widgets.text import leaves_history_to_the_window


class _Number(QSpinBox):
    @guarded(bool)
    def event(self, event: QEvent) -> bool:
        if leaves_history_to_the_window(event, can_undo=False, can_redo=False):
            return False
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Stepper(QWidget):
    def __init__(self, name: str, values: range) -> None:
        super().__init__()
        self.number = _Number(minimum=values[0], maximum=values[-1])
        self.number.setKeyboardTracking(False)
        self.number.setAccessibleName(name)
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.number.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.number.setFont(Type.BUTTON.font())
        self.number.setFixedSize(22 + 8 * len(str(values[-1])) + 8 * (values[0] < 0), 28)
        less = self._step("−", tr("{name}: one less", name=name), -1)
        more = self._step("+", tr("{name}: one more", name=name), 1)
        self.setLayout(row(label(name, Type.SMALL, "muted"), "stretch", less, self.number, more, gap=TIGHT))

    def show_value(self, value: int) -> None:
        with QSignalBlocker(self.number):
            self.number.setValue(value)

    def _step(self, sign: str, name: str, step: int) -> Button:
        button = Button(sign, lambda: self.number.setValue(self.number.value() + step), "compact", name=name)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys do this from the number.
        button.setFixedSize(26, 28)
        return button

"""Asks for the player's own dice, whenever an action needs a throw."""

from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget
from shiboken6 import isValid

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ACTION_DIE, CHALLENGE_DIE, ORACLE_DIE, name_dice
from ironsworn_desktop.rules.typed_dice import MisreadDiceError, read_throw
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, column, label, row, set_role, show_text
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.notice import announce
from ironsworn_desktop.ui.widgets.text import LineField


def _advice(sides: tuple[int, ...]) -> str:
    if len(sides) == 1:
        usual = tr("What the {die} shows", die=name_dice(sides))
    else:
        usual = tr("What each die shows, in order, with spaces between: {dice}", dice=name_dice(sides))
    return {
        (ACTION_DIE, CHALLENGE_DIE, CHALLENGE_DIE): tr(
            "The action die, then both challenge dice: 4 2 0 (0 is 10)"
        ),
        (CHALLENGE_DIE, CHALLENGE_DIE): tr("Both ten-sided dice: 2 0 (0 is 10)"),
        (ORACLE_DIE,): tr("The d100 as one number, or tens and units: 47, or 4 7"),
    }.get(sides, usual)


class DicePrompt(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        set_role(self, "prompt")
        self._controller = controller
        self._sides: tuple[int, ...] = ()
        self._came_from: QWidget | None = None
        self._purpose = label("", Type.HEADING, wrap=True)
        self._advice = label("", Type.SMALL, "muted", wrap=True)
        self.field = LineField(tr("Your dice"), face=Type.NUMBER)
        self.field.returnPressed.connect(self._submit)
        entry = row(
            self.field,
            Button(tr("Use these"), self._submit, "primary"),
            Button(tr("Roll for me"), lambda: controller.give_dice(None), "link"),
            CloseButton(tr("Cancel the roll"), controller.cancel_throw),
            gap=TIGHT,
        )
        words = column(self._purpose, self._advice, gap=0)
        asking = row(Emblem("play/dice", 32, attrgetter("accent")), words, gap=10, grow=words)
        self.setLayout(column(asking, entry, gap=TIGHT, margins=(12, 6, GAP, GAP)))
        self.hide()
        controller.dice_wanted.connect(self._ask)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter stops here: the card would take it for Accept."""
        if event.key() == Qt.Key.Key_Escape:
            self._controller.cancel_throw()

    def _ask(self, sides: tuple[int, ...]) -> None:
        self._sides = sides
        if not sides:
            if self.field.hasFocus() and self._came_from and isValid(self._came_from):
                self._came_from.setFocus()
            self.hide()
            return
        if not self.field.hasFocus():
            self._came_from = QApplication.focusWidget()
        show_text(self._purpose, self._controller.throw_purpose)
        self._show_advice(_advice(sides), "muted")
        self.field.setText("")
        self.show()
        self.field.setFocus()

    def _submit(self) -> None:
        try:
            read_throw(self.field.text(), self._sides)
        except MisreadDiceError as error:
            self._show_advice(str(error), "miss")
            announce(self, str(error))
            self.field.selectAll()
        else:
            self._controller.give_dice(self.field.text())

    def _show_advice(self, text: str, role: str) -> None:
        self._advice.setText(text)
        self.field.setAccessibleDescription(". ".join(filter(None, (self._controller.throw_purpose, text))))
        set_role(self._advice, role)

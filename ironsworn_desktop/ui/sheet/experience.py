"""The popup that tells the history of experience, and in which it is set by hand."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from ironsworn_desktop.campaign.character import MAX_EXPERIENCE
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP
from ironsworn_desktop.ui.models.binding import SheetMapper
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.sheet.lessons import Lessons
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, Button, column, rule, set_role, set_tip
from ironsworn_desktop.ui.widgets.stepper import Stepper


class ExperiencePopup(QFrame):
    def __init__(self, controller: Controller, mapper: SheetMapper, button: QWidget) -> None:
        super().__init__(button.parentWidget(), Qt.WindowType.Popup)
        set_role(self, "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # A second click on the button only closes it.
        self._controller, self._button = controller, button
        points = range(MAX_EXPERIENCE + 1)
        earned, spent = Stepper(tr("Experience earned"), points), Stepper(tr("Experience spent"), points)
        mapper.bind(earned.number, "earned", earned.number.valueChanged)
        mapper.bind(spent.number, "spent", spent.number.valueChanged)
        self._lessons = Lessons()
        advance = Button(tr("Advance"), self._advance, "primary")
        set_tip(advance, tr("Spend experience on a new asset or an upgrade."))
        self.setLayout(column(earned, spent, rule(), self._lessons, advance, margins=(12, GAP, 12, 12)))
        self.setFixedWidth(300)
        controller.changed.connect(self._follow)
        self._first = earned.number
        # The window's shortcuts do not reach into a popup.
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(controller.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(controller.redo)

    def open(self) -> None:
        self.move(self._button.mapToGlobal(QPoint(0, self._button.height())))
        self.show()
        self._follow()
        self._first.setFocus()
        self._first.selectAll()

    def _follow(self) -> None:
        if self.isVisible():
            self._lessons.show_experience(self._controller.state.character.experience)
            self._lessons.updateGeometry()
            self.adjustSize()

    def _advance(self) -> None:
        self.close()
        begin_move(self._controller, self._controller.game.ruleset.advance_move)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.close()
        else:
            super().keyPressEvent(event)

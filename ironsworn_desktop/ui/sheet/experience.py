"""The popup in which experience is set by hand."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from ironsworn_desktop.campaign.character import MAX_EXPERIENCE
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.models.binding import SheetMapper
from ironsworn_desktop.ui.theme import GAP
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, column, set_role
from ironsworn_desktop.ui.widgets.stepper import Stepper


class ExperiencePopup(QFrame):
    def __init__(self, controller: Controller, mapper: SheetMapper, button: QWidget) -> None:
        super().__init__(button.parentWidget(), Qt.WindowType.Popup)
        set_role(self, "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # A second click on the button only closes it.
        self._button = button
        points = range(MAX_EXPERIENCE + 1)
        earned, spent = Stepper(tr("Experience earned"), points), Stepper(tr("Experience spent"), points)
        mapper.bind(earned.number, "earned", earned.number.valueChanged)
        mapper.bind(spent.number, "spent", spent.number.valueChanged)
        self.setLayout(column(earned, spent, margins=(12, GAP, 12, GAP)))
        self._first = earned.number
        # The window's shortcuts do not reach into a popup.
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(controller.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(controller.redo)

    def open(self) -> None:
        self.move(self._button.mapToGlobal(QPoint(0, self._button.height())))
        self.show()
        self._first.setFocus()
        self._first.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.close()
        else:
            super().keyPressEvent(event)

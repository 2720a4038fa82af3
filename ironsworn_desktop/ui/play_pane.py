"""The right of the window: the journal, the move card and the composer."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.card.dice_prompt import DicePrompt
from ironsworn_desktop.ui.card.slot import CardSlot
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.composer import Composer
from ironsworn_desktop.ui.journal.panel import JournalPanel
from ironsworn_desktop.ui.theme import GAP, MARGIN
from ironsworn_desktop.ui.widgets.basic import column, set_role
from ironsworn_desktop.ui.widgets.tabs import Tabs


def _oracles(controller: Controller) -> QWidget:
    from ironsworn_desktop.ui.oracles.panel import OraclesPanel

    return OraclesPanel(controller)


class PlayPane(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        set_role(self, "ground")
        self.journal = JournalPanel(controller)
        pages = {
            "journal": (tr("Journal"), lambda: self.journal),
            "oracles": (tr("Oracles"), lambda: _oracles(controller)),
        }
        self.tabs = Tabs(tr("Parts of play"), pages)
        self.slot = CardSlot(controller)
        self.composer = Composer(controller)
        self.slot.prose_typed.connect(self._write)
        parts = column(
            self.tabs, self.slot, DicePrompt(controller), self.composer, margins=(MARGIN, GAP, MARGIN, 12)
        )
        parts.setStretch(0, 1)
        self.setLayout(parts)
        self.setMinimumWidth(400)
        self.slot.refresh()

    def _write(self, key: QKeyEvent) -> None:
        """Words typed at the card were meant for the journal."""
        self.composer.setFocus()
        if field := QApplication.focusWidget():
            QApplication.sendEvent(field, key)

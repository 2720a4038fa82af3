"""The sheet, always whole in view."""

from PySide6.QtWidgets import QFrame

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.models.binding import SheetMapper
from ironsworn_desktop.ui.models.sheet import SheetModel
from ironsworn_desktop.ui.sheet.bonds import BondsPage
from ironsworn_desktop.ui.sheet.debilities import Debilities
from ironsworn_desktop.ui.sheet.header import Header
from ironsworn_desktop.ui.sheet.notes import NotesPage
from ironsworn_desktop.ui.sheet.progress import ProgressPage
from ironsworn_desktop.ui.sheet.rails import MeterRails, MomentumRail
from ironsworn_desktop.ui.theme import GAP
from ironsworn_desktop.ui.widgets.basic import column, row, set_role
from ironsworn_desktop.ui.widgets.tabs import Tabs


class SheetPane(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        set_role(self, "sheet")
        mapper = SheetMapper(SheetModel(controller))
        self.header = Header(controller, mapper)
        self.tabs = Tabs(
            tr("Parts of the sheet"),
            {
                "progress": (tr("Progress"), lambda: ProgressPage(controller)),
                "bonds": (tr("Bonds"), lambda: BondsPage(controller, mapper)),
                "notes": (tr("Notes"), lambda: NotesPage(mapper)),
            },
        )
        middle = column(self.header, self.tabs, Debilities(controller, mapper), gap=6)
        middle.setStretch(1, 1)
        self.setLayout(
            row(
                MomentumRail(controller, mapper),
                middle,
                MeterRails(controller, mapper),
                margins=(6, GAP, 6, 12),
            )
        )

"""The meters that packs add, as rails that lie above the debilities."""

from PySide6.QtWidgets import QGridLayout, QWidget

from ironsworn_desktop.content.sheet_rules import Meter
from ironsworn_desktop.i18n import shortened
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import meter_emblem
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.sheet.rails import MeterRail, make_rollable
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, rule, set_tip
from ironsworn_desktop.ui.widgets.emblem import Emblem

_ACROSS = 2
_LEAST_WIDTH = 72
_LONGEST_LABEL = 12


class PackMeters(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        grid = QGridLayout()
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(TIGHT)
        for place, meter in enumerate(controller.game.ruleset.library.sheet.homebrew_meters):
            rail = MeterRail(controller, mapper, meter.key, across=True)
            rail.setMinimumWidth(_LEAST_WIDTH)
            emblem = Emblem(meter_emblem(meter.key), 16, lambda theme: theme.accent)
            down, across = divmod(place, _ACROSS)
            grid.addLayout(row(emblem, _title(controller, meter), "stretch", gap=0), down, 2 * across)
            grid.addWidget(rail, down, 2 * across + 1)
            grid.setColumnStretch(2 * across + 1, 1)
        self.setLayout(column(rule(), grid, gap=6))


def _title(controller: Controller, meter: Meter) -> QWidget:
    words = shortened(meter.label, _LONGEST_LABEL)
    if meter.is_rollable:
        button = Button(words, role="link", face=Type.LABEL)
        make_rollable(button, controller, meter)
        return button
    title = label(words, Type.LABEL, "accent")
    title.setIndent(TIGHT)
    set_tip(title, meter.description or meter.label)
    return title

"""The meters that packs add, as rows of cells above the debilities."""

from PySide6.QtWidgets import QGridLayout, QWidget

from ironsworn_desktop.content.sheet_rules import Meter
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.sheet.rails import bind_meter, roll_button
from ironsworn_desktop.ui.widgets.basic import column, label, rule, set_tip, shortened
from ironsworn_desktop.ui.widgets.rail_slider import RailSlider

_ACROSS = 2
_CELLS_HEIGHT = 26
_LEAST_WIDTH = 72
_LONGEST_LABEL = 12


class PackMeters(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        grid = QGridLayout()
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(TIGHT)
        for place, meter in enumerate(controller.game.ruleset.library.sheet.homebrew_meters):
            cells = RailSlider(meter.label, range(meter.maximum + 1), meter.key, across=True)
            cells.setFixedHeight(_CELLS_HEIGHT)
            cells.setMinimumWidth(_LEAST_WIDTH)
            bind_meter(controller, mapper, meter.key, cells)
            down, across = divmod(place, _ACROSS)
            grid.addWidget(_title(controller, meter), down, 2 * across)
            grid.addWidget(cells, down, 2 * across + 1)
            grid.setColumnStretch(2 * across + 1, 1)
        self.setLayout(column(rule(), grid, gap=6))


def _title(controller: Controller, meter: Meter) -> QWidget:
    words = shortened(meter.label, _LONGEST_LABEL)
    if meter.is_rollable:
        button = roll_button(controller, meter)
        button.set_text(words)
        return button
    title = label(words, Type.LABEL, "muted")
    title.setIndent(TIGHT)
    set_tip(title, meter.description or meter.label)
    return title

"""The debilities, by group, pinned at the foot of the sheet."""

from PySide6.QtWidgets import QGridLayout, QWidget

from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.models.binding import SheetMapper
from ironsworn_desktop.ui.theme import Type
from ironsworn_desktop.ui.widgets.basic import column, label, rule, set_tip
from ironsworn_desktop.ui.widgets.check_mark import CheckMark

_ROWS = 2


class Debilities(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        grid = QGridLayout()
        grid.setSpacing(0)
        first = 0
        for group, debilities in controller.game.ruleset.library.sheet.debility_groups.items():
            title = label(group, Type.LABEL, "muted")
            title.setContentsMargins(3, 0, 0, 2)
            grid.addWidget(title, 0, first)
            for place, debility in enumerate(debilities):
                box = CheckMark(debility.label, warning=True)
                set_tip(box, debility.description)
                mapper.bind(box, debility.key, box.toggled)
                grid.addWidget(box, 1 + place % _ROWS, first + place // _ROWS)
            first = grid.columnCount()
        self.setLayout(column(rule(), grid))

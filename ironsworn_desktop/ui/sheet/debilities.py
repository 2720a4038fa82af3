"""The foot of the sheet: a check box for each debility."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ironsworn_desktop.content.sheet_rules import Debility
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import extensions
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.debility_columns import debility_bands
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.widgets.basic import column, label, rule
from ironsworn_desktop.ui.widgets.painted_button import CheckMark

_LONGEST_LABEL = 12  # of a debility, on one line; a pack's may be longer, and must not widen the sheet


def _may_spill(debility: Debility) -> bool:
    """A game's long label stands last in its column, where its second line moves nothing."""
    return len(debility.label) > _LONGEST_LABEL and not debility.is_homebrew


class Debilities(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        grid = QGridLayout()
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(0)
        top = 0
        for band in debility_bands(controller.game.ruleset.library.sheet):
            for across, (heading, members) in enumerate(band):
                if heading:
                    title = label(heading, Type.LABEL, "muted", wrap=members[0].is_homebrew)
                    title.setContentsMargins(3, TIGHT if top else 0, 0, 2)
                    explain(controller, title, f"group/{heading}", "debility")
                    grid.addWidget(title, top, across, Qt.AlignmentFlag.AlignBottom)
                spare = max(len(each.members) for each in band) - len(members)
                for down, debility in enumerate(sorted(members, key=_may_spill), start=top + 1):
                    box = CheckMark(debility.label, warning=True, wrap=len(debility.label) > _LONGEST_LABEL)
                    explain(controller, box, f"trait/{debility.key}", f"group/{debility.group}", "debility")
                    mapper.bind(box, debility.key, box.toggled)
                    if _may_spill(debility) and down == top + len(members):
                        box.setMinimumWidth(box.narrowest)
                        grid.addWidget(box, down, across, 1 + spare, 1, Qt.AlignmentFlag.AlignTop)
                    else:
                        grid.addWidget(box, down, across)
            if not top:
                added = (part for each in extensions(controller) for part in each.beside_debilities())
                for across, part in enumerate(added, start=len(band)):
                    grid.addWidget(part, 0, across, grid.rowCount(), 1)
            top = grid.rowCount()
        self.setLayout(column(rule(), grid))

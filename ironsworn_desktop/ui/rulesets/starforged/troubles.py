"""Beside the impacts: the troubles of the vehicle that the character is aboard."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.rulesets.starforged import vehicles
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import column, label, set_shown, set_tip
from ironsworn_desktop.ui.widgets.painted_button import CheckMark


class Troubles(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._heading = label("", Type.LABEL, "muted")
        self._heading.setContentsMargins(3, 0, 0, 2)
        explain(controller, self._heading, "group/Vehicle", "debility")
        self._boxes = {key: CheckMark(text, warning=True) for key, text in vehicles.TROUBLES.items()}
        for key, box in self._boxes.items():
            explain(controller, box, f"trait/{key}", "debility")
            box.toggled.connect(partial(self._mark, key))
        self.setLayout(column(self._heading, *self._boxes.values(), "stretch", gap=0))
        controller.changed.connect(self._refresh)
        self._refresh()

    @property
    def _vehicle(self) -> Held | None:
        return vehicles.boarded(self._controller.state.character, self._controller.game.ruleset.library)

    def _refresh(self) -> None:
        vehicle = self._vehicle
        self._heading.setText(tr("Vehicle") if vehicle else tr("Not aboard"))
        for key, box in self._boxes.items():
            has_box = bool(vehicle and vehicle.card.control(key))
            box.setEnabled(has_box)
            box.setChecked(bool(vehicle and has_box and vehicle.control(key)))
            if vehicle is None:
                set_tip(box, tr("A vehicle's troubles count only while you are aboard it."))
            elif has_box:
                set_tip(
                    box,
                    tr("Marked on {name}. It lowers max momentum by 1 for all aboard.", name=vehicle.title),
                )
            else:
                set_tip(box, tr("{name} cannot have this trouble.", name=vehicle.title))
        hold = self._boxes[vehicles.UNEQUIPPED]
        set_shown(hold, hold.isEnabled())

    def _mark(self, key: str, marked: bool) -> None:
        vehicle = self._vehicle
        is_edit = vehicle and vehicle.card.control(key) and marked != bool(vehicle.control(key))
        if vehicle and is_edit:
            from ironsworn_desktop.engine.edits.assets import set_control

            if not self._controller.perform(set_control, vehicle.id, key, marked):
                self._refresh()

"""The sheet's two edges: momentum on the left; health, spirit and supply on the right."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.content.sheet_rules import Meter
from ironsworn_desktop.engine.edits import sheet as edits
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.move_commands import roll_with
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, label, set_tip
from ironsworn_desktop.ui.widgets.gauge import Gauge
from ironsworn_desktop.ui.widgets.rail_slider import RailSlider

RAIL_WIDTH = 64


def bind_meter(controller: Controller, mapper: SheetMapper, key: str, slider: Gauge) -> None:
    """A click on the slider sets the meter, and its menu changes the meter by the rules."""
    name = controller.game.ruleset.label(key)
    mapper.bind(slider, key, slider.valueChanged)

    def offer_changes(point: QPoint) -> None:
        menu = QMenu(slider)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for amount in (3, 2, 1):
            text = tr("Take +{n} {meter}", n=amount, meter=in_sentence(name))
            add_item(menu, text, partial(controller.perform, edits.take, key, amount))
        menu.addSeparator()
        for amount in (1, 2, 3):
            text = tr("Suffer −{n} {meter}", n=amount, meter=in_sentence(name))
            add_item(menu, text, partial(controller.perform, edits.suffer, key, amount))
        menu.popup(slider.mapToGlobal(point))

    slider.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    slider.customContextMenuRequested.connect(offer_changes)
    set_tip(slider, tr("Click to set. Right-click to take or suffer by the rules."))


def roll_button(controller: Controller, meter: Meter) -> Button:
    title = Button(meter.label, partial(roll_with, controller, meter.key), "quiet", Type.LABEL)
    title.setAccessibleName(tr("Roll {name}", name=in_sentence(meter.label)))
    set_tip(title, tr("Click to roll. {description}", description=meter.description))
    return title


def _slider(controller: Controller, mapper: SheetMapper, key: str, values: range) -> RailSlider:
    slider = RailSlider(controller.game.ruleset.label(key), values, key)
    bind_meter(controller, mapper, key, slider)
    slider.pushed_past_the_bottom.connect(lambda: controller.perform(edits.suffer, key, 1))
    return slider


class MomentumRail(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller = controller
        track = controller.game.ruleset.limits(controller.state.character).momentum_track
        self._slider = _slider(controller, mapper, "momentum", track)
        title = label(tr("Momentum"), Type.LABEL, "muted", centred=True)
        title.setFixedHeight(22)
        self._limits = label("", Type.LABEL, "muted", centred=True)

        parts = column(title, self._slider, TIGHT, self._limits, gap=2, grow=self._slider)
        parts.addStretch()
        self.setLayout(parts)
        self.setFixedWidth(RAIL_WIDTH)
        controller.changed.connect(self._show_limits)
        self._show_limits()

    def _show_limits(self) -> None:
        limits = self._controller.game.ruleset.limits(self._controller.state.character)
        most, reset = limits.maximum("momentum"), limits.momentum_reset
        self._slider.set_values(limits.momentum_track, self._controller.state.character.momentum)
        self._slider.set_limits(most, reset)
        self._limits.setText(tr("Max {most}\nReset {reset}", most=signed(most), reset=signed(reset)))


class MeterRails(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller = controller
        self._sliders: dict[str, RailSlider] = {}
        rails = column(gap=2)
        for meter in controller.game.ruleset.library.sheet.built_in_meters:
            rails.addSpacing(6 if self._sliders else 0)
            self._sliders[meter.key] = _slider(controller, mapper, meter.key, range(meter.maximum + 1))
            rails.addWidget(roll_button(controller, meter))
            rails.addWidget(self._sliders[meter.key], 1)
        rails.addStretch()
        self.setLayout(rails)
        self.setFixedWidth(RAIL_WIDTH)
        controller.changed.connect(self._show_limits)
        self._show_limits()

    def _show_limits(self) -> None:
        limits = self._controller.game.ruleset.limits(self._controller.state.character)
        for key, slider in self._sliders.items():
            slider.set_limits(limits.maximum(key))

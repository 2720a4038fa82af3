"""The sheet's two edges: momentum on the left; health, spirit and supply on the right."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.engine.edits import sheet as edits
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.rules import momentum
from ironsworn_desktop.ui.beginning import roll_with
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.models.binding import SheetMapper
from ironsworn_desktop.ui.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, label, set_tip
from ironsworn_desktop.ui.widgets.rail_slider import WIDTH, RailSlider


def _slider(controller: Controller, mapper: SheetMapper, key: str, values: range) -> RailSlider:
    name = controller.game.ruleset.label(key)
    slider = RailSlider(name, values)
    mapper.bind(slider, key, slider.valueChanged)

    def offer_changes(point: QPoint) -> None:
        menu = QMenu(slider)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for amount in (3, 2, 1):
            text = tr("Take +{n} {meter}", n=amount, meter=name.lower())
            add_item(menu, text, partial(controller.perform, edits.take, key, amount))
        menu.addSeparator()
        for amount in (1, 2, 3):
            text = tr("Suffer −{n} {meter}", n=amount, meter=name.lower())
            add_item(menu, text, partial(controller.perform, edits.suffer, key, amount))
        menu.popup(slider.mapToGlobal(point))

    slider.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    slider.customContextMenuRequested.connect(offer_changes)
    slider.pushed_past_the_bottom.connect(lambda: controller.perform(edits.suffer, key, 1))
    set_tip(slider, tr("Click to set. Right-click to take or suffer by the rules."))
    return slider


class MomentumRail(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller = controller
        self._slider = _slider(controller, mapper, "momentum", range(momentum.LOWEST, momentum.HIGHEST + 1))
        title = label(tr("Momentum"), Type.LABEL, "muted")
        title.setFixedHeight(22)
        self._limits = label("", Type.LABEL, "muted")
        for text in (title, self._limits):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = column(title, self._slider, TIGHT, self._limits, gap=2)
        parts.setStretch(1, 1)
        parts.addStretch()
        self.setLayout(parts)
        self.setFixedWidth(WIDTH)
        controller.changed.connect(self._show_limits)
        self._show_limits()

    def _show_limits(self) -> None:
        limits = self._controller.game.ruleset.limits(self._controller.state.character)
        most, reset = limits.maximum("momentum"), limits.momentum_reset
        self._slider.set_limits(most, reset)
        self._limits.setText(tr("Max {most}\nReset {reset}", most=signed(most), reset=signed(reset)))


class MeterRails(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller = controller
        self._sliders: dict[str, RailSlider] = {}
        rails = column(gap=2)
        for key, meter in controller.game.ruleset.library.sheet.meters.items():
            title = Button(meter.label, partial(roll_with, controller, key), "quiet", Type.LABEL)
            title.setAccessibleName(tr("Roll {name}", name=meter.label.lower()))
            set_tip(title, tr("Click to roll. {description}", description=meter.description))
            rails.addSpacing(6 if self._sliders else 0)
            self._sliders[key] = _slider(controller, mapper, key, range(meter.maximum + 1))
            rails.addWidget(title)
            rails.addWidget(self._sliders[key], 1)
        rails.addStretch()
        self.setLayout(rails)
        self.setFixedWidth(WIDTH)
        controller.changed.connect(self._show_limits)
        self._show_limits()

    def _show_limits(self) -> None:
        limits = self._controller.game.ruleset.limits(self._controller.state.character)
        for key, slider in self._sliders.items():
            slider.set_limits(limits.maximum(key))

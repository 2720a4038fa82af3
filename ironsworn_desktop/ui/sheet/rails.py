"""The sheet's two edges: momentum on the left; health, spirit and supply on the right."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from ironsworn_desktop.content.sheet_rules import Meter
from ironsworn_desktop.engine.edits import sheet as edits
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.emblems import meter_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type, colours
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.move_commands import roll_with
from ironsworn_desktop.ui.widgets.basic import add_item, column, label, set_tip
from ironsworn_desktop.ui.widgets.gauge import Gauge
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.rail_slider import RailSlider

RAIL_WIDTH = 64
_INSET = 5
_TITLE_HEIGHT = 38


def _bind_meter(controller: Controller, mapper: SheetMapper, key: str, slider: Gauge) -> None:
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
    explain(controller, slider, f"trait/{key}", f"{key}_limits")


def make_rollable(title: QAbstractButton, controller: Controller, meter: Meter) -> None:
    title.clicked.connect(lambda: roll_with(controller, meter.key))
    title.setAccessibleName(tr("Roll {name}", name=in_sentence(meter.label)))
    set_tip(title, tr("Click to roll."))
    explain(controller, title, f"trait/{meter.key}")


class MeterRail(RailSlider):
    """A rail of the showing character's, which follows their limits and drains when they lose some."""

    def __init__(
        self, controller: Controller, mapper: SheetMapper, key: str, *, across: bool = False
    ) -> None:
        super().__init__(controller.game.ruleset.label(key), _values(controller, key), key, across=across)
        self._controller, self._key = controller, key
        self._last = "", 0  # whose value was shown, and that value
        _bind_meter(controller, mapper, key, self)
        self.pushed_past_the_bottom.connect(lambda: controller.perform(edits.suffer, key, 1))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, key = self._controller.state, self._key
        limits, value = (
            self._controller.game.ruleset.limits(state.character),
            state.meter(state.character, key),
        )
        reset = None
        if key == "momentum":
            self.set_values(limits.momentum_track, value)
            reset = limits.shown_reset(in_a_fight=state.fight is not None)
        self.set_limits(limits.maximum(key), reset, is_blocked=key in limits.blocked)
        (whose, before), self._last = self._last, (state.character.id, value)
        if whose == state.character.id and value < before:
            self.drain_from(before)


def _values(controller: Controller, key: str) -> range:
    limits = controller.game.ruleset.limits(controller.state.character)
    return limits.momentum_track if key == "momentum" else range(limits.maximum(key) + 1)


class _MeterTitle(PaintedButton):
    """A meter's emblem over its name."""

    def __init__(self, meter: Meter) -> None:
        super().__init__(meter.label)
        self._meter = meter
        self.setFixedHeight(_TITLE_HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self.is_hovered:
            paint_plate(painter, rect, colours.hover, colours.hover)
        _paint_title(painter, rect, self._meter.key, self._meter.label, colours)


def _paint_title(painter: QPainter, rect: QRectF, key: str, name: str, colours: Colours) -> None:
    paint_emblem(painter, QRectF(0, 2, rect.width(), 20), meter_emblem(key), colours.of_meter(key))
    paint_text(painter, rect.adjusted(0, 22, 0, 0), name, Type.LABEL.font(), colours.of_meter(key))


class MomentumRail(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller = controller
        self._limits = label("", Type.LABEL, "muted", centred=True)
        rail = MeterRail(controller, mapper, "momentum")
        margins = (_INSET, GAP + _TITLE_HEIGHT + 2, _INSET, 0)
        self.setLayout(column(rail, self._limits, gap=TIGHT, margins=margins, grow=rail))
        self.setFixedWidth(RAIL_WIDTH)
        explain(controller, self, "trait/momentum")
        explain(controller, self._limits, "trait/momentum", "momentum_limits")
        controller.changed.connect(self._show_limits)
        self._show_limits()

    def paintEvent(self, event: QPaintEvent) -> None:
        if event.rect().top() < GAP + _TITLE_HEIGHT:
            with QPainter(self) as painter:
                painter.translate(0, GAP)
                name = self._controller.game.ruleset.label("momentum")
                _paint_title(painter, QRectF(0, 0, RAIL_WIDTH, _TITLE_HEIGHT), "momentum", name, colours())

    def _show_limits(self) -> None:
        state = self._controller.state
        limits = self._controller.game.ruleset.limits(state.character)
        most, reset = (
            signed(limits.maximum("momentum")),
            signed(limits.shown_reset(in_a_fight=state.fight is not None)),
        )
        self._limits.setText(tr("Max {most}\nReset {reset}", most=most, reset=reset))


class MeterRails(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        rails = column(gap=2, margins=(_INSET, 0, _INSET, 0))
        for meter in controller.game.ruleset.library.sheet.built_in_meters:
            make_rollable(title := _MeterTitle(meter), controller, meter)
            rails.addSpacing(GAP)
            rails.addWidget(title)
            rails.addWidget(MeterRail(controller, mapper, meter.key), 1)
        self.setLayout(rails)
        self.setFixedWidth(RAIL_WIDTH)

"""A chip for each held asset, with its meter, for a sheet that is too narrow to show the cards."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.content.assets import Control, ControlKind
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.emblems import asset_emblem, meter_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_line, paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import discard, set_tip, shortened
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.gauge import Gauge
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.scroll import SnugSheetScroll

_HEIGHT = 32
_EMBLEM = 20
_NAME_LEFT = _EMBLEM + GAP + 6
_STEP_WIDTH = 20
_METER_WIDTH = 2 * _STEP_WIDTH + 32
_LONGEST_NAME = 16
_ROWS = 2  # more of them scroll


class _ChipMeter(Gauge):
    """A meter's emblem and value, between a minus and a plus."""

    def __init__(self, meter: str) -> None:
        super().__init__("", range(2))
        self._key = meter
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setPageStep(2)
        self.setFixedSize(_METER_WIDTH, _HEIGHT - 2 * TIGHT)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        step = (point.x() >= self.width() - _STEP_WIDTH) - (point.x() < _STEP_WIDTH)
        return max(0, min(self.value() + step, self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme, value = QRectF(self.rect()), colours(), self.value()
        with QPainter(self) as painter:
            paint_plate(painter, rect, theme.page, theme.page)
            for sign, step, left in (("−", -1, 0), ("+", 1, rect.width() - _STEP_WIDTH)):
                box = QRectF(left, 0, _STEP_WIDTH, rect.height())
                if self.preview == value + step:
                    paint_plate(painter, box, theme.hover, theme.accent)
                ink = theme.muted if 0 <= value + step <= self.maximum() else theme.hairline
                paint_text(painter, box.translated(0, -1), sign, Type.BUTTON.font(), ink)
            emblem = QRectF(_STEP_WIDTH + 1, 0, 14, rect.height())
            paint_emblem(painter, emblem, meter_emblem(self._key), theme.of_meter(self._key))
            number = rect.adjusted(emblem.right(), -1, -_STEP_WIDTH, 0)
            paint_text(painter, number, str(value), Type.NUMBER.font(16), theme.ink)
            if self.hasFocus():
                paint_focus(painter, rect, theme)


class _Chip(PaintedButton):
    def __init__(self, controller: Controller, held: Held) -> None:
        super().__init__("")
        self._controller, self._held, self._is_lit = controller, held, False
        self.is_named = True
        self._control = _first_meter(held)
        self._meter = _ChipMeter(self._control.key) if self._control else None
        if self._meter:
            self._meter.valueChanged.connect(self._set_meter)
            self._meter.setParent(self)

    def show_held(self, held: Held, *, is_lit: bool) -> None:
        self._held, self._is_lit = held, is_lit
        name = held.title if held.title == held.card.name else f"{held.title}, {held.card.name}"
        lit = tr("See the card of {name}, which can act on this move", name=name)
        self.setAccessibleName(lit if is_lit else tr("See the card of {name}", name=name))
        set_tip(self, self.accessibleName())
        explain(self._controller, self, f"category/{held.card.category}", "asset")
        if self._meter and self._control:
            self._meter.setAccessibleName(tr("{label} of {card}", label=self._control.label, card=held.title))
            set_tip(self._meter, self._meter.accessibleName())
            explain(self._controller, self._meter, f"category/{held.card.category}", "asset")
            with QSignalBlocker(self._meter):
                self._meter.setMaximum(held.maximum(self._control.key))
                self._meter.setValue(held.meter(self._control.key))
        self.update()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        if not self.is_named:
            return QSize(GAP + _EMBLEM + self._right_margin, _HEIGHT)
        name = QFontMetrics(Type.ASIDE.font()).horizontalAdvance(shortened(self._held.title, _LONGEST_NAME))
        return QSize(_NAME_LEFT + name + 2 + self._right_margin, _HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._meter:
            self._meter.move(self.width() - _METER_WIDTH - TIGHT, TIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self._is_lit:
            fill = edge = colours.accent_hover if self.is_hovered else colours.accent
        else:
            fill = colours.hover if self.is_hovered else colours.page
            edge = colours.miss if self._held.is_out else colours.line
        ink = colours.page if self._is_lit else colours.ink
        paint_plate(painter, rect, fill, edge)
        if self._is_lit and self.hasFocus():
            paint_plate(painter, rect.adjusted(2, 2, -2, -2), None, colours.page, 2)
        name = rect.adjusted(_NAME_LEFT, 0, -self._right_margin, 0)
        emblem = QRectF(0, (_HEIGHT - _EMBLEM) / 2, GAP + _EMBLEM if self.is_named else name.right(), _EMBLEM)
        paint_emblem(painter, emblem.adjusted(GAP, 0, 0, 0), asset_emblem(self._held.card), ink)
        if self.is_named:
            paint_line(painter, name, self._held.title, Type.ASIDE.font(), ink)

    @property
    def _right_margin(self) -> int:
        return _METER_WIDTH + GAP if self._meter else GAP

    def _set_meter(self, value: int) -> None:
        from ironsworn_desktop.engine.edits.assets import set_control

        if self._control and not self._controller.perform(
            set_control, self._held.id, self._control.key, value
        ):
            self.show_held(self._held, is_lit=self._is_lit)


def _first_meter(held: Held) -> Control | None:
    return next((each for each in held.card.controls if each.kind is ControlKind.METER), None)


class AssetChips(SnugSheetScroll):
    card_wanted = Signal(str)

    def __init__(self, controller: Controller) -> None:
        flow = Flow(justified=True)
        super().__init__(flow)
        self._controller, self._flow = controller, flow
        self._chips: list[_Chip] = []
        self._built_for: list[tuple[str, Control | None]] = []
        self._shown: list[tuple[Held, bool]] = []
        self.setMaximumHeight(_ROWS * (_HEIGHT + TIGHT) - TIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        character, library = self._controller.state.character, self._controller.game.ruleset.library
        cards = held_assets(character, library)
        wanted = [(held.id, _first_meter(held)) for held in cards]
        if wanted != self._built_for:
            for chip in self._chips:
                discard(chip)
            self._chips, self._built_for = [self._add_chip(held) for held in cards], wanted
        lit = self._on_offer()
        if (shown := [(held, held.id in lit) for held in cards]) != self._shown:
            self._shown = shown
            for chip, (held, is_lit) in zip(self._chips, shown, strict=True):
                chip.show_held(held, is_lit=is_lit)
            self._fit_names()

    def _fit_names(self) -> None:
        """In a crowd, chips go by their emblems, so that every meter stays in view."""
        for is_named in (True, False):
            for chip in self._chips:
                chip.is_named = is_named
                chip.updateGeometry()
            if self._flow.heightForWidth(self.width()) <= _ROWS * (_HEIGHT + TIGHT):
                break
        self.content.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_names()

    def _add_chip(self, held: Held) -> _Chip:
        chip = _Chip(self._controller, held)
        chip.clicked.connect(partial(self.card_wanted.emit, held.id))
        self._flow.addWidget(chip)
        chip.show()
        return chip

    def _on_offer(self) -> Mapping[str, object]:
        if not self._controller.state.play.moves:
            return {}
        from ironsworn_desktop.engine.assets.status import on_offer

        return on_offer(self._controller.game.scene())

"""A chip for each held asset, with its meter, for a sheet that is too narrow to show the cards."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.content.assets import Control, ControlKind
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.i18n import in_sentence, shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.emblems import asset_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import discard, set_tip
from ironsworn_desktop.ui.widgets.chip_meter import ChipMeter
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.scroll import SnugSheetScroll

_HEIGHT = 32
_EMBLEM = 20
_NAME_LEFT = _EMBLEM + GAP + 6
_LONGEST_NAME = 16
_ROWS = 2  # more of them scroll


class Form(Enum):
    """What a chip shows, from the widest down. All but the first have a narrow meter."""

    WHOLE = auto()
    SNUG = auto()
    NAME = auto()
    EMBLEM = auto()


class AssetChip(PaintedButton):
    def __init__(self, controller: Controller, held: Held, extra: QWidget | None = None) -> None:
        """`extra` is a small control of a fixed size, for the chip's right end."""
        super().__init__("")
        self._controller, self._held, self._is_lit = controller, held, False
        self._form = Form.WHOLE
        self._control = _first_meter(held)
        self._meter = ChipMeter(self._control.key) if self._control else None
        if self._meter:
            self._meter.valueChanged.connect(self._set_meter)
        self._controls = [each for each in (self._meter, extra) if each]
        for control in self._controls:
            control.setParent(self)

    def show_held(self, held: Held, *, is_lit: bool) -> None:
        self._held, self._is_lit = held, is_lit
        name = held.title if held.title == held.card.name else f"{held.title}, {held.card.name}"
        name = ", ".join((name, *map(in_sentence, _marks(held))))
        lit = tr("See the card of {name}, which can act on this move", name=name)
        self.setAccessibleName(lit if is_lit else tr("See the card of {name}", name=name))
        set_tip(self, self.accessibleName())
        explain(self._controller, self, f"category/{held.card.category}", "asset")
        if self._meter and self._control:
            words = {"label": self._control.label, "card": held.title}
            # A shared card's chip can be in view together with the card, whose meter has the first name.
            self._meter.setAccessibleName(
                tr("{card}: {label}", **words) if held.card.is_shared else tr("{label} of {card}", **words)
            )
            set_tip(self._meter, self._meter.accessibleName())
            explain(self._controller, self._meter, f"category/{held.card.category}", "asset")
            with QSignalBlocker(self._meter):
                self._meter.setMaximum(held.maximum(self._control.key))
                self._meter.setValue(held.meter(self._control.key))
        self.update()

    def set_form(self, form: Form) -> None:
        if form is not self._form:
            self._form = form
            if self._meter:
                self._meter.set_narrow(narrow=form is not Form.WHOLE)
            self._place_controls()
        self.updateGeometry()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        if self._form is Form.EMBLEM:
            return QSize(GAP + _EMBLEM + self._right_margin, _HEIGHT)
        words = self._words if _marks(self._held) else shortened(self._held.title, _LONGEST_NAME)
        name = QFontMetrics(Type.ASIDE.font()).horizontalAdvance(words)
        return QSize(self._name_left + name + 2 + self._right_margin, _HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_controls()

    def _place_controls(self) -> None:
        right = self.width()
        for control in reversed(self._controls):
            right -= control.width() + TIGHT
            control.move(right, TIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self._is_lit:
            fill = edge = colours.accent_hover if self.is_hovered else colours.accent
        else:
            fill = colours.hover if self.is_hovered else colours.page
            edge = colours.miss if self._held.is_out or self._held.troubles else colours.line
        ink = colours.page if self._is_lit else colours.miss if _marks(self._held) else colours.ink
        paint_plate(painter, rect, fill, edge)
        if self._is_lit and self.hasFocus():
            paint_plate(painter, rect.adjusted(2, 2, -2, -2), None, colours.page, 2)
        name, is_named = (
            rect.adjusted(self._name_left, 0, -self._right_margin, 0),
            self._form is not Form.EMBLEM,
        )
        if self._form is not Form.NAME:
            emblem = QRectF(
                GAP, (_HEIGHT - _EMBLEM) / 2, _EMBLEM if is_named else name.right() - GAP, _EMBLEM
            )
            paint_emblem(painter, emblem, asset_emblem(self._held.card), ink)
        if is_named:
            paint_line(painter, name, self._words, Type.ASIDE.font(), ink)

    @property
    def _name_left(self) -> int:
        return GAP if self._form is Form.NAME else _NAME_LEFT

    @property
    def _words(self) -> str:
        marks = ", ".join(map(in_sentence, _marks(self._held)))
        return f"{shortened(self._held.title, _LONGEST_NAME)} · {marks}" if marks else self._held.title

    @property
    def _right_margin(self) -> int:
        return sum(control.width() + TIGHT for control in self._controls) + (TIGHT if self._controls else GAP)

    def _set_meter(self, value: int) -> None:
        from ironsworn_desktop.engine.edits.assets import set_control

        if self._control and not self._controller.perform(
            set_control, self._held.id, self._control.key, value
        ):
            self.show_held(self._held, is_lit=self._is_lit)


def _marks(held: Held) -> list[str]:
    """What is ticked against the card: "Broken", "Battered"."""
    return [
        box.label for box in held.card.controls if (box.disables or box.is_debility) and held.control(box.key)
    ]


def _first_meter(held: Held) -> Control | None:
    return next((each for each in held.controls_in_play if each.kind is ControlKind.METER), None)


class AssetChips(SnugSheetScroll):
    card_wanted = Signal(str)

    def __init__(
        self,
        controller: Controller,
        read_cards: Callable[[], list[Held]],
        extra: Callable[[Held], QWidget | None] = lambda _: None,
    ) -> None:
        flow = Flow(justified=True)
        super().__init__(flow)
        self._controller, self._flow, self._read_cards, self._extra = controller, flow, read_cards, extra
        self.cards: list[Held] = []
        self._rows = _ROWS
        self._chips: list[AssetChip] = []
        self._built_for: list[tuple[str, Control | None]] = []
        self._shown: list[tuple[Held, bool]] = []
        self.set_rows(_ROWS)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_rows(self, rows: int) -> None:
        self._rows = rows
        self.setMaximumHeight(rows * (_HEIGHT + TIGHT) - TIGHT)
        self._fit_names()

    def refresh(self) -> None:
        self.cards = cards = self._read_cards()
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
        """In a crowd, chips give up width, so that every meter stays in view."""
        for forms in self._forms_to_try():
            for chip, form in zip(self._chips, forms, strict=True):
                chip.set_form(form)
            if self._flow.heightForWidth(self.width()) <= self._rows * (_HEIGHT + TIGHT):
                break
        self.content.update()

    def _forms_to_try(self) -> Iterator[list[Form]]:
        count = len(self._chips)
        for form in (Form.WHOLE, Form.SNUG, Form.NAME):
            yield [form] * count
        for named in range(count - 1, -1, -1) if self._rows == 1 else (0,):  # The first keep their names.
            yield [Form.NAME] * named + [Form.EMBLEM] * (count - named)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_names()

    def _add_chip(self, held: Held) -> AssetChip:
        chip = AssetChip(self._controller, held, self._extra(held))
        chip.clicked.connect(partial(self.card_wanted.emit, held.id))
        self._flow.addWidget(chip)
        chip.show()
        return chip

    def _on_offer(self) -> Mapping[str, object]:
        if not self._controller.state.play.moves:
            return {}
        from ironsworn_desktop.engine.assets.status import on_offer

        return on_offer(self._controller.game.scene())

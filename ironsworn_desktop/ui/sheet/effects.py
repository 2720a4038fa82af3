"""A strip of the sheet that is always in view: lasting effects, and warnings about cards."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.assets.status import boon_text, debilitating, debility_text
from ironsworn_desktop.engine.edits.assets import end_boon
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type, mix
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import add_item, discard, set_tip
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.scroll import SnugSheetScroll

_HEIGHT = 24
_SIGN = 20
_ROWS = 2  # more of them scroll
_MOST_HEIGHT = _ROWS * (_HEIGHT + TIGHT) - TIGHT
_CROWDED_WIDTH = 190


class _Effect(NamedTuple):
    text: str
    name: str  # in full
    card: str = ""  # the id of the card that it warns of, which a click shows; or else
    boon: str = ""  # the key of the boon that it offers to end


def _effects(scene: Scene) -> Iterator[_Effect]:
    character = scene.character
    for held in held_assets(character, scene.ruleset.library):
        name = shortened(held.title, 24)
        if held.is_dying:
            text = tr("{name} is dying", name=name)
            yield _Effect(text, text, held.id)
    for held in debilitating(scene.ruleset, character):
        if held.card.is_vehicle and held.troubles:
            continue  # They have boxes among the debilities.
        text = debility_text(scene.ruleset, held, shortened(held.title, 24))
        yield _Effect(text, text, held.id)
    for boon in character.boons:
        text = boon_text(scene.ruleset, boon)
        yield _Effect(text, tr("Lasting effect. {effect}", effect=text), boon=boon.key)


class _Chip(PaintedButton):
    def __init__(self, effect: _Effect) -> None:
        super().__init__(effect.name)
        self._effect = effect
        set_tip(self, effect.name)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(
            QFontMetrics(Type.SMALL.font()).horizontalAdvance(self._effect.text) + GAP + _SIGN + 2, _HEIGHT
        )

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        effect = self._effect
        colour = colours.miss if effect.card else colours.accent
        fill = colours.hover if self.is_hovered else mix(colours.page, colour, 0.08)
        paint_plate(painter, rect, fill, mix(colours.page, colour, 0.5))
        sign = rect.adjusted(rect.width() - _SIGN, -2, 0, 0)
        paint_text(painter, sign, "›" if effect.card else "×", Type.NUMBER.font(), colour)
        paint_line(painter, rect.adjusted(GAP, 0, -_SIGN, 0), effect.text, Type.SMALL.font(), colour)


class Effects(SnugSheetScroll):
    card_wanted = Signal(str)

    def __init__(self, controller: Controller) -> None:
        flow = Flow()
        super().__init__(flow)
        self._controller, self._flow = controller, flow
        self._chips: dict[_Effect, _Chip] = {}
        self._ending = QMenu(self)
        self.setMaximumHeight(_MOST_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        effects = list(dict.fromkeys(_effects(self._controller.game.scene())))
        if effects != list(self._chips):
            for chip in self._chips.values():
                discard(chip)
            self._chips = {effect: _Chip(effect) for effect in effects}
            for effect, chip in self._chips.items():
                chip.clicked.connect(partial(self._use, effect))
                self._flow.addWidget(chip)
                chip.show()
            self._share_width()
        self.setVisible(bool(effects))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        across = max(ceil(len(self._chips) / _ROWS), 1)
        for chip in self._chips.values():
            chip.setMaximumWidth(max((self.width() - GAP) // across - TIGHT, _CROWDED_WIDTH))

    def _use(self, effect: _Effect) -> None:
        """A chip may be cut short, so its whole text is shown before anything ends."""
        if effect.card:
            self.card_wanted.emit(effect.card)
            return
        self._ending.clear()
        end = partial(self._controller.perform, end_boon, effect.boon)
        add_item(self._ending, tr("End “{effect}”", effect=shortened(effect.text, 120)), end)
        chip = self._chips[effect]
        self._ending.popup(chip.mapToGlobal(chip.rect().bottomLeft()))

"""A card that the character holds, with its marks, blanks, meters and moves."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.content.assets import AssetCard, Control, ControlKind, MeterShape
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.assets.held import DYING, Held
from ironsworn_desktop.engine.assets.status import on_offer
from ironsworn_desktop.engine.edits import assets as edits
from ironsworn_desktop.engine.play.abilities import asset_moves
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.assets.card_view import CardView
from ironsworn_desktop.ui.assets.controls import AbilityMark, ActionButtons, CardHead, CardMenu
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import extensions
from ironsworn_desktop.ui.look.paint.asset_card import CORNER, FOOT, HEAD, Slot, controls_shown, head_colours
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.targets import MoveTarget
from ironsworn_desktop.ui.widgets.basic import Button, add_item, discard, holding
from ironsworn_desktop.ui.widgets.chip_meter import ChipMeter
from ironsworn_desktop.ui.widgets.dial import Dial
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.picture_input import PictureInput
from ironsworn_desktop.ui.widgets.rail_slider import RailSlider
from ironsworn_desktop.ui.widgets.segments import Segments
from ironsworn_desktop.ui.widgets.text import InlineField

_MOVE_LINK = re.compile(r"\(datasworn:(move:[^)]+)\)")


class HeldCardState(NamedTuple):
    """A held asset, with everything else that its card shows."""

    owner: str
    held: Held
    moves: tuple[MoveCard, ...]
    lit: frozenset[int]
    can_upgrade: bool


def held_cards(scene: Scene) -> list[HeldCardState]:
    character, offered = scene.character, on_offer(scene)
    moves = asset_moves(scene.ruleset, character)
    return [
        HeldCardState(
            character.id,
            held,
            tuple(move for source, move in moves if source.id == held.id),
            offered.get(held.id, frozenset()),
            character.experience.unspent > 0,
        )
        for held in scene.ruleset.cards_listed(character)
    ]


class HeldCard(CardView):
    """Without `in_play`, the card can be filled in, but starts no move, has no menu and never folds."""

    menu_opening = Signal(QMenu)  # for the holder's own items
    unfolded = Signal()

    def __init__(self, controller: Controller, item: HeldCardState, *, in_play: bool = True) -> None:
        super().__init__(controller, item.held)
        self._item, self._id, self._is_in_play = item, item.held.id, in_play
        self._updaters: list[Callable[[Held], object]] = []
        self._built_for: tuple[AssetCard, bool, list[Control]] | None = None
        self.is_folded = in_play
        self.head = CardHead(self._lettering)
        self.menu = CardMenu("", self._fill_menu, self._lettering)
        self.head.clicked.connect(lambda: self.fold(not self.is_folded))
        if in_play:
            self._add_overlay(HEAD, self.head)
            self._add_overlay(CORNER, self.menu)
        self._actions = ActionButtons()
        self._add_overlay(FOOT, self._actions)
        self._pictures = PictureInput(
            self,
            lambda new: controller.perform(edits.set_asset_picture, self._id, new),
            controller.failed.emit,
        )
        self.setAcceptDrops(in_play)
        self.show_item(item)
        controller.failed.connect(self._show_again)

    def show_item(self, item: HeldCardState) -> None:
        held, self._item = item.held, item
        self.held, name = held, held.card.name
        if self._built_for != self._build_key(held):
            self._build(held)
        self.menu.setAccessibleName(tr("More for {name}", name=name))
        self.head.setAccessibleName(
            tr("Unfold {name}", name=name) if self.is_folded else tr("Fold {name}", name=name)
        )
        for show in self._updaters:
            show(held)
        self._actions.show_actions(dict(self._available_actions()) if self._is_in_play else {})
        self.show_card(held, item.lit)

    def fold(self, folded: bool) -> None:
        if folded == self.is_folded or not self._controller.flush():
            return
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.head.setFocus()
        self.is_folded = folded
        self.show_item(self._item)
        if not folded:
            self.unfolded.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.face(self.width()).link_at(event.position()):
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.fold(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self._is_in_play and self._pictures.takes_key(event)):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._pictures.accept(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._pictures.drop(event)

    def _lettering(self) -> QColor:
        return head_colours(colours(), is_lit=bool(self._item.lit)).lettering

    def _show_again(self) -> None:
        """Take back what a control showed ahead of a save that failed. Typed text stays."""
        if self._controller.is_saved:
            self.show_item(self._item)

    def _build_key(self, held: Held) -> tuple[AssetCard, bool, list[Control]]:
        return held.card, self.is_folded, controls_shown(held, is_folded=self.is_folded)

    def _build(self, held: Held) -> None:
        """A folded card has widgets only for its controls."""
        for slot in self.overlays.keys() - {HEAD, CORNER, FOOT}:
            discard(self.overlays.pop(slot))
        self._updaters, self._built_for = [], self._build_key(held)
        if self._is_in_play:
            self.menu.setHidden(self.is_folded)
        if not self.is_folded:
            self._add_blanks(held)
            for index in range(len(held.card.abilities)):
                self._add_ability(held, index)
        for control in controls_shown(held, is_folded=self.is_folded):
            self._add_overlay(("control", control.key), self._control(held, control))
        self._actions.raise_()  # Tab goes by the order of the children.

    def _add_blanks(self, held: Held) -> None:
        for blank in held.card.blanks:
            name = tr("{label} of {card}", label=blank.label, card=held.card.name)
            read = partial(lambda key, held: held.asset.options.get(key, ""), blank.key)
            self._add_overlay(
                ("blank", blank.key), self._entry(name, blank.choices, read, edits.fill_blank, blank.key)
            )

    def _add_overlay(self, slot: Slot, widget: QWidget) -> None:
        self.overlays[slot] = widget
        widget.setParent(self)
        widget.show()

    def _add_ability(self, held: Held, index: int) -> None:
        ability = held.card.abilities[index]
        name = f"{held.card.name}: {ability.name or tr('ability {n}', n=index + 1)}"
        mark = AbilityMark(name)
        mark.setAccessibleDescription(plain_words(ability.text))
        mark.clicked.connect(
            lambda on: self._controller.perform(edits.set_ability, self._id, index, marked=on)
        )
        self._updaters.append(lambda held: mark.setChecked(held.is_marked(index)))
        self._add_overlay(("mark", index), mark)
        if self._is_in_play:
            facts = {"ability": f"{held.card.key}.{index}"}
            advance = partial(
                begin_move, self._controller, self._controller.game.ruleset.advance_move, facts=facts
            )
            upgrade = Button(tr("Upgrade with experience"), advance, "link", Type.SMALL)
            upgrade.setAccessibleName(tr("Buy {ability}", ability=name))
            under = holding(Flow(upgrade))
            self._updaters.append(
                lambda held: under.setVisible(self._item.can_upgrade and not held.is_marked(index))
            )
            self._add_overlay(("under", index), under)

    def _control(self, held: Held, control: Control) -> QWidget:
        key, name = control.key, tr("{label} of {card}", label=control.label, card=held.card.name)

        def write(value: int) -> None:
            self._controller.perform(edits.set_control, self._id, key, value)

        if control.kind is ControlKind.METER and control.shape is not MeterShape.RAIL:
            gauge = Dial(name, control.maximum) if control.shape is MeterShape.CLOCK else ChipMeter(key)
            gauge.setAccessibleName(name)
            gauge.setMaximum(held.maximum(key))
            gauge.valueChanged.connect(write)
            self._updaters.append(lambda held: gauge.show_value(held.meter(key)))
            return gauge
        if control.kind is ControlKind.METER:
            rail = RailSlider(name, range(2), key, across=True)
            rail.valueChanged.connect(write)
            self._updaters.append(partial(_show_meter, rail, control))
            return rail
        if control.kind is ControlKind.CHECK:
            mark = CheckMark(control.label, warning=control.is_debility or control.disables)
            mark.setAccessibleName(name)
            mark.clicked.connect(write)
            self._updaters.append(lambda held: mark.setChecked(bool(held.control(key))))
            return mark
        return self._entry(
            name, control.choices, lambda held: str(held.control(key) or ""), edits.set_control, key
        )

    def _entry(
        self,
        name: str,
        choices: Mapping[str, str],
        read: Callable[[Held], str],
        edit: Callable[..., str],
        key: str,
    ) -> QWidget:
        """A second click on a choice takes it back."""
        if choices:
            segments = Segments(f"{name}:", titled=False)
            segments.chosen.connect(
                lambda choice: self._controller.perform(
                    edit, self._id, key, "" if choice == read(self.held) else choice
                )
            )
            self._updaters.append(lambda held: segments.show_options(choices, read(held)))
            return segments
        field = InlineField(name, tr("Write it here"), Type.HEADING, lines=1)
        field.edited.connect(
            lambda text: self._controller.type(f"{self._id}/{key}", edit, self._id, key, text)
        )
        self._updaters.append(lambda held: field.set_text(read(held)))
        return field

    def _available_actions(self) -> Iterator[tuple[str, Callable[[], object]]]:
        controller, held, ruleset = self._controller, self.held, self._controller.game.ruleset
        for move in self._item.moves:
            yield move.name, partial(begin_move, controller, move.id)
        if held.is_dying:
            name = shortened(held.title, 20)
            yield tr("Let {name} die", name=name), partial(controller.delete, edits.let_die, held.id)
        if self.is_folded:
            return
        if held.card.is_companion and (harm := ruleset.library.moves.get(ruleset.companion_harm_move)):
            yield harm.name, partial(begin_move, controller, harm.id, facts={"companion": held.id})
        if set(held.asset.flags) - {DYING}:
            yield tr("Renew what was used"), partial(controller.perform, edits.clear_flags, held.id)
        for extension in extensions(controller):
            yield from extension.asset_menu_items(held, self).items()

    def _fill_menu(self, menu: QMenu) -> None:
        """The keyboard reaches the text's links from here."""
        controller, card = self._controller, self.held.card
        text = " ".join((card.requirement, *(ability.text for ability in card.abilities)))
        for move_id in dict.fromkeys(_MOVE_LINK.findall(text)):
            name = controller.game.ruleset.card(move_id).name
            add_item(menu, tr("Read {move}", move=name), partial(controller.go_to, MoveTarget(move_id)))
        menu.addSeparator()
        self.menu_opening.emit(menu)
        menu.addSeparator()
        self._pictures.fill_menu(menu, has_picture=bool(self.held.asset.picture))
        if self.held.asset.picture:
            add_item(
                menu,
                tr("Remove the picture"),
                partial(controller.delete, edits.set_asset_picture, self._id, None),
            )
        menu.addSeparator()
        add_item(menu, tr("Discard"), partial(controller.delete, edits.discard_asset, self._id))


def _show_meter(rail: RailSlider, control: Control, held: Held) -> None:
    rail.setAccessibleName(tr("{label} of {card}", label=control.label, card=held.title))
    rail.set_values(range(held.maximum(control.key) + 1), held.meter(control.key))
    rail.show_value(held.meter(control.key))

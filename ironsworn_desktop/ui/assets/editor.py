"""The form in which a card of the player's own is written. It saves as they type."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from ironsworn_desktop.campaign.asset import OwnAbility, OwnCard, OwnMeter
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.assets.held import boxes_of
from ironsworn_desktop.engine.edits import assets as edits
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.momentum import CARD_CHANGES
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    CloseButton,
    add_item,
    column,
    discard,
    holding,
    label,
    no_mnemonic,
    row,
    rule,
    set_role,
    set_tip,
)
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.segments import Segments
from ironsworn_desktop.ui.widgets.stepper import Stepper
from ironsworn_desktop.ui.widgets.text import InlineField, TextField

_MOST_ABILITIES = 5
_COMPANION = "Companion"  # a category as the rules data and the saved card name it


class _AbilityForm(QWidget):
    edited = Signal()

    def __init__(self, ruleset: Ruleset, number: int, remove: Callable[[], object]) -> None:
        super().__init__()
        self._ruleset = ruleset
        self._moves: tuple[str, ...] = ()
        title = tr("Ability {n}", n=number)
        self._name = InlineField(tr("{ability}: name", ability=title), title, Type.HEADING, lines=2)
        self._text = TextField(tr("{ability}: text", ability=title), tr("When you…"), Type.ASIDE, lines=40)
        self._bonuses: dict[str, Stepper] = {}
        harm = (
            tr("Harm on a hit")
            if ruleset.track(TrackKind.FOE).takes_harm
            else tr("Marks on a hit, in a fight")
        )
        for key, text, name, values in (
            ("add", tr("Add"), tr("add"), range(-9, 10)),
            ("momentum", tr("Momentum on a hit"), tr("momentum on a hit"), range(10)),
            ("harm", harm, tr("harm on a hit"), range(10)),
        ):
            stepper = self._bonuses[key] = Stepper(text, values)
            stepper.number.setAccessibleName(f"{title}: {name}")
            stepper.number.valueChanged.connect(self.edited)
        self._name.edited.connect(self.edited)
        self._text.edited.connect(self.edited)
        choose = Button.with_menu(tr("Choose moves…"), self._fill_moves, "link", Type.SMALL)
        choose.setAccessibleName(tr("{ability}: moves", ability=title))
        self._where = label("", Type.SMALL, "muted", wrap=True)
        where = row(self._where, choose, grow=self._where)
        heading = row(self._name, CloseButton(tr("Remove ability {n}", n=number), remove))
        bonuses = holding(Flow(*self._bonuses.values(), gap=GAP))
        self.setLayout(column(rule(), heading, self._text, bonuses, where, gap=TIGHT))
        self.setFocusProxy(self._text)

    @property
    def ability(self) -> OwnAbility:
        add, momentum, harm = (stepper.number.value() for stepper in self._bonuses.values())
        name, text = self._name.text(), self._text.text()
        return OwnAbility(name=name, text=text, moves=self._moves, add=add, momentum=momentum, harm=harm)

    def show_ability(self, ability: OwnAbility) -> None:
        self._name.set_text(ability.name)
        self._text.set_text(ability.text)
        for key, stepper in self._bonuses.items():
            stepper.show_value(getattr(ability, key))
        self._set_moves(ability.moves)

    def _set_moves(self, moves: tuple[str, ...]) -> None:
        self._moves = moves
        names = ", ".join(self._ruleset.card(move).name for move in moves)
        self._where.setText(
            tr("Offered on {moves}", moves=names) if moves else tr("A bonus is offered on every action roll")
        )

    def _fill_moves(self, menu: QMenu) -> None:
        add_item(menu, tr("Every action roll"), partial(self._choose, ()), checked=not self._moves)
        groups: dict[str, QMenu] = {}
        for move in self._ruleset.library.moves.values():
            is_chosen = move.id in self._moves
            if is_chosen or move.roll is not RollKind.NONE:
                if move.category not in groups:
                    groups[move.category] = menu.addMenu(no_mnemonic(move.category))
                others = tuple(each for each in self._moves if each != move.id)
                toggled = others if is_chosen else (*others, move.id)
                add_item(groups[move.category], move.name, partial(self._choose, toggled), checked=is_chosen)

    def _choose(self, moves: tuple[str, ...]) -> None:
        self._set_moves(moves)
        self.edited.emit()


class CardEditor(QFrame):
    """The form shows a card's first blank and first meter. Others, from a copy or an import, are kept."""

    done = Signal()

    def __init__(self, controller: Controller, asset_id: str, own: OwnCard) -> None:
        super().__init__()
        set_role(self, "card")
        self._controller, self._id, self._own = controller, asset_id, own
        self.name = InlineField(tr("Card name"), tr("Name the card"), Type.TITLE, lines=2)
        self._category = Segments(tr("Kind of card"), titled=False)
        self._requirement = InlineField(
            tr("Requirement"), tr("A requirement, if any: If you wield…"), Type.ASIDE
        )
        self._has_blank = CheckMark(tr("A name to fill in"))
        self._is_debility = CheckMark(controller.game.ruleset.words.counts_as_debility)
        self._has_meter = CheckMark(tr("A meter"))
        set_tip(self._has_meter, tr("On a companion’s card, the meter is their health."))
        self._meter_name = InlineField(tr("Name of the meter"), tr("Name of the meter"), Type.ASIDE, lines=1)
        self._meter_maximum = Stepper(tr("Maximum"), range(1, 100))
        self._meter_maximum.show_value(OwnMeter(label="").maximum)
        meter = row(self._meter_name, self._meter_maximum, grow=self._meter_name)
        self._meter = holding(meter)
        self._changes_momentum = CheckMark(tr("Changes momentum"))
        set_tip(self._changes_momentum, tr("While you hold the card, it moves your reset or your maximum."))
        self._reset = Stepper(tr("Add to the reset"), CARD_CHANGES)
        self._maximum = Stepper(tr("Add to the maximum"), CARD_CHANGES)
        self._momentum = holding(Flow(self._reset, self._maximum, gap=GAP))
        self._forms: list[_AbilityForm] = []
        self._abilities = column()
        self._more = Button(tr("+ Ability"), self._add_ability, "link", name=tr("Add an ability"))
        self.setLayout(
            column(
                row(self.name, Button(tr("Done"), self.done.emit, "primary")),
                self._category,
                self._requirement,
                holding(Flow(self._has_blank, self._has_meter, self._is_debility, self._changes_momentum)),
                self._meter,
                self._momentum,
                self._abilities,
                row(self._more, "stretch"),
                gap=TIGHT,
                margins=(12, GAP, 12, GAP),
            )
        )
        self._show(own)
        for field in (self.name, self._requirement, self._meter_name):
            field.edited.connect(self._save)
        for box in (self._has_blank, self._is_debility, self._has_meter, self._changes_momentum):
            box.clicked.connect(self._save)
        for stepper in (self._meter_maximum, self._reset, self._maximum):
            stepper.number.valueChanged.connect(self._save)
        self._category.chosen.connect(self._choose_category)

    def show_own(self, own: OwnCard) -> None:
        """Show the stored card, unless it is the one that has just been typed."""
        if own != self._own:
            self._show(own)

    def _show(self, own: OwnCard) -> None:
        self._own, ruleset = own, self._controller.game.ruleset
        self.name.set_text(own.name)
        self._requirement.set_text(own.requirement)
        kinds = (*(card.category for card in ruleset.library.assets.values()), own.category)
        self._category.show_options({kind: kind for kind in kinds if kind}, own.category)
        self._has_blank.setChecked(bool(own.blanks))
        self._has_meter.setChecked(bool(own.meters))
        self._is_debility.setChecked(own.counts_as_debility)
        self._meter.setVisible(bool(own.meters))
        self._changes_momentum.setChecked(bool(own.momentum_reset or own.momentum_maximum))
        self._momentum.setVisible(self._changes_momentum.isChecked())
        self._reset.show_value(own.momentum_reset)
        self._maximum.show_value(own.momentum_maximum)
        if meter := next(iter(own.meters.values()), None):
            self._meter_name.set_text(meter.label)
            self._meter_maximum.show_value(meter.maximum)
        while len(self._forms) > len(own.abilities):
            discard(self._forms.pop())
        for index in range(len(self._forms), len(own.abilities)):
            remove = partial(self._controller.delete, edits.remove_own_ability, self._id, index)
            self._forms.append(form := _AbilityForm(ruleset, index + 1, remove))
            form.edited.connect(self._save)
            self._abilities.addWidget(form)
        for form, ability in zip(self._forms, own.abilities, strict=True):
            form.show_ability(ability)
        self._more.setVisible(len(own.abilities) < _MOST_ABILITIES)

    def _model_card(self, category: str) -> AssetCard | None:
        """A vehicle, module or companion of this category, whose boxes and sharing a new one takes."""
        cards = (card for card in self._controller.game.ruleset.library.assets.values() if not card.pack)
        return next(
            (card for card in cards if card.category == category and (card.is_shared or card.is_companion)),
            None,
        )

    def _card_as_typed(self, category: str) -> OwnCard:
        (key, _), *others = self._own.meters.items() or [("meter", OwnMeter(label=""))]
        meter = OwnMeter(
            label=self._meter_name.text() or tr("Meter"), maximum=self._meter_maximum.number.value()
        )
        model = self._model_card(category)
        needed = "health" if category == _COMPANION else "integrity" if model and model.is_vehicle else key
        key = key if needed in dict(others) else needed
        is_new_kind = category != self._own.category
        return OwnCard(
            name=self.name.text() if self.name.text().strip() else tr("Unnamed card"),
            category=category,
            requirement=self._requirement.text(),
            abilities=tuple(form.ability for form in self._forms),
            blanks=(self._own.blanks or {"name": tr("Name")}) if self._has_blank.isChecked() else {},
            meters={key: meter, **dict(others)} if self._has_meter.isChecked() else {},
            boxes=(boxes_of(model) if model else {}) if is_new_kind else self._own.boxes,
            is_shared=bool(model and model.is_shared) if is_new_kind else self._own.is_shared,
            counts_as_debility=self._is_debility.isChecked(),
            momentum_reset=self._reset.number.value() if self._changes_momentum.isChecked() else 0,
            momentum_maximum=self._maximum.number.value() if self._changes_momentum.isChecked() else 0,
        )

    def _save(self) -> None:
        self._meter.setVisible(self._has_meter.isChecked())
        self._momentum.setVisible(self._changes_momentum.isChecked())
        self._own = self._card_as_typed(self._own.category)
        self._controller.type(self._id, edits.edit_own_card, self._id, self._own)

    def _choose_category(self, category: str) -> None:
        """A companion needs a name and health, and a vehicle a name and integrity."""
        model = self._model_card(category)
        if category == _COMPANION or (model and model.is_vehicle):
            self._has_blank.setChecked(True)
            self._has_meter.setChecked(True)
            self._meter_name.set_text(
                self._meter_name.text() or (tr("Health") if category == _COMPANION else tr("Integrity"))
            )
        self._controller.perform(edits.edit_own_card, self._id, self._card_as_typed(category))

    def _add_ability(self) -> None:
        own = self._own.replace(abilities=(*self._own.abilities, OwnAbility()))
        if self._controller.perform(edits.edit_own_card, self._id, own):
            self._forms[-1].setFocus()

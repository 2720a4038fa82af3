"""The controls that the player fills in before a move is rolled or resolved."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.script import Fact
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.move_card.track_picker import TrackPicker
from ironsworn_desktop.ui.qt.tab_order import tab_stops
from ironsworn_desktop.ui.targets import AssetTarget
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, row
from ironsworn_desktop.ui.widgets.segments import OverflowSegments, Picker, Segments
from ironsworn_desktop.ui.widgets.stepper import Stepper
from ironsworn_desktop.ui.widgets.text import LineField


def _is_blank(control: QWidget) -> bool:
    return isinstance(control, LineField) and not control.text()


class SetUp(QWidget):
    def __init__(self, controller: Controller, turn: Turn) -> None:
        super().__init__()
        self._controller = controller
        script, parts = turn.script, column(gap=6)
        self.setLayout(parts)
        self._amount = Stepper(script.amount.label, script.amount.allowed) if script.amount else None
        self._beside_amount: QHBoxLayout | None = None  # until the first short choice has taken the place
        if self._amount:
            self._amount.number.valueChanged.connect(lambda n: controller.perform(setting_up.set_amount, n))
            self._beside_amount = row(self._amount, gap=2 * GAP)
            self._beside_amount.setAlignment(
                self._amount, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft
            )
            parts.addLayout(self._beside_amount)
        self._picker = TrackPicker(controller, turn) if script.tracks else None
        if self._picker:
            parts.addWidget(self._picker)
        if turn.is_a(turn.scene.ruleset.advance_move):
            browse = Button(tr("Choose a new asset…"), lambda: controller.go_to(AssetTarget()))
            parts.addLayout(row(browse, "stretch"))
        self._parts = parts
        self._has_fixed_parts = not parts.isEmpty()
        self._facts: dict[str, Segments | Picker | LineField] = {}
        self._rows: dict[str, QWidget] = {}
        self._own_keys = {fact.key for fact in script.facts}
        self._box_questions = column(gap=TIGHT, margins=(0, 2, 0, 0))
        self.box_questions = holding(self._box_questions)  # The card sets them under the tick boxes.

    @property
    def is_empty(self) -> bool:
        rows = (each for key, each in self._rows.items() if key in self._own_keys)
        return not self._has_fixed_parts and all(each.isHidden() for each in rows)

    def next_unfilled(self, after: QWidget | None) -> QWidget | None:
        """The first blank field, or the rank of a new track, that comes after a control. None is the top."""
        stops = [
            stop for part in (self, self.box_questions) if not part.isHidden() for stop in tab_stops(part)
        ]
        rank = self._picker.unpicked_rank if self._picker else None
        if after:
            stops = stops[stops.index(after) + 1 :] if after in stops else []
        return next((each for each in stops if each is rank or _is_blank(each)), None)

    def show_turn(self, turn: Turn) -> None:
        if self._amount:
            self._amount.show_value(turn.amount)
        if self._picker:
            self._picker.show_turn(turn)
            has_choice = bool(turn.tracks) or not turn.script.may_lack_a_track
            self._picker.setVisible(has_choice and not turn.move.is_begun)
        for key in self._facts.keys() - {fact.key for fact in turn.facts}:
            self._rows[key].hide()
        for fact in turn.facts:
            control = self._facts.get(fact.key) or self._add(fact)
            is_asked = True
            if isinstance(control, Segments | Picker) and fact.options:
                options = fact.options(turn)
                control.show_options(options, turn.fact(fact.key))
                is_asked = bool(options)
            elif isinstance(control, LineField) and control.text() != turn.fact(fact.key):
                control.setText(turn.fact(fact.key))
            self._rows[fact.key].setVisible(is_asked)
        is_any_asked = any(
            not each.isHidden() for key, each in self._rows.items() if key not in self._own_keys
        )
        self.box_questions.setVisible(is_any_asked and not turn.move.is_begun)

    def _add(self, fact: Fact) -> Segments | Picker | LineField:
        chooser = Picker if fact.is_long else OverflowSegments
        control = chooser(fact.label) if fact.options else LineField(fact.label, face=Type.ASIDE)
        if not isinstance(control, LineField):
            control.chosen.connect(partial(self._choose, fact.key))
        else:
            control.textEdited.connect(partial(self._type, fact.key))
        self._facts[fact.key] = self._rows[fact.key] = control
        if fact.tables:
            ask = partial(self._controller.perform, setting_up.roll_fact, fact.key)
            name = tr("{label}: ask the oracle", label=fact.label)
            self._rows[fact.key] = holding(row(control, Button(tr("Ask the oracle"), ask, "link", name=name)))
        if fact.key not in self._own_keys:
            self._box_questions.addWidget(self._rows[fact.key])
        elif self._beside_amount and isinstance(control, Segments):
            self._beside_amount.addWidget(self._rows[fact.key], 1)
            self._beside_amount = None
        else:
            self._parts.addWidget(self._rows[fact.key])
        return control

    def _choose(self, key: str, value: str) -> None:
        self._controller.perform(setting_up.set_fact, key, value)

    def _type(self, key: str, value: str) -> None:
        self._controller.type(f"fact/{key}", setting_up.set_fact, key, value)

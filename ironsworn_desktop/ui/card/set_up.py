"""What the player settles before a move is rolled or resolved."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.play import MAX_AMOUNT
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.ui.card.track_picker import TrackPicker
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.theme import Type
from ironsworn_desktop.ui.widgets.basic import column, row
from ironsworn_desktop.ui.widgets.segments import Segments
from ironsworn_desktop.ui.widgets.stepper import Stepper
from ironsworn_desktop.ui.widgets.text import LineField


class SetUp(QWidget):
    def __init__(self, controller: Controller, turn: Turn) -> None:
        super().__init__()
        self._controller = controller
        script, parts = turn.script, column(gap=6)
        self.setLayout(parts)
        self._amount = Stepper(script.amount.label, range(MAX_AMOUNT + 1)) if script.amount else None
        if self._amount:
            self._amount.number.valueChanged.connect(
                lambda n: controller.perform(setting_up.set_up, amount=n)
            )
            parts.addLayout(row(self._amount, "stretch"))
        self._picker = TrackPicker(controller, turn) if script.tracks else None
        if self._picker:
            parts.addWidget(self._picker)
        self._facts: list[Segments | LineField] = []
        for fact in script.facts:
            control = Segments(fact.label) if fact.options else LineField(fact.label, face=Type.ASIDE)
            if isinstance(control, Segments):
                control.chosen.connect(partial(self._choose, fact.key))
            else:
                control.textEdited.connect(partial(self._type, fact.key))
            self._facts.append(control)
            parts.addWidget(control)
        self.is_empty = parts.isEmpty()

    @property
    def blank(self) -> LineField | None:
        """The field that waits to be typed in, if there is one."""
        return next(
            (each for each in self.findChildren(LineField) if each.isVisibleTo(self) and not each.text()),
            None,
        )

    def show_turn(self, turn: Turn) -> None:
        if self._amount:
            self._amount.show_value(turn.amount)
        if self._picker:
            self._picker.show_turn(turn)
        for fact, control in zip(turn.script.facts, self._facts, strict=True):
            if isinstance(control, Segments) and fact.options:
                options = fact.options(turn)
                control.show_options(options, turn.fact(fact.key))
                control.setVisible(bool(options))
            elif isinstance(control, LineField) and control.text() != turn.fact(fact.key):
                control.setText(turn.fact(fact.key))

    def _choose(self, key: str, value: str) -> None:
        self._controller.perform(setting_up.set_fact, key, value)

    def _type(self, key: str, value: str) -> None:
        self._controller.type(f"fact/{key}", setting_up.set_fact, key, value)

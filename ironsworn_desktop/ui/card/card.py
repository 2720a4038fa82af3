"""The open move. It is built for one move, and follows it until it closes."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ironsworn_desktop.campaign.play import ADDS_RANGE
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.play import actions, preview
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.ui.card.choices import Choices
from ironsworn_desktop.ui.card.dice_row import DiceRow
from ironsworn_desktop.ui.card.set_up import SetUp
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.theme import GAP, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, set_role, show_text
from ironsworn_desktop.ui.widgets.notice import announce
from ironsworn_desktop.ui.widgets.scroll import SnugScroll
from ironsworn_desktop.ui.widgets.stepper import Stepper
from ironsworn_desktop.ui.widgets.tile import Tile

_SIDE = 14


class MoveCard(QFrame):
    def __init__(self, controller: Controller, turn: Turn) -> None:
        super().__init__()
        set_role(self, "card")
        self.setAccessibleName(turn.card.name)
        self.move_id = turn.move.id
        perform = controller.perform
        self._subject = label("", Type.SMALL, "muted", wrap=True)
        self._verdict = label("", Type.VERDICT)
        self._set_up = SetUp(controller, turn)
        self._dice = DiceRow()
        self._burn = Button("", partial(perform, actions.burn), "ember")
        self._choices = Choices(controller)
        self._adds = Stepper(tr("Adds"), ADDS_RANGE)
        self._adds.number.valueChanged.connect(lambda adds: perform(actions.set_up, adds=adds))
        self._by_hand = Button(tr("Resolve by hand"), partial(perform, actions.dismiss, turn.move.id), "link")
        self.accept = Button("", partial(perform, actions.accept), "primary")

        title = label(turn.card.name, Type.TITLE, wrap=True)
        heading = row(title, self._verdict, margins=(_SIDE, GAP, _SIDE, 0))
        heading.setStretch(0, 1)
        heading.setAlignment(self._verdict, Qt.AlignmentFlag.AlignTop)
        body = column(self._subject, self._set_up, self._dice, self._burn, self._choices, gap=6)
        body.setContentsMargins(_SIDE, 0, _SIDE, 0)
        footer = row(self._adds, "stretch", self._by_hand, self.accept, margins=(_SIDE, 2, _SIDE, 10))
        self.setLayout(column(heading, SnugScroll(body), footer, gap=4))
        self._adds.setVisible(turn.card.roll is RollKind.ACTION)

    @property
    def tiles(self) -> list[Tile]:
        return self._choices.tiles

    def show_turn(self, turn: Turn) -> None:
        move, scene = turn.move, turn.scene
        who = turn.character.title if len(scene.characters) > 1 else ""
        what = turn.track.title if turn.track and move.is_begun else ""
        show_text(self._subject, " · ".join(filter(None, (who, what))))
        self._set_up.show_turn(turn)
        self._adds.show_value(move.adds)
        self._show_roll(turn)
        resolution = preview.resolution(scene, move)
        self._choices.show_resolution(resolution)
        has_effect = bool(resolution.effects or resolution.question)
        self._by_hand.setVisible(has_effect)
        self.accept.setVisible(resolution.can_accept)
        self.accept.set_text(tr("Accept") if has_effect else tr("Done"))

    def _show_roll(self, turn: Turn) -> None:
        roll, burn = turn.move.roll, preview.burn_offer(turn)
        self._dice.setVisible(roll is not None)
        self._burn.setVisible(burn is not None)
        verdict = ""
        if roll:
            self._dice.show_roll(roll, turn.label(turn.move.using or "").lower(), turn.outcome)
            verdict = (
                tr("{outcome} · match", outcome=turn.outcome.label) if roll.is_match else turn.outcome.label
            )
            set_role(self._verdict, turn.outcome.value)
        if verdict and verdict != self._verdict.text():
            announce(self, f"{turn.card.name}: {verdict}")
        show_text(self._verdict, verdict)
        if burn:
            self._burn.set_text(
                tr(
                    "Burn momentum {now}: {outcome}, then reset to {reset}",
                    now=signed(burn.momentum),
                    outcome=burn.outcome.label.lower(),
                    reset=signed(burn.reset),
                )
            )

"""The dice as they fell, and why they come to what they do."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.play.open_move import SIDES
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.rules.dice import CHALLENGE_DIE
from ironsworn_desktop.rules.rolls import MAX_SCORE, Roll
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.dice import paint_action_die, paint_challenge_die
from ironsworn_desktop.ui.look.theme import TIGHT, Colours, Type
from ironsworn_desktop.ui.widgets.basic import (
    add_item,
    column,
    label,
    live_menu,
    row,
    set_role,
    set_tip,
    show_text,
)
from ironsworn_desktop.ui.widgets.keys import digit_of
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton


class _Die(PaintedButton):
    """One die: a click offers to reroll it, and a digit turns it. `place` is as in `SIDES`."""

    def __init__(self, controller: Controller, place: int) -> None:
        super().__init__("")
        self._controller, self._place = controller, place
        self._roll = Roll(challenge=(1, 1))
        self._menu = live_menu(QMenu(self), self._fill_menu)
        self.setFixedSize(48, 48)
        self.clicked.connect(lambda: self._menu.popup(self.mapToGlobal(self.rect().bottomLeft())))
        set_tip(self, tr("Click to reroll it, or to set it by hand."))

    def show_roll(self, roll: Roll) -> None:
        self._roll = roll
        names = tr("Action die"), tr("First challenge die"), tr("Second challenge die")
        self.setAccessibleName(f"{names[self._place]} {(roll.action, *roll.challenge)[self._place]}")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self._place:
            paint_challenge_die(painter, rect, self._roll, self._roll.challenge[self._place - 1], colours)
        else:
            paint_action_die(painter, rect, self._roll, colours)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) is not None:
            self._controller.perform(rolling.set_die, self._place, digit or CHALLENGE_DIE)
        else:
            super().keyPressEvent(event)

    def _fill_menu(self, menu: QMenu) -> None:
        perform = self._controller.perform
        add_item(menu, tr("Reroll this die"), partial(perform, rolling.reroll, self._place))
        if self._place:
            add_item(menu, tr("Reroll both challenge dice"), partial(perform, rolling.reroll, 1, 2))
        if not self._roll.is_progress:
            add_item(menu, tr("Reroll all three"), partial(perform, rolling.reroll, 0, 1, 2))
        faces = menu.addMenu(tr("Turn it to"))
        for face in range(1, SIDES[self._place] + 1):
            add_item(faces, str(face), partial(perform, rolling.set_die, self._place, face))


class DiceRow(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._dice = [_Die(controller, place) for place in range(3)]
        self._sum = label(role="muted", centred=True)
        self._score = label("", Type.STAT)
        self._results = [label("", Type.SMALL, centred=True) for _ in range(2)]
        self._why = label("", Type.SMALL, "muted", wrap=True)
        for result in self._results:
            result.setMinimumWidth(54)

        equals, versus = label("=", role="muted"), label(tr("vs"), role="muted")
        score = row(self._dice[0], self._sum, equals, self._score, 2, versus, gap=6, margins=(0, 0, 0, 16))
        against = [
            column(row(die), result, gap=0) for die, result in zip(self._dice[1:], self._results, strict=True)
        ]
        self.setLayout(column(row(score, *against, "stretch", gap=TIGHT), self._why, gap=2))

    def show_turn(self, turn: Turn) -> None:
        roll, using = turn.roll, in_sentence(turn.label(turn.move.using or ""))
        for die in self._dice:
            die.show_roll(roll)
        self._dice[0].setVisible(not roll.is_progress)
        if roll.is_progress:
            self._sum.setText(tr("Full boxes"))
        else:
            adds = f"\n{signed(roll.adds)} {tr('adds')}" if roll.adds else ""
            self._sum.setText(f"{signed(roll.base) if roll.base else '+0'} {using}{adds}")
        self._score.setText(str(roll.score))
        for face, result in zip(roll.challenge, self._results, strict=True):
            result.setText(_die_result(roll, face))
            set_role(result, "ember" if roll.cancels(face) else "strong_hit" if roll.beats(face) else "miss")
        show_text(self._why, " ".join(_reasons(turn)))


def _die_result(roll: Roll, face: int) -> str:
    return tr("burned") if roll.cancels(face) else tr("beaten") if roll.beats(face) else tr("holds")


def _reasons(turn: Turn) -> list[str]:
    roll, outcome, reasons = turn.roll, turn.outcome, []
    if roll.is_match and outcome.is_hit:
        reasons.append(tr("A match: a twist or an opportunity comes your way."))
    elif roll.is_match:
        reasons.append(tr("A match: a complication makes things worse."))
    if roll.action_cancelled:
        reasons.append(tr("Your momentum of {n} cancels the action die.", n=signed(roll.momentum)))
    if roll.total > MAX_SCORE:
        reasons.append(tr("A score stops at 10."))
    if roll.score in roll.challenge and not roll.beats(roll.score):
        reasons.append(tr("A tie goes to the challenge die."))
    if roll.burned is not None:
        reasons.append(tr("You burned {n} momentum.", n=signed(roll.burned)))
    if outcome is not roll.outcome:
        rolled, counted = roll.outcome.in_sentence, outcome.in_sentence
        reasons.append(tr("This {rolled} counts as a {counted}.", rolled=rolled, counted=counted))
    if any(modifier.rerolls for modifier in turn.modifiers):
        reasons.append(tr("You may reroll any dice: click one."))
    return reasons

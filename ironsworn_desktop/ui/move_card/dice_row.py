"""The dice as they fell, and why they come to what they do."""

from functools import partial
from math import sqrt

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.play.open_move import SIDES
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.rules.dice import CHALLENGE_DIE
from ironsworn_desktop.rules.rolls import MAX_SCORE, Roll
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.dice import paint_action_die, paint_challenge_die
from ironsworn_desktop.ui.look.theme import TIGHT, Colours, Type
from ironsworn_desktop.ui.widgets.basic import (
    add_item,
    column,
    label,
    live_menu,
    row,
    set_tip,
    show_text,
)
from ironsworn_desktop.ui.widgets.callout import Callout, Tone
from ironsworn_desktop.ui.widgets.keys import digit_of
from ironsworn_desktop.ui.widgets.motion import Motion
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_DIE = 50
_SPINS = (-270, 300, -330)  # degrees, by a die's place


class _Die(PaintedButton):
    """One die: a click offers to reroll it, and a digit turns it. `place` is as in `SIDES`."""

    def __init__(self, controller: Controller, place: int) -> None:
        super().__init__("")
        self._controller, self._place = controller, place
        self._roll = Roll(challenge=(1, 1))
        self._menu = live_menu(QMenu(self), self._fill_menu)
        self.tumble = Motion(self, 320 + 40 * place)
        self._in_flight = QPixmap()
        self.setFixedSize(_DIE, _DIE)
        explain(controller, self, "challenge_die" if place else "action_die")
        self.clicked.connect(lambda: self._menu.popup(self.mapToGlobal(self.rect().bottomLeft())))

    def show_roll(self, roll: Roll) -> None:
        self._roll = roll
        names = tr("Action die"), tr("First challenge die"), tr("Second challenge die")
        self.setAccessibleName(f"{names[self._place]} {(roll.action, *roll.challenge)[self._place]}")
        result = _die_result(roll, roll.challenge[self._place - 1]) if self._place else ""
        set_tip(self, " ".join(filter(None, (result, tr("Click to reroll it, or to set it by hand.")))))
        self._in_flight = QPixmap()
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if not self.tumble.is_running:
            self._paint_at_rest(painter, rect, colours)
            return
        if self._in_flight.isNull():  # Text is costly to draw at a new angle in every frame.
            self._in_flight = QPixmap(self.size() * self.devicePixelRatio())
            self._in_flight.setDevicePixelRatio(self.devicePixelRatio())
            self._in_flight.fill(Qt.GlobalColor.transparent)
            with QPainter(self._in_flight) as onto:
                self._paint_at_rest(onto, rect, colours)
        to_go = 1 - self.tumble.progress
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(rect.center())
        painter.rotate(_SPINS[self._place] * to_go)
        size = 1 - sqrt(to_go) * 0.6  # small enough that its corners stay inside as it turns
        painter.scale(size, size)
        painter.drawPixmap(-rect.center(), self._in_flight)
        painter.restore()

    def _paint_at_rest(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self._place:
            paint_challenge_die(painter, rect, self._roll, self._roll.challenge[self._place - 1], colours)
        else:
            paint_action_die(painter, rect, self._roll, colours)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) is not None:
            self._turn_to(digit or CHALLENGE_DIE)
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
            add_item(faces, str(face), partial(self._turn_to, face))

    def _turn_to(self, face: int) -> None:
        self._controller.perform(rolling.set_die, self._place, face)
        self.tumble.stop()  # It was not thrown.


class DiceRow(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._dice = [_Die(controller, place) for place in range(3)]
        self._sum = label("", Type.SMALL, "muted")
        self._score = label("", Type.STAT)
        self._match = Callout()
        self._why = label("", Type.SMALL, "muted", wrap=True)
        action, *challenge = self._dice
        versus = label(tr("vs"), Type.SMALL, "muted")
        self.line = row(action, self._sum, 2, self._score, 2, versus, *challenge, "stretch", gap=5)
        self.setLayout(column(self.line, self._match, self._why, gap=TIGHT))

    def throw(self, before: Roll | None, after: Roll) -> None:
        """Tumble the dice that have changed, and flare if they have come up a match."""
        old = (before.action, *before.challenge) if before else (None,) * 3
        for die, was, now in zip(self._dice, old, (after.action, *after.challenge), strict=True):
            if was != now:
                die.tumble.play()
        if after.is_match and old[1:] != after.challenge:
            self._match.flare.play()

    def show_turn(self, turn: Turn) -> None:
        roll, using = turn.roll, in_sentence(turn.label(turn.move.using or ""))
        for die in self._dice:
            die.show_roll(roll)
        self._dice[0].setVisible(not roll.is_progress)
        if roll.is_progress:
            self._sum.setText(tr("Full boxes"))
        elif roll.burn_is_score and roll.burned is not None:
            self._sum.setText(tr("Momentum"))
        else:
            adds = f"\n{signed(roll.adds)} {tr('adds')}" if roll.adds else ""
            self._sum.setText(f"{signed(roll.base) if roll.base else '+0'} {using}{adds}")
        self._score.setText(str(roll.score))
        self._match.show_words(Tone.MATCH, _match(turn) if roll.is_match else "")
        show_text(self._why, " ".join(_reasons(turn)))


def _die_result(roll: Roll, face: int) -> str:
    if roll.cancels(face):
        return tr("Burned away.")
    return tr("Beaten.") if roll.beats(face) else tr("Not beaten.")


def _match(turn: Turn) -> str:
    if turn.outcome.is_hit:
        return tr("A match: a twist or an opportunity")
    return tr("A match: a complication")


def _reasons(turn: Turn) -> list[str]:
    roll, outcome, reasons = turn.roll, turn.outcome, []
    is_replaced = roll.burn_is_score and roll.burned is not None
    if roll.action_cancelled and not is_replaced:
        reasons.append(tr("Your momentum of {n} cancels the action die.", n=signed(roll.momentum)))
    if roll.total > MAX_SCORE and not is_replaced:
        reasons.append(tr("A score stops at 10."))
    if roll.score in roll.challenge and not roll.beats(roll.score):
        reasons.append(tr("A tie goes to the challenge die."))
    if is_replaced:
        reasons.append(tr("The momentum that you burned is your score."))
    elif roll.burned is not None:
        reasons.append(tr("You burned {n} momentum.", n=signed(roll.burned)))
    if turn.preset_die == roll.action and not roll.is_progress:
        reasons.append(tr("The action die was preset to {n}.", n=roll.action))
    for modifier in turn.modifiers:
        if faces := ", ".join(map(str, turn.side_dice(modifier.key))):
            words = {"source": modifier.label, "faces": faces}
            reasons.append(
                tr("The action dice showed {faces}.", faces=faces)
                if modifier.keeps
                else tr("{source} shows {faces}.", **words)
            )
    if outcome is not roll.outcome:
        rolled, counted = roll.outcome.in_sentence, outcome.in_sentence
        reasons.append(tr("This {rolled} counts as a {counted}.", rolled=rolled, counted=counted))
    return [*reasons, *(reroll.value for reroll in turn.rerolls)]

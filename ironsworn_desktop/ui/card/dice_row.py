"""The dice as they fell, and why they come to what they do."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.rules.rolls import MAX_SCORE, Outcome, Roll
from ironsworn_desktop.ui.paint.dice import paint_action_die, paint_challenge_die
from ironsworn_desktop.ui.theme import TIGHT, Type, colours
from ironsworn_desktop.ui.widgets.basic import column, label, row, set_role


class _Die(QWidget):
    """`place` is 0 for the action die, and 1 or 2 for a challenge die."""

    def __init__(self, place: int) -> None:
        super().__init__()
        self._place = place
        self._roll = Roll(challenge=(1, 1))
        self.setFixedSize(48, 48)

    def show_roll(self, roll: Roll) -> None:
        self._roll = roll
        face = (roll.action, *roll.challenge)[self._place]
        self.setAccessibleName(
            tr("Challenge die {n}", n=face) if self._place else tr("Action die {n}", n=face)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        roll, rect = self._roll, QRectF(self.rect())
        with QPainter(self) as painter:
            if self._place:
                paint_challenge_die(painter, rect, roll, roll.challenge[self._place - 1], colours())
            else:
                paint_action_die(painter, rect, roll, colours())


class DiceRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._dice = [_Die(place) for place in range(3)]
        self._sum = label(role="muted")
        self._score = label("", Type.STAT)
        self._fates = [label("", Type.SMALL), label("", Type.SMALL)]
        self._why = label("", Type.SMALL, "muted", wrap=True)
        for fate in self._fates:
            fate.setAlignment(Qt.AlignmentFlag.AlignCenter)
            fate.setMinimumWidth(54)
        self._sum.setAlignment(Qt.AlignmentFlag.AlignCenter)
        score = row(
            self._dice[0],
            self._sum,
            label("=", role="muted"),
            self._score,
            2,
            label(tr("vs"), role="muted"),
            gap=6,
        )
        score.setContentsMargins(0, 0, 0, 16)
        against = [
            column(row(die), fate, gap=0) for die, fate in zip(self._dice[1:], self._fates, strict=True)
        ]
        self.setLayout(column(row(score, *against, "stretch", gap=TIGHT), self._why, gap=2))

    def show_roll(self, roll: Roll, using: str, outcome: Outcome) -> None:
        for die in self._dice:
            die.show_roll(roll)
        self._dice[0].setVisible(not roll.is_progress)
        if roll.is_progress:
            self._sum.setText(tr("Full boxes"))
        else:
            adds = f"\n{signed(roll.adds)} {tr('adds')}" if roll.adds else ""
            self._sum.setText(f"{signed(roll.base) if roll.base else '+0'} {using}{adds}")
        self._score.setText(str(roll.score))
        for face, fate in zip(roll.challenge, self._fates, strict=True):
            fate.setText(_fate(roll, face))
            set_role(fate, "ember" if roll.cancels(face) else "strong_hit" if roll.beats(face) else "miss")
        reasons = " ".join(_reasons(roll, outcome))
        self._why.setText(reasons)
        self._why.setVisible(bool(reasons))


def _fate(roll: Roll, face: int) -> str:
    return tr("burned") if roll.cancels(face) else tr("beaten") if roll.beats(face) else tr("holds")


def _reasons(roll: Roll, outcome: Outcome) -> list[str]:
    reasons = []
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
    return reasons

"""Chances, in words and as a bar."""

from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.odds import Odds
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.ui.look.theme import Colours

BEST_FIRST = tuple(reversed(Outcome))


def percent(chance: Fraction) -> str:
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def describe_odds(odds: Odds) -> str:
    strong, weak, miss = (percent(odds.of(outcome)) for outcome in BEST_FIRST)
    return tr("Strong {strong} · weak {weak} · miss {miss}", strong=strong, weak=weak, miss=miss)


def paint_odds_bar(painter: QPainter, rect: QRectF, odds: Odds, colours: Colours) -> None:
    left = rect.left()
    for outcome in BEST_FIRST:
        width = rect.width() * float(odds.of(outcome))
        painter.fillRect(QRectF(left, rect.top(), width, rect.height()), colours.of(outcome))
        left += width

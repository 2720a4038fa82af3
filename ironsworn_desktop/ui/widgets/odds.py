"""Chances: one small bar and one figure, with the rest in words."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.odds import Odds
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.ui.look.theme import Colours, Type, colours
from ironsworn_desktop.ui.widgets.basic import label, row, set_tip

BEST_FIRST = tuple(reversed(Outcome))
BAR_HEIGHT = 6
_SEAM = 1.5  # between outcomes, so that they are told apart by more than colour
_SLIVER = 2  # the width of the least chance


def percent(chance: float) -> str:
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"


def to_hit(odds: Odds) -> str:
    """The chance of any hit, in whole percents. Only a certainty is rounded to 0 or 100."""
    whole = round(100 * odds.hit / odds.throws)
    return tr("{percent}% to hit", percent=min(max(whole, 1), 99) if odds.hit and odds.miss else whole)


def describe_odds(odds: Odds) -> str:
    strong, weak, miss = (percent(odds.of(outcome) / odds.throws) for outcome in BEST_FIRST)
    return tr("Strong {strong} · weak {weak} · miss {miss}", strong=strong, weak=weak, miss=miss)


def paint_odds_bar(painter: QPainter, rect: QRectF, odds: Odds, colours: Colours) -> None:
    """Strong hit, weak hit and miss from the left, each as long as it is likely."""
    possible = [outcome for outcome in BEST_FIRST if odds.of(outcome)]
    left, spare = rect.left(), rect.width() + _SEAM - len(possible) * (_SLIVER + _SEAM)
    for outcome in possible:
        width = _SLIVER + spare * odds.of(outcome) / odds.throws
        painter.save()
        painter.setClipRect(QRectF(left, rect.top(), width, rect.height()), Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.of(outcome))
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
        painter.restore()
        left += width + _SEAM


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self.setFixedSize(64, BAR_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.odds:
            with QPainter(self) as painter:
                paint_odds_bar(painter, QRectF(self.rect()), self.odds, colours())


class OddsBar(QWidget):
    """The bar and the chance to hit. Each outcome's chance is in the tooltip, and is read out."""

    def __init__(self) -> None:
        super().__init__()
        self._bar, self.figure = _Bar(), label("", Type.SMALL, "muted")
        self.setLayout(row(self._bar, self.figure, gap=6))

    def show_odds(self, odds: Odds) -> None:
        self._bar.odds = odds
        self._bar.update()
        self.figure.setText(to_hit(odds))
        for part in (self, self.figure):
            set_tip(part, describe_odds(odds))

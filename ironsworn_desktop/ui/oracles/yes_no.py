"""The five odds of a yes/no question, each one click from its answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.oracles.actions import ask
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import row, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_HEIGHT = 38


class _OddsButton(PaintedButton):
    def __init__(self, odds: Odds, table: Table) -> None:
        super().__init__(odds.label)
        self._label = odds.label
        if table.pack:  # Any of its rows may be the yes.
            self._chance = str(table.dice)
            set_tip(self, tr("Ask the oracle, on the table from {pack}", pack=table.pack))
        else:
            yes = table.rows[-1].faces
            self._chance = tr("{percent}%", percent=len(yes))
            set_tip(self, tr("Ask the oracle: yes on {face} or more", face=yes[0]))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(QFontMetrics(Type.LABEL.font()).horizontalAdvance(self._label) + GAP, _HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_plate(painter, rect, colours.raised, colours.line)
        line = QRectF(0, 3, rect.width(), 16)
        paint_text(painter, line, self._label, Type.LABEL.font(), colours.ink)
        paint_text(painter, line.translated(0, 15), self._chance, Type.SMALL.font(), colours.muted)


class YesNoBar(QWidget):
    """`question` gives the words that are logged with the answer."""

    def __init__(self, controller: Controller, question: Callable[[], str]) -> None:
        super().__init__()
        self._controller, self._question = controller, question
        book = controller.game.ruleset.oracles()
        self.buttons = {odds: _OddsButton(odds, book.tables[table]) for odds, table in book.yes_no.items()}
        for odds, button in self.buttons.items():
            button.clicked.connect(partial(self._ask, odds))
        self.setAccessibleName(tr("Odds of a yes"))
        self.setLayout(row(*self.buttons.values(), gap=TIGHT))

    def _ask(self, odds: Odds, *_: object) -> None:
        self._controller.perform(ask, odds, self._question())

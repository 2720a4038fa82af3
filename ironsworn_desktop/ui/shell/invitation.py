"""What stands in the third column while no move is open: a question, and the moves that are likely next."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter, QShowEvent
from PySide6.QtWidgets import QFrame

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.palette.field import SHORTCUT
from ironsworn_desktop.ui.widgets.basic import column, label, row, set_role, set_tip
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_MOST_MOVES = 7
_FEWEST_MOVES = 3
_MOVE_HEIGHT = 45
_REST_OF_COLUMN = 640  # the heading, and the oracles below


class _LikelyMove(PaintedButton):
    def __init__(self) -> None:
        super().__init__("")
        self.move_id = self._trigger = ""
        self.setFixedHeight(_MOVE_HEIGHT)

    def show_move(self, card: MoveCard) -> None:
        if card.id != self.move_id:
            self.move_id, self._trigger = card.id, plain_words(card.trigger)
            self.setAccessibleName(card.name)
            set_tip(self, self._trigger)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        inside = rect.adjusted(GAP, 0, -GAP, 0)
        painter.fillRect(QRectF(inside.left(), 0, inside.width(), 1), colours.hairline)
        if self.is_hovered:
            paint_plate(painter, rect, colours.raised, colours.raised)
        name = self.accessibleName()
        paint_line(painter, inside.adjusted(0, 2, 0, -19), name, Type.HEADING.font(), colours.accent)
        paint_line(painter, inside.adjusted(0, 24, 0, -4), self._trigger, Type.SMALL.font(), colours.muted)


class Invitation(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        set_role(self, "page")
        self._controller = controller
        self._count = _MOST_MOVES
        self._moves = [_LikelyMove() for _ in range(_MOST_MOVES)]
        for move in self._moves:
            move.clicked.connect(partial(self._begin, move))
        keys = QKeySequence(SHORTCUT).toString(QKeySequence.SequenceFormat.NativeText)
        advice = label(tr("Pick a likely move, or press {keys} for any.", keys=keys), Type.SMALL, "muted")
        words = column(label(tr("What do you do?"), Type.TITLE), advice, gap=0)
        emblem = Emblem("play/dice", 36, lambda theme: theme.accent)
        heading = row(emblem, words, gap=12, margins=(GAP, 0, 0, 10), grow=words)
        self.setLayout(column(heading, *self._moves, gap=0, margins=(GAP, GAP, GAP, TIGHT)))
        controller.changed.connect(self._on_change)

    def fit_column(self, height: int) -> None:
        """A lower column has fewer moves, and so keeps room for the oracles."""
        count = max((height - _REST_OF_COLUMN) // _MOVE_HEIGHT, _FEWEST_MOVES)
        if count != self._count:
            self._count = count
            self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _on_change(self, step: Step) -> None:
        if self.isVisible() and not step.is_writing:
            self._refresh()

    def _refresh(self) -> None:
        scene = self._controller.game.scene()
        likely = list(dict.fromkeys(scene.ruleset.next_moves(scene)))[: self._count]
        for place, move in enumerate(self._moves):
            if place < len(likely):
                move.show_move(scene.ruleset.card(likely[place]))
            move.setVisible(place < len(likely))

    def _begin(self, move: _LikelyMove, *_: object) -> None:
        begin_move(self._controller, move.move_id)

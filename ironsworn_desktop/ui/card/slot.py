"""The place of the move card, pinned above the composer, and its keys."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget
from shiboken6 import isValid

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.play import actions
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.card.card import MoveCard
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, column, discard


class CardSlot(QWidget):
    """It takes the focus when a move opens or is rolled, and gives it back when the last one closes."""

    prose_typed = Signal(QKeyEvent)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._column = column()
        self._stage: tuple[str, bool] | None = None
        self._came_from: QWidget | None = None
        self.card: MoveCard | None = None
        self.setLayout(self._column)
        self.setAccessibleName(tr("Move card"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        controller.changed.connect(self._follow)

    def refresh(self) -> None:
        scene = self._controller.game.scene()
        turn = actions.open_turn(scene) if scene.play.moves else None
        focused = QApplication.focusWidget()
        had_focus = focused is not None and self.isAncestorOf(focused)
        stage, self._stage = self._stage, (turn.move.id, turn.move.roll is not None) if turn else None
        if not had_focus:
            self._came_from = focused
        if turn and stage != self._stage:
            self.show()
            self.setFocus()
        elif had_focus and not turn and self._came_from and isValid(self._came_from):
            self._came_from.setFocus()
        if self.card and (not turn or self.card.move_id != turn.move.id):
            discard(self.card)
            self.card = None
        if turn:
            if not self.card:
                self.card = MoveCard(self._controller, turn)
                self._column.addWidget(self.card)
            self.card.show_turn(turn)
            self.card.show()
            if had_focus and focused and not focused.isVisible():
                self.setFocus()
        self.setVisible(turn is not None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tiles = {tile.key: tile for tile in self.card.tiles if tile.key} if self.card else {}
        if event.key() in ENTER_KEYS and self.card and self.card.accept.isVisible():
            self.card.accept.click()
        elif event.text() in tiles:
            tiles[event.text()].click()
        elif event.text().strip() and event.text().isprintable() and not event.text().isdecimal():
            self.prose_typed.emit(event)
        else:
            super().keyPressEvent(event)

    def _follow(self, step: Step) -> None:
        if step.field != "draft":
            self.refresh()

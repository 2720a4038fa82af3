"""The place of the move card, and its keys."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget
from shiboken6 import isValid

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.play import resolving
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, column, discard
from ironsworn_desktop.ui.widgets.keys import digit_of, types_text
from ironsworn_desktop.ui.widgets.text import LineField, TextField

if TYPE_CHECKING:
    from ironsworn_desktop.ui.move_card.card import MoveCardView


def _is_prose(event: QKeyEvent) -> bool:
    return types_text(event) and not (event.text().isspace() or event.text().isdecimal())


class CardSlot(QWidget):
    """The slot takes the focus when a move opens or is rolled, and gives it back after the last one."""

    prose_typed = Signal(QEvent)  # a key, or the text that an input method has composed
    focus_freed = Signal()  # the last move has closed, and there is nobody to give the focus back to

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._column = column()
        self._stage: tuple[str, bool] | None = None
        self._came_from: QWidget | None = None
        self.card: MoveCardView | None = None
        self.setLayout(self._column)
        self.setAccessibleName(tr("Move card"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        controller.changed.connect(self._on_change)
        controller.done.connect(self._on_done)
        controller.preferences.changed.connect(self.refresh)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._accept_composed_text)

    def needed_height(self) -> int:
        """The height that shows all of the card's controls. It has use for more, for its text."""
        body = self.card.body if self.card else None
        return self.height() - body.height() + body.needed_height() if body else 0

    def refresh(self) -> None:
        scene = self._controller.game.scene()
        turn = open_turn(scene) if scene.play.moves else None
        focused = QApplication.focusWidget()
        had_focus = focused is not None and self.isAncestorOf(focused)
        if not had_focus:
            self._came_from = focused
        stage = (turn.move.id, turn.move.roll is not None) if turn else None
        is_new, self._stage = stage != self._stage, stage
        if turn and is_new:
            self.show()
            self.setFocus()
        elif had_focus and not turn:
            self._give_focus_back()
        if self.card and is_new:
            discard(self.card)
            self.card = None
        self.setVisible(turn is not None)
        if turn:
            self._show(turn)
            if is_new and self.card and (first := self.card.next_unfilled(None)):
                first.setFocus()
            elif had_focus and focused and not (focused.isVisible() and focused.isEnabled()):
                self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = self._controller.state.play.moves
        if self.card is None:
            super().keyPressEvent(event)
        elif event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self._press_enter(self.card)
        elif event.key() == Qt.Key.Key_Escape and not moves[0].is_begun:
            self._controller.perform(resolving.dismiss, moves[0].id)
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.card.body.keyPressEvent(event)
        elif button := self.card.keyed.get(str(digit_of(event))):
            button.click()
        elif _is_prose(event):
            self.prose_typed.emit(event)
        else:
            super().keyPressEvent(event)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QInputMethodEvent):
            return False
        text = event.commitString()  # Moving the focus before there is any would break off the composing.
        if self.card and text in self.card.keyed:
            self.card.keyed[text].click()
        elif text.strip() and not text.isdecimal():
            self.prose_typed.emit(event)
        return True

    def _accept_composed_text(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Qt joins a dead key to its letter only for a widget that takes an input method's text."""
        takes_text = Qt.WidgetAttribute.WA_InputMethodEnabled
        if new and self.isAncestorOf(new) and not new.testAttribute(takes_text):
            new.setAttribute(takes_text)
            new.installEventFilter(self)

    def _press_enter(self, card: MoveCardView) -> None:
        """Enter goes to what is still to be filled in, and only then rolls or accepts."""
        focused = QApplication.focusWidget()
        if focused is not self and (following := card.next_unfilled(focused)):
            following.setFocus(Qt.FocusReason.TabFocusReason)
            return
        self.setFocus()  # From a field, so that the digits pick.
        if card.default:
            card.default.click()

    def _give_focus_back(self) -> None:
        """The words after a move are the story's, so the focus never returns to a text field."""
        to = None if isinstance(self._came_from, TextField | LineField) else self._came_from
        if to and isValid(to) and to.isVisible() and to.isEnabled() and not to.isWindow():
            to.setFocus()
        else:
            self.focus_freed.emit()

    def _show(self, turn: Turn) -> None:
        if self.card is None:
            from ironsworn_desktop.ui.move_card.card import MoveCardView  # Start-up has no need of it.

            self.card = MoveCardView(self._controller, turn)
            self._column.addWidget(self.card)
        self.card.show_turn(turn)
        self.card.show()

    def _on_done(self, step: Step, kind: StepKind) -> None:
        if self.card and kind is StepKind.ACT:
            self.card.animate(step)

    def _on_change(self, step: Step) -> None:
        if not step.is_writing:
            self.refresh()

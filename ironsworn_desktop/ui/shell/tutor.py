"""Joins the teaching card to the window: where it stands, what it points at, and what its button does."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QAbstractButton, QWidget
from shiboken6 import isValid

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.teaching.lessons import AskOracle, Deed, MakeMove, UseCard, Write
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.shell.play_pane import PlayPane
from ironsworn_desktop.ui.targets import OracleTarget, TrackTarget
from ironsworn_desktop.ui.teaching.card import TeachingCard
from ironsworn_desktop.ui.teaching.ring import Ring
from ironsworn_desktop.ui.teaching.teacher import Teacher
from ironsworn_desktop.ui.widgets.basic import discard, no_mnemonic

if TYPE_CHECKING:
    from ironsworn_desktop.ui.oracles.panel import OraclesPanel


class Tutor(QObject):
    def __init__(
        self, controller: Controller, play: PlayPane, palette: QWidget, write: Callable[[], object]
    ) -> None:
        """`write` puts the caret in the journal."""
        super().__init__(play)
        self._controller, self._play, self._write = controller, play, write
        self._palette = palette
        self._ring: Ring | None = None
        self.card = TeachingCard()
        play.columns.put_on_top(self.card)
        self.teacher = Teacher(controller, self.card)
        self.teacher.deed_wanted.connect(self._do)
        self.teacher.released.connect(self._hand_on_the_keys)
        # Controls come and go with the same step, so the ring waits until they have.
        self._pointing = QTimer(self, singleShot=True, interval=0)
        self._pointing.timeout.connect(self._point)
        columns = play.columns
        for moved in (self.teacher.pointed, columns.rearranged, play.tabs.opened, columns.side_tabs.opened):
            moved.connect(self._pointing.start)
        self._pointing.start()

    def _do(self, deed: Deed) -> None:
        match deed:
            case Write():
                self._play.open("journal")
                self._write()
            case MakeMove(move_id, track_id):
                self._play.open("journal")
                if (
                    track_id
                ):  # First, since in a narrow window the move's pane must be the last to come forward.
                    self._controller.go_to(TrackTarget(track_id, focus=False))
                begin_move(self._controller, move_id, track=track_id)
            case AskOracle(question):
                self._controller.go_to(OracleTarget())
                cast("OraclesPanel", self._play.open("oracles")).question.setText(question)

    def _hand_on_the_keys(self) -> None:
        if self._controller.state.play.moves:
            self._play.slot.setFocus()
        else:
            self._write()

    def _point(self) -> None:
        control = self._control_for(self.teacher.deed)
        ring = self._ring if self._ring and isValid(self._ring) else None
        if control is not (ring and ring.parentWidget()):
            if ring:
                discard(ring)
            self._ring = Ring(control) if control else None

    def _control_for(self, deed: Deed | None) -> QWidget | None:
        ruleset = self._controller.game.ruleset
        match deed:
            case Write():
                return self._play.journal.page
            case UseCard():
                return self._play.slot.card
            case MakeMove(move_id, str(track_id)):
                track = self._controller.state.all(Track)[track_id]
                return self._button(tr("{move}: {name}", move=ruleset.card(move_id).name, name=track.title))
            case MakeMove(move_id):
                return self._button(ruleset.card(move_id).name)
            case AskOracle():
                tabs = self._play.columns.tabs_with("oracles")
                panel = cast("OraclesPanel", tabs.stack.currentWidget())
                return (
                    panel.odds
                    if tabs.current == "oracles"
                    else self._button(ruleset.card(ruleset.oracle_move).name)
                )
        return None

    def _button(self, name: str) -> QWidget:
        """The window's own button of that name; or else the palette, which has every move."""
        window = self._play.window()
        for button in window.findChildren(QAbstractButton):
            is_named = name == button.accessibleName() or no_mnemonic(name) == button.text()
            if is_named and button.isVisible() and not self.card.isAncestorOf(button):
                return button
        return self._palette

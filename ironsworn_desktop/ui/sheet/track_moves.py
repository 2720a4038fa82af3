"""A track's buttons: a mark by hand, the move that would advance it, and its progress roll with the odds."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.odds import progress_odds
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import GAP
from ironsworn_desktop.ui.move_commands import begin_move, roll_progress
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.widgets.basic import Button, row, set_tip
from ironsworn_desktop.ui.widgets.odds import OddsBar, describe_odds
from ironsworn_desktop.ui.widgets.progress_boxes import BOX_HEIGHT

_BUTTON_WIDTHS = 60, 96


def beside_boxes(boxes: QWidget, *buttons: Button) -> QHBoxLayout:
    """Boxes and two buttons, in line with those of every other track."""
    for button, width in zip(buttons, _BUTTON_WIDTHS, strict=False):
        button.setMinimumWidth(width)
        button.setFixedHeight(BOX_HEIGHT - 2)
    return row(boxes, *buttons, gap=GAP - 2, grow=boxes)


class TrackMoves(QObject):
    """The buttons stand on two lines of the row, which lays them out."""

    mark_expected = Signal()  # the player has clicked something that marks progress with no roll

    def __init__(self, controller: Controller, track_id: str, parent: QObject) -> None:
        super().__init__(parent)
        self._controller, self._track_id = controller, track_id
        self._move: MoveCard | None = None
        self.mark = Button(tr("Mark"), self._mark, "compact")
        self.advance = Button("", self._begin, "compact")
        policy = self.advance.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.advance.setSizePolicy(policy)
        self.odds = OddsBar()
        self.roll = Button("", lambda: roll_progress(controller, self._track), "link")
        self.roll.setFixedHeight(24)
        explain(controller, self.roll, "progress_roll")
        for part in (self.odds, self.odds.figure):
            explain(controller, part, "odds")
        controller.changed.connect(self.refresh)
        controller.preferences.changed.connect(self.refresh)

    @property
    def _track(self) -> Track:
        return self._controller.state.all(Track)[self._track_id]

    def refresh(self) -> None:
        if self._track_id not in self._controller.state.all(Track):
            return
        track, ruleset = self._track, self._controller.game.ruleset
        name, rules, open_moves = track.title, ruleset.track(track.kind), list(self._next_moves(track))
        self.mark.setAccessibleName(
            tr("Inflict harm on {name}", name=name) if rules.takes_harm else tr("Mark {name}", name=name)
        )
        size = track.rank.mark_label
        harm = tr("Inflict your weapon's harm: {size} for each. With Shift, take it back.", size=size)
        usual = tr("Each mark is {size}. With Shift, take it back.", size=size)
        set_tip(self.mark, harm if rules.takes_harm else usual)
        cards = filter(None, map(ruleset.library.moves.get, open_moves))
        self._move = next((card for card in cards if card.roll is not RollKind.PROGRESS), None)
        self.advance.setVisible(self._move is not None)
        if self._move:
            self.advance.set_text(rules.move_buttons.get(self._move.id, self._move.name))
            self.advance.setAccessibleName(tr("{move}: {name}", move=self._move.name, name=name))
            set_tip(self.advance, self._move.name)
        must_wait = (
            rules.takes_harm and self._controller.state.fight and rules.progress_move not in open_moves
        )
        self._show_roll(track, is_open=not must_wait)

    def _show_roll(self, track: Track, *, is_open: bool) -> None:
        """A certain miss is not invited. It can still be rolled from the menu and the palette."""
        ruleset, odds = self._controller.game.ruleset, progress_odds(track.score)
        is_invited, shows_odds = is_open and odds.hit > 0, not self._controller.preferences[Switch.HIDE_ODDS]
        self.roll.setVisible(is_invited)
        self.odds.setVisible(is_invited and shows_odds)
        if is_invited:
            word, move = ruleset.track(track.kind).progress_button, ruleset.progress_move(track.kind)
            self.roll.set_text(word or tr("Roll"))
            self.roll.setAccessibleName(tr("Roll {name}", name=track.title))
            tips = move.name if move else "", describe_odds(odds) if shows_odds else ""
            set_tip(self.roll, ". ".join(filter(None, tips)))
            self.odds.show_odds(odds)

    def _next_moves(self, track: Track) -> Iterable[str]:
        """A click accepts the outcome on the card first, so these are the moves that are open after it."""
        game, moves = self._controller.game, self._controller.state.play.moves
        is_foe = track.kind is TrackKind.FOE
        if not (moves and moves[0].is_begun and (is_foe or moves[0].track == track.id)):
            return game.ruleset.moves_for(game.state, track)
        from ironsworn_desktop.engine.play.resolving import move_on

        scene = game.scene()
        move_on(scene)
        ahead = scene.all(Track).get(track.id)
        return game.ruleset.moves_for(scene, ahead) if ahead and ahead.is_active else ()

    def _mark(self) -> None:
        times = self._controller.game.ruleset.track(self._track.kind).marks(self._controller.state.character)
        takes_back = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        if not takes_back and not self.mark.hasFocus():  # Enter must go on marking.
            self.mark_expected.emit()
        self._controller.perform(tracks.mark_progress, self._track_id, -times if takes_back else times)

    def _begin(self) -> None:
        if move := self._move:
            begin_move(self._controller, move.id, track=self._track_id)
            if move.roll is RollKind.NONE:
                self.mark_expected.emit()

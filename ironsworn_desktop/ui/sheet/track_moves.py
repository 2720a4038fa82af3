"""Under a track's boxes: the moves that would advance it, and the odds of its progress roll."""

from collections.abc import Iterable

from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.odds import progress_odds
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.widgets.basic import Button, label, row, set_tip, show_text
from ironsworn_desktop.ui.widgets.odds import describe_odds


class TrackMoves(QWidget):
    """The progress move is the row's `roll` button, whose tip repeats the odds for when this is hidden."""

    def __init__(self, controller: Controller, track_id: str, roll: QWidget) -> None:
        super().__init__()
        self._controller, self._track_id, self._roll = controller, track_id, roll
        self._move: MoveCard | None = None
        self._button = Button("", self._begin, "link", Type.SMALL)
        self._odds = label("", Type.SMALL, "muted")
        self.setLayout(row(self._button, "stretch", self._odds, gap=TIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        controller.changed.connect(self.refresh)
        controller.preferences.changed.connect(self.refresh)

    def refresh(self) -> None:
        state, ruleset = self._controller.state, self._controller.game.ruleset
        if (track := state.all(Track).get(self._track_id)) is None:
            return
        cards = filter(None, map(ruleset.library.moves.get, self._next_moves(track)))
        self._move = next((card for card in cards if card.roll is not RollKind.PROGRESS), None)
        self._button.setVisible(self._move is not None)
        if self._move:
            self._button.set_text(self._move.name)
            self._button.setAccessibleName(tr("{move}: {name}", move=self._move.name, name=track.title))
        odds, ending = progress_odds(track.score), ruleset.progress_move(track.kind)
        shows_odds = odds.of(Outcome.MISS) < 1 and not self._controller.preferences[Switch.HIDE_ODDS]
        odds_text = describe_odds(odds) if shows_odds else ""
        show_text(self._odds, odds_text)
        set_tip(self._roll, ". ".join(filter(None, (ending.name if ending else "", odds_text))))

    def _next_moves(self, track: Track) -> Iterable[str]:
        """A click accepts the outcome on the card first, so these are the moves that are open after it."""
        game, moves = self._controller.game, self._controller.state.play.moves
        is_foe = game.ruleset.track(track.kind).takes_harm
        if not (moves and moves[0].is_begun and (is_foe or moves[0].track == track.id)):
            return game.ruleset.moves_for(game.state, track)
        from ironsworn_desktop.engine.play.resolving import move_on

        scene = game.scene()
        move_on(scene)
        ahead = scene.all(Track).get(track.id)
        return game.ruleset.moves_for(scene, ahead) if ahead and ahead.is_active else ()

    def _begin(self) -> None:
        if self._move:
            begin_move(self._controller, self._move.id, track=self._track_id)

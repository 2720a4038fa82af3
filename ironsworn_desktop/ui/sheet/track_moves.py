"""Under a track's boxes: the moves that would advance it, and the odds of its progress roll."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.odds import progress_odds
from ironsworn_desktop.ui.beginning import begin_move
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, label, row
from ironsworn_desktop.ui.widgets.odds import odds_told


class TrackMoves(QWidget):
    """The progress move is the row's Roll button, so it is left out here."""

    def __init__(self, controller: Controller, track_id: str) -> None:
        super().__init__()
        self._controller, self._track_id = controller, track_id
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
        cards = (ruleset.library.moves[move] for move in ruleset.moves_for(state, track))
        self._move = next((card for card in cards if card.roll is not RollKind.PROGRESS), None)
        self._button.setVisible(self._move is not None)
        if self._move:
            self._button.set_text(self._move.name)
            self._button.setAccessibleName(tr("{move}: {name}", move=self._move.name, name=track.title))
        self._odds.setText(odds_told(progress_odds(track.score)))
        self._odds.setVisible(not self._controller.preferences[Switch.HIDE_ODDS])

    def _begin(self) -> None:
        if self._move:
            begin_move(self._controller, self._move.id, track=self._track_id)

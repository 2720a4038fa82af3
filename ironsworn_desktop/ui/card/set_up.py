"""What the player settles before a move is resolved."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.play import MAX_AMOUNT
from ironsworn_desktop.engine.play import actions
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.theme import TIGHT
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, row, shortened
from ironsworn_desktop.ui.widgets.stepper import Stepper


class SetUp(QWidget):
    def __init__(self, controller: Controller, turn: Turn) -> None:
        super().__init__()
        self._controller = controller
        self._amount = Stepper(turn.script.amount.label if turn.script.amount else "", range(MAX_AMOUNT + 1))
        self._amount.number.valueChanged.connect(lambda n: controller.perform(actions.set_up, amount=n))
        self._track = Button("", role="compact")
        self._track.opens(self._fill_tracks)
        self.setLayout(column(row(self._amount, "stretch"), self._track, gap=TIGHT))
        self._amount.setVisible(turn.script.amount is not None)
        self._track.setVisible(bool(turn.script.tracks))

    def show_turn(self, turn: Turn) -> None:
        self.setVisible(not turn.move.is_begun)
        self._amount.show_value(turn.amount)
        self._track.set_text(shortened(turn.track.title) if turn.track else tr("Choose a track…"))

    def _fill_tracks(self, menu: QMenu) -> None:
        for track in actions.open_turn(self._controller.game.scene()).tracks:
            add_item(
                menu,
                shortened(track.title),
                partial(self._controller.perform, actions.set_up, track=track.id),
            )

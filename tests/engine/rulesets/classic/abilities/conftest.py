import pytest

from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.engine.edits import assets
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.turn import Turn
from tests.engine.play.table import Table
from tests.engine.rulesets.classic.abilities.catalogue import CARDS


class TableWithCards(Table):
    def take(self, key, *marked):
        """Give the showing character a card, with just these abilities marked."""
        card = CARDS[key].id
        self.do(assets.add_asset, card)
        for index in range(3):
            self.do(assets.set_ability, card, index, marked=index in marked)
        return card

    def tick(self, key, *, ticked=True):
        self.do(setting_up.tick, key, ticked=ticked)

    def trial_of(self, move_id, **details):
        """The move as it would be set up, on a copy of the campaign."""
        return Turn(self.game.scene(), Move(move=move_id, character=self.me.id, **details))

    @property
    def ticked(self):
        return [modifier.key for modifier in self.turn.modifiers]


@pytest.fixture
def table(game):
    """Asha has 1 in every stat, full meters and 2 momentum."""
    table = TableWithCards(game)
    yield table
    table.game.close()

import pytest

from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.game import Game
from tests.conformance.given import switch_on
from tests.ui.driving import Player


@pytest.fixture
def delver(launch, sample_path):
    """A player of the sample campaign, with Delve and its three optional rules on."""
    with Game(sample_path) as game:
        game.perform(switch_on, (ids.DELVE, ids.FAILURE, ids.THREATS, ids.RARITIES))
    return Player(launch(sample_path))

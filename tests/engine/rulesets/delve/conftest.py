import pytest

from tests.conformance.delve_keys import ALL_OF_DELVE
from tests.conformance.given import switch_on


@pytest.fixture
def game(game):
    game.perform(switch_on, ALL_OF_DELVE)
    return game

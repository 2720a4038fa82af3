import pytest

from tests.engine.random_player import skip_waiting_for_the_disk


@pytest.fixture
def game(game):
    skip_waiting_for_the_disk(game)
    return game

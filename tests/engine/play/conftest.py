import pytest

from tests.engine.play.table import Table


@pytest.fixture
def table(game):
    """Asha has 1 in every stat, full meters and 2 momentum."""
    table = Table(game)
    yield table
    table.game.close()

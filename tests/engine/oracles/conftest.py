import pytest

from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import QueuedDice


def _campaign(folder, *options):
    with Game.new(folder / "Saga.ironsworn", "Saga", "starforged", options) as game:
        game.dice = QueuedDice()
        yield game


@pytest.fixture
def forge(tmp_path):
    yield from _campaign(tmp_path)


@pytest.fixture
def isles(tmp_path):
    yield from _campaign(tmp_path, "sundered_isles", "cursed_die")


@pytest.fixture
def mixed(tmp_path):
    yield from _campaign(tmp_path, "sundered_isles_cards")

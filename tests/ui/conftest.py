import pytest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.exchange.native import read_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui import style
from ironsworn_desktop.ui.controller import Controller


@pytest.fixture(scope="session")
def qapp(qapp):
    style.follow_system(qapp)
    return qapp


@pytest.fixture
def sample_path(tmp_path):
    path = tmp_path / "Greyfen.ironsworn"
    campaign_file.create(path, read_json(RESOURCES / "greyfen.json"))
    return path


@pytest.fixture
def controller(qapp: QApplication, sample_path):
    """The sample campaign, with queued dice, for testing a panel by itself."""
    with Game(sample_path) as game:
        game.dice = QueuedDice()
        controller = Controller(game)
        yield controller
        controller.flush()

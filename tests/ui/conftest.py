from functools import cache

import pytest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.engine.rulesets.classic.ironlands import drawing
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui import appearance
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look import style, theme
from ironsworn_desktop.ui.shell import app
from ironsworn_desktop.ui.shell.window import MainWindow
from tests.fixtures import GREYFEN
from tests.terrains import ironlands
from tests.ui.driving import Player, settle


@pytest.fixture(scope="session")
def qapp(qapp):
    appearance.follow_system(qapp)
    yield qapp
    qapp.clipboard().clear()  # Or the offscreen display would free it after Python has ended, and crash.


@pytest.fixture(autouse=True)
def _maps_drawn_once(monkeypatch):
    monkeypatch.setattr(drawing, "draw_ironlands", ironlands)


@cache
def _sample_records():
    return tuple(read_json(GREYFEN))


@pytest.fixture
def sample_path(tmp_path):
    path = tmp_path / "Greyfen.ironsworn"
    campaign_file.create(path, _sample_records())
    return path


@pytest.fixture
def controller(qapp: QApplication, sample_path):
    """The sample campaign, with queued dice, for testing a panel by itself."""
    with Game(sample_path) as game:
        game.dice = QueuedDice()
        controller = Controller(game)
        yield controller
        controller.flush()


@pytest.fixture
def launch(qapp: QApplication, qtbot):
    """Starts the app on a path, or as a double click would. Launching again quits the window before."""
    windows = []

    def quit_last():
        while popup := qapp.activePopupWidget():
            popup.close()
        while windows:
            window = windows.pop()
            assert window.close() or window.close()  # Typing that cannot be saved stops the first.
            window.deleteLater()
        settle()

    def launch(path=None):
        quit_last()
        windows.append(window := MainWindow())
        if not window.settings.layout("window").size():
            window.resize(1280, 800)
        # The offscreen display is too narrow for both panes, and a restored window is cut to fit it.
        window.resize(max(window.width(), 1024), window.height())
        app.launch(qapp, window, path)
        with qtbot.waitActive(window):
            window.activateWindow()
        if window.campaign_view:
            qtbot.waitUntil(lambda: window.campaign_view.is_loaded)
            window.controller.game.dice = QueuedDice()
        settle()
        return window

    yield launch
    quit_last()
    style.use_game_theme(theme.IRON_AND_EMBER)


@pytest.fixture
def window(launch, sample_path):
    """The whole window on the sample campaign, with queued dice."""
    return launch(sample_path)


@pytest.fixture
def player(window):
    return Player(window)

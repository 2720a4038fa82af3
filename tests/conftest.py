import gc
import os
import random
import sys
from itertools import count

import pytest
from hypothesis import settings

from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import QueuedDice

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.pop("IRONSWORN_DESKTOP_HOME", None)
os.environ["QT_STYLE_OVERRIDE"] = "Fusion"  # as the app asks for itself

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


_numbers = count()


def pytest_configure():
    """Without bytecode, each process that a test starts would compile the app and its libraries again."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The modules and the tests last as long as the run, so the garbage collector need never walk them."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(10_000)
        gc.enable()


def pytest_runtest_setup(item):
    for mark, is_here in (("linux", sys.platform == "linux"), ("posix", os.name == "posix")):
        if item.get_closest_marker(mark) and not is_here:
            pytest.skip(f"needs {mark}")


@pytest.fixture
def tmp_path(tmp_path_factory):
    """To number its folder, pytest's own lists those of all the tests before."""
    return tmp_path_factory.mktemp(f"test-{next(_numbers)}", numbered=False)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test, and no process that one starts, sees the real player's settings or campaigns."""
    home = tmp_path_factory.mktemp(f"home-{next(_numbers)}", numbered=False)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    if sys.platform != "linux":  # There Qt asks the system, not the environment.
        monkeypatch.setenv("IRONSWORN_DESKTOP_HOME", str(home))
        monkeypatch.setenv("USERPROFILE", str(home))
    return home


@pytest.fixture(autouse=True)
def _seeded_dice(request, monkeypatch):
    """A test that leaves the dice to chance throws the same ones in every run."""
    generator = random.Random(request.node.name)
    monkeypatch.setattr(random, "SystemRandom", lambda: generator)


@pytest.fixture
def game(tmp_path):
    """A new campaign in a real file. Its dice are queued: `game.dice.values.extend([4, 2, 9])`."""
    with Game.new(tmp_path / "Saga.ironsworn", "Saga") as game:
        game.dice = QueuedDice()
        yield game

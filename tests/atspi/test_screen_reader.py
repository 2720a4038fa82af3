"""The app as a screen reader meets it, over a real accessibility bus. `make test-atspi` provides one."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from ironsworn_desktop.game import Game
from tests.stage import TRACK, sample_campaign

APP = os.environ.get("APP") or Path(sys.executable).with_name("ironsworn-desktop")
SWITCHED_ON = {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}


@contextmanager
def started(*command, **details):
    with subprocess.Popen(command, **details) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def campaign(tmp_path):
    return sample_campaign(tmp_path)


@pytest.fixture
def ask(campaign):
    """Makes a request of `reader.py`, once the window is whole."""
    script, pipe = Path(__file__).with_name("reader.py"), subprocess.PIPE
    with (
        started("/usr/bin/python3", script, stdin=pipe, stdout=pipe, text=True) as reader,
        started(APP, campaign, env=os.environ | SWITCHED_ON),
    ):

        def ask(*request):
            print(json.dumps(request), file=reader.stdin, flush=True)
            answer = reader.stdout.readline()
            assert answer, f"the reader got nowhere with {request}"
            return json.loads(answer)

        ask("read", "page tab", "JOURNAL")
        yield ask


def saved(campaign):
    with Game(campaign, read_only=True) as game:
        return game.state


def test_the_sheet_is_read_by_its_promised_names(ask, campaign):
    state = saved(campaign)
    character = state.character
    assert ask("read", "frame", f"{state.campaign.name} — Ironsworn Desktop") is False
    assert ask("read", "slider", "Momentum") == [-6, character.momentum, 10]
    for key, value in (character.meters | state.campaign.meters).items():
        assert ask("read", "slider", key.title()) == [0, value, 5]
    assert ask("read", "slider", TRACK) == [0, state.tracks_of(character)[0].ticks, 40]
    assert ask("read", "check box", "Maimed") is False


def test_what_a_screen_reader_sets_is_announced_and_saved(ask, campaign):
    health = saved(campaign).character.meters["health"]
    ask("slide", "Health", 1)
    assert ask("listen") == f"−{health - 1} health: {health} to 1."
    ask("slide", TRACK, 33)
    assert TRACK in ask("listen")
    ask("press", "check box", "Maimed")
    assert "Mark maimed" in ask("listen")
    assert ask("read", "check box", "Maimed") is True

    state = saved(campaign)
    assert state.character.meters["health"] == 1
    assert "maimed" in state.character.debilities
    assert state.tracks_of(state.character)[0].ticks == 33


def test_a_roll_is_announced(ask, campaign):
    edge = saved(campaign).character.stats["edge"]
    ask("press", "push button", f"Edge {edge}")
    assert re.search(rf"(Strong hit|Weak hit|Miss)\. \d.* \+ {edge} edge = \d+ vs \d+, \d+\.", ask("listen"))


def test_the_page_is_written_on_and_read_line_by_line_with_its_rolls(ask, campaign):
    ask("write", "Write in the journal", "Snow fell.")
    ask("press", "push button", f"Edge {saved(campaign).character.stats['edge']}")
    ask("listen")
    *_, prose, roll = filter(None, ask("lines", "Write in the journal"))
    assert prose == "Snow fell."
    assert re.fullmatch(r"(Strong hit|Weak hit|Miss): .* edge = \d+ vs \d+, \d+.*", roll)
    with Game(campaign, read_only=True) as game:
        assert game.file.journal.page_before(None, 2)[0].text == "Snow fell."

"""The engine plays a game that shares nothing with classic Ironsworn but the dice."""

import subprocess
import sys
from importlib.util import find_spec

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.rules.rolls import Outcome
from tests.engine.rulesets.skyfarers import board_the_heron

PLAY_ALONE = """
import sys
from ironsworn_desktop.engine.edits import assets, characters, creation, pages, sheet, tracks, world
from tests.engine.rulesets.skyfarers import board_the_heron

print(board_the_heron(4, 2, 3).last_entry.outcome, *sys.modules)
"""


def test_a_move_is_rolled_and_logged_in_the_games_own_words():
    scene = board_the_heron(4, 2, 3)
    entry = scene.last_entry
    assert (entry.text, entry.using, entry.outcome) == ("Board: The Heron", "nerve", Outcome.STRONG_HIT)
    assert (entry.roll.score, entry.notes) == (6, ("Pilot",))
    changes = [each.what for each in entry.changes]
    assert changes == ["New prize: The Heron", "progress on The Heron", "momentum", "Gain the wind"]
    assert scene.character.special_tracks == {}


def test_a_miss_costs_the_games_own_meter():
    assert board_the_heron(1, 9, 10).character.meters == {"fuel": 2}


def test_tracks_and_edits_by_hand_follow_the_games_own_rules():
    scene = board_the_heron(4, 2, 3)
    (heron,) = scene.foes
    assert heron.character == scene.character.id
    assert tracks.rename_track(scene, heron.id, "The Crane") == "Rename prize"
    assert tracks.add_track(scene, TrackKind.JOURNEY) == "Add errand"
    assert fight.set_initiative(scene, held=False) == "<lose_initiative_step>"


def test_playing_it_loads_nothing_of_classic(pytestconfig):
    printed = subprocess.check_output(
        [sys.executable, "-c", PLAY_ALONE], cwd=pytestconfig.rootpath, text=True
    )
    outcome, *modules = printed.split()
    classic = "ironsworn_desktop.engine.rulesets.classic"
    assert outcome == "strong_hit"
    assert find_spec(classic)
    assert classic not in modules

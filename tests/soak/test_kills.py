import json
import subprocess
import sys
from collections import Counter

import pytest

from tests.soak.killing import SOUND
from tests.soak.size import IS_WHOLE

pytestmark = pytest.mark.posix

KILLS = 10_000 if IS_WHOLE else 40

KILLER = """
import pathlib, sys
from tests.soak import killing
{fault}
killing.main(pathlib.Path(sys.argv[1]), int(sys.argv[2]))
"""

SHOWN_BUT_NOT_SAVED = """
class Careless(killing.Player):
    def _open(self, path):
        super()._open(path)
        self.game.file.write = lambda step, blobs: self._begin(step)
killing.Player, killing.KINDS = Careless, [killing.backing_up]
"""


@pytest.fixture
def tallies(tmp_path, request):
    def run(kills, fault=""):
        command = [sys.executable, "-c", KILLER.format(fault=fault), tmp_path, str(kills)]
        found = json.loads(subprocess.check_output(command, cwd=request.config.rootpath))
        print(*(f"\n{work}: {tally}" for work, tally in found.items()))
        return sum(map(Counter, found.values()), Counter())

    return run


def test_no_kill_loses_a_step_that_was_shown_or_leaves_an_unsound_file(tallies):
    total = tallies(KILLS)
    assert sum(total[verdict] for verdict in SOUND) == KILLS
    assert total["in mid-write"] > 0


@pytest.mark.skipif(not IS_WHOLE, reason="tests the test")
def test_a_step_that_is_shown_but_not_saved_is_noticed(tallies):
    assert tallies(5, SHOWN_BUT_NOT_SAVED)["a step is lost"] == 5

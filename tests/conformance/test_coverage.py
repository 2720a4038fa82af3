"""Each outcome and option that the scripts can offer is reached by a case."""

import os
import re

import pytest

from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.edits import assets, characters, sheet, tracks
from ironsworn_desktop.engine.rulesets.classic import ids
from tests.conformance.delve_keys import ALL_OF_DELVE
from tests.conformance.exploring import ROLLS, options_of, played
from tests.conformance.given import switch_on
from tests.conformance.runner import Run
from tests.conformance.test_cases import CASES, is_classic
from tests.engine.rulesets.classic.abilities.catalogue import ABILITIES

pytestmark = pytest.mark.skipif("RULE_CASES" in os.environ, reason="another file of cases is being run")

HOUND, HAWK = "asset:classic/companion/hound", "asset:classic/companion/hawk"


def thriving(scene):
    characters.add_character(scene)
    assets.add_asset(scene, "asset:classic/path/slayer")
    assets.add_asset(scene, HOUND)
    for index in range(3):
        assets.set_ability(scene, HOUND, index, marked=True)
    for kind in TrackKind:
        tracks.add_track(scene, kind)
    return scene


def spent(scene):
    for meter in ("health", "spirit", "supply"):
        sheet.set_meter(scene, meter, 0)
    return scene


def all_that_exist(game):
    game.perform(switch_on, ALL_OF_DELVE)
    for scene in (thriving(game.scene()), spent(game.scene())):
        for move_id, script in (
            game.ruleset.playbook.scripts | game.ruleset.playbook.abilities.scripts
        ).items():
            for roll in [None] if game.ruleset.card(move_id).roll is RollKind.NONE else ROLLS:
                amount = 1 if script.amount else None
                move = Move(move=move_id, character=scene.character.id, roll=roll, amount=amount)
                ways = [move, move.replace(facts={"asset": HAWK})] if move_id == ids.ADVANCE else [move]
                for key in (None, *(key for way in ways for key in options_of(scene, way, set()))):
                    yield move_id, roll and roll.outcome, key


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    return list(played(tmp_path_factory.mktemp("cases"), Run, filter(is_classic, CASES)))


def test_each_outcome_and_option_of_each_move_has_a_case(game, runs):
    existing = set(all_that_exist(game))
    reached = set().union(*(run.reached for _, run in runs))
    missing = sorted(f"{key_of(move)} {outcome} {key}" for move, outcome, key in existing - reached)
    assert missing == []
    unaided = set().union(*(run.reached for case, run in runs if "assets" not in case["given"]))
    assert unaided - existing == set(), "cases reach these, so the search for options has a blind spot"


def test_every_move_has_a_script(game):
    game.perform(switch_on, ALL_OF_DELVE)
    ruleset = game.ruleset
    assert set(ruleset.library.moves) - set(ruleset.playbook.scripts) == {ruleset.oracle_move}


def test_each_scripted_ability_has_a_case_and_each_of_its_boxes_is_ticked_in_one(runs):
    named = {case["id"].rpartition("-")[0] for case, _ in runs}
    ticked = {re.sub("@[^/]*", "", key) for _, run in runs for key in run.used}
    scripted = [each for each in ABILITIES if each.is_scripted]
    assert {str(each) for each in scripted} - named == set()
    assert {f"{each}/{box.key}".rstrip("/") for each in scripted for box in each.boxes} - ticked == set()

"""Each outcome and option that Starforged's moves, and the isles', can offer is reached by a case."""

import json
import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from ironsworn_desktop.campaign.character import Boon
from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.engine.rulesets.starforged import ids
from tests.conformance.exploring import ROLLS, options_of, played
from tests.conformance.starforged.given import KINDS, Given, choose_the_game
from tests.conformance.starforged.runner import StarforgedRun

pytestmark = pytest.mark.skipif("RULE_CASES" in os.environ, reason="another file of cases is being run")

MATCHES = [replace(ROLLS[0], challenge=dice) for dice in ((1, 1), (10, 10))]
REPLACED = (
    *(ids.UNDERTAKE_AN_EXPEDITION, ids.MAKE_A_DISCOVERY, ids.CONFRONT_CHAOS, ids.SET_A_COURSE),
    *(ids.ENTER_THE_FRAY, ids.WITHSTAND_DAMAGE, ids.RESUPPLY, ids.REPAIR),
)
FACTS = {"situation": "facility", "wraps": "gain_ground"}
GAMES = {"starforged": ("outcomes", "starship"), "sundered_isles": ("isles-outcomes", "flagship")}


def sheets(ship):
    """A battered party with all there is to have, and someone with nothing left."""
    cards = {
        ship: {"abilities": [0], "controls": {"integrity": 0, "battered": True}},
        "shields": {"abilities": [0], "controls": {"broken": True}},
        "grappler": {"abilities": [0]},
        "workshop": {"abilities": [0]},
        "utility_bot": {"abilities": [0], "health": 1},
    }
    yield {
        "assets": cards,
        "allies": 1,
        "legacies": {"quests": 20},
        "other_tracks": [{"kind": kind, "ticks": 20} for kind in KINDS],
        "fight": {"initiative": "player"},
        "clock": {"segments": 4},
    }
    spent = {"health": 0, "spirit": 0, "supply": 0, "momentum": -6, "debilities": ["unprepared"]}
    yield spent
    yield spent | {"assets": cards, "health": 1}
    yield {"momentum": -6}


@cache
def kind_of(key):
    """Which card, track or row is picked makes no other option."""
    cards = {card.key for card in ruleset_named(ids.STARFORGED, ["sundered_isles"]).library.assets.values()}
    if key is None or key in cards or re.fullmatch(r"[0-9a-f]{12}|(row|flag)_\d+|\w+\.\d", key):
        return None
    return key.rpartition(".")[2]


def all_that_exist(game, name, moves):
    game.perform(choose_the_game, name)
    for sheet in sheets(GAMES[name][1]):
        scene = game.scene()
        Given({"given": sheet, "do": {}}, scene.character.id).arrange(scene)
        scene.put(scene.character.replace(boons=[Boon(key=key, source="") for key in ids.UNCLAIMED]))
        for move_id in moves:
            script, is_rolled = (
                scene.ruleset.script(move_id),
                scene.ruleset.card(move_id).roll is not RollKind.NONE,
            )
            move = Move(
                move=move_id, character=scene.character.id, amount=1 if script.amount else None, facts=FACTS
            )
            ways = [move.replace(roll=roll) for roll in ROLLS + MATCHES] if is_rolled else [move]
            if move_id == ids.CONTINUE_A_LEGACY:
                ways = [move.replace(answers=[("1",)] * 6)]
            elif move_id == ids.ADVANCE:
                ways += [move.replace(facts={"asset": "asset:starforged/path/ace"})]
            if any(each.skips_the_roll for each in script.conditions):
                yield move_id, None, None
            for way in ways:
                for key in (None, *options_of(scene, way, set())):
                    yield move_id, way.roll and way.roll.outcome, kind_of(key)


@pytest.mark.parametrize("name", GAMES)
def test_each_outcome_and_option_of_each_move_has_a_case(game, tmp_path_factory, name):
    file = Path(__file__).with_name("starforged") / f"{GAMES[name][0]}.jsonl"
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    runs = list(played(tmp_path_factory.mktemp("cases"), StarforgedRun, cases))
    scripts = ruleset_named(ids.STARFORGED).playbook.scripts
    moves = [move for move in scripts if "starforged" in move] if name == ids.STARFORGED else REPLACED
    existing = set(all_that_exist(game, name, moves))
    reached = {(move, outcome, kind_of(key)) for _, run in runs for move, outcome, key in run.reached}
    assert sorted(f"{key_of(move)} {outcome} {key}" for move, outcome, key in existing - reached) == []
    unexplored = {each for each in reached - existing if each[0] in moves}
    assert unexplored == set(), "cases reach these, so the search for options has a blind spot"


@pytest.mark.parametrize("options", [(), ("sundered_isles",)])
def test_every_move_has_a_script(options):
    ruleset = ruleset_named(ids.STARFORGED, options)
    assert len(ruleset.library.moves) == 56
    unscripted = [move for move in ruleset.library.moves if ruleset.script(move).outcome is None]
    assert unscripted == [ruleset.oracle_move]

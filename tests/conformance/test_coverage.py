"""Each outcome and option that the scripts can offer is reached by a case."""

import os

import pytest

from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.edits import characters, sheet, tracks
from ironsworn_desktop.engine.play.resolving import trial
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.rolls import Roll
from tests.conformance.runner import Run
from tests.conformance.test_cases import CASES

pytestmark = pytest.mark.skipif("RULE_CASES" in os.environ, reason="another file of cases is being run")

NOT_YET_SCRIPTED = {ids.COMPANION_ENDURE_HARM, ids.ADVANCE}
ROLLS = [Roll(action=3, base=2, challenge=dice) for dice in ((1, 2), (1, 10), (9, 10))]
LONGEST = 3  # answers before a table's die: some tables can be rolled without end


def thriving(scene):
    characters.add_character(scene)
    for kind in TrackKind:
        tracks.add_track(scene, kind)
    return scene


def spent(scene):
    for meter in ("health", "spirit", "supply"):
        sheet.set_meter(scene, meter, 0)
    return scene


def options_of(scene, move, asked):
    """Every key that any run of answers leads to. Each different question is followed once."""
    turn = trial(scene, move)
    question, answers = turn.question, []
    if question and frozenset(question.options) not in asked:
        asked.add(frozenset(question.options))
        yield from question.options
        picks = [key for key, option in question.options.items() for _ in range(option.repeats)]
        count = max(question.least, 1)
        answers = [tuple(sorted(picks, key=key.__ne__)[:count]) for key in question.options]
    elif turn.die_needed and len(move.answers) < LONGEST:
        answers = [(str(face),) for face in range(1, turn.die_needed + 1)]
    for answer in answers:
        yield from options_of(scene, move.replace(answers=(*move.answers, answer)), asked)


def all_that_exist(game):
    for scene in (thriving(game.scene()), spent(game.scene())):
        for move_id, script in game.ruleset.scripts.items():
            for roll in [None] if game.ruleset.card(move_id).roll is RollKind.NONE else ROLLS:
                amount = 1 if script.amount else None
                move = Move(move=move_id, character=scene.character.id, roll=roll, amount=amount)
                for key in (None, *options_of(scene, move, set())):
                    yield move_id, roll and roll.outcome, key


def reached_by(game, case):
    reached = Run(game, case).reached
    while game.undo():
        pass
    return reached


def test_each_outcome_and_option_of_each_move_has_a_case(game):
    existing = set(all_that_exist(game))
    reached = set().union(*(reached_by(game, case) for case in CASES))
    missing = sorted(f"{key_of(move)} {outcome} {key}" for move, outcome, key in existing - reached)
    assert missing == []
    assert reached - existing == set(), "cases reach these, so the search for options has a blind spot"


def test_every_move_has_a_script(game):
    ruleset = game.ruleset
    assert set(ruleset.library.moves) - set(ruleset.scripts) - {ruleset.oracle_move} == NOT_YET_SCRIPTED

from pathlib import Path

import pytest

from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.engine.intents.meanings import meanings
from ironsworn_desktop.engine.rulesets.starforged import ids
from tests.conformance.starforged.given import Given, choose_the_game

# Model-labelled, and written before the phrases were. They are held out: no phrase is fitted to them.
SENTENCES = Path(__file__).with_name("starforged_sentences.tsv").read_text(encoding="utf-8").splitlines()
SITUATIONS = {
    "calm": {},
    "isles": {},
    "control": {"fight": {"initiative": "player"}},
    "bad_spot": {"fight": {"initiative": "foe"}},
    "journey": {"track": {"kind": "expedition"}},
    "scene": {"track": {"kind": "scene"}},
}


def scene_in(game, situation):
    game.perform(choose_the_game, "sundered_isles" if situation == "isles" else "starforged")
    scene = game.scene()
    Given({"given": SITUATIONS[situation], "do": {}}, scene.character.id).arrange(scene)
    return scene


def test_most_held_out_sentences_find_their_move(game):
    scenes = {situation: scene_in(game, situation) for situation in SITUATIONS}
    found = [
        (key, [key_of(each.move) for each in meanings(text, scenes[situation])])
        for situation, text, key in (line.split("\t") for line in SENTENCES)
    ]
    assert sum(keys[:1] == [key] for key, keys in found) >= 0.8 * len(found)
    assert sum(key in keys[:3] for key, keys in found) >= 0.9 * len(found)


@pytest.mark.parametrize(
    ("situation", "move"),
    [
        ("calm", ids.FACE_DANGER),
        ("control", ids.GAIN_GROUND),
        ("bad_spot", ids.REACT_UNDER_FIRE),
        ("scene", ids.FACE_DANGER_IN_A_SCENE),
    ],
)
def test_a_risk_is_the_move_that_the_situation_calls_for(game, situation, move):
    first = meanings("sneak past the sentry", scene_in(game, situation))[0]
    assert (first.move, first.stats) == (move, ("shadow",))


def test_every_move_has_phrases(game):
    ruleset = scene_in(game, "calm").ruleset
    meant = {fit.move for intent in ruleset.vocabulary().intents for fit in intent.fits}
    assert meant == {*ruleset.library.moves, ids.CLAIM_A_DISCOVERY}

"""What the dice make of a new character, and how stats are shared out."""

import random

import pytest

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.edits import characters, creation, world
from ironsworn_desktop.engine.edits.stages import route
from ironsworn_desktop.engine.rulesets.classic.surprise import surprise
from ironsworn_desktop.rules.dice import RandomDice

KEYS = ("edge", "heart", "iron", "shadow", "wits")
EARNED = {
    *("banner_sworn", "battle_scarred", "blade_bound", "masked", "oathbreaker"),
    *("revenant", "rider", "ritualist", "shadow_kin", "weaponmaster"),
}


def dice(seed):
    return RandomDice(random.Random(seed))


def test_every_surprise_is_a_legal_character(game):
    library, seen = game.ruleset.library, set()
    for seed in range(500):
        scene = game.scene()
        surprise(scene, dice(seed))
        character = scene.character
        cards = held_assets(character, library)
        assert character.name
        assert sorted(character.stats.values()) == [1, 1, 2, 2, 3]
        assert len({held.id for held in cards}) == 3
        for held in cards:
            assert len(held.marked) == 1
            for blank in held.card.blanks:
                assert bool(held.asset.options.get(blank.key)) == (blank.ability in (None, *held.marked))
                assert not blank.choices or held.asset.options[blank.key] in blank.choices
        assert len(character.bonds) == character.special_tracks["bonds"] == 3
        assert all(bond.name.replace(" ", "").replace("-", "").isalpha() for bond in character.bonds)
        (vow,) = scene.tracks_of(character)
        assert (vow.tags, vow.ticks, vow.rank in ("extreme", "epic")) == (("background",), 0, True)
        assert [truth.option is not None for truth in scene.all(Truth).values()] == [True] * 11
        seen |= {held.card.key for held in cards}
    assert seen == {card.key for card in library.assets.values()} - EARNED


def test_a_second_surprise_replaces_the_first_and_is_undone_alone(game):
    game.perform(surprise, dice(1))
    first = game.state
    game.perform(surprise, dice(2))
    assert game.state.character.name != first.character.name
    assert len(game.state.tracks_of(game.state.character)) == 1
    assert game.state.all(Truth) == first.all(Truth)
    game.undo()
    assert {record.id: record for record in game.state} == {record.id: record for record in first}


@pytest.mark.parametrize(
    ("before", "key", "value", "chosen", "after"),
    [
        ((1, 1, 1, 1, 1), "iron", 3, (), (1, 1, 3, 1, 1)),
        ((3, 1, 1, 1, 1), "edge", 1, (), (1, 1, 1, 1, 1)),
        ((3, 1, 1, 1, 1), "wits", 3, (), (1, 1, 1, 1, 3)),
        ((3, 2, 2, 1, 1), "wits", 3, (), (1, 2, 2, 1, 3)),
        ((3, 2, 2, 1, 1), "edge", 1, (), (1, 2, 2, 3, 1)),
        ((3, 2, 2, 1, 1), "wits", 2, ("iron", "heart"), (3, 2, 1, 1, 2)),
        ((3, 2, 2, 1, 1), "iron", 2, (), (3, 2, 2, 1, 1)),
    ],
)
def test_a_number_that_is_taken_is_swapped(before, key, value, chosen, after):
    stats = creation.assigned(dict(zip(KEYS, before, strict=True)), creation.STANDARD, key, value, chosen)
    assert tuple(stats.values()) == after


def test_a_newcomer_to_a_settled_world_passes_over_its_truths(game):
    game.perform(characters.add_character)
    assert Stage.TRUTHS in route(game.scene())
    game.perform(world.set_truth, next(iter(game.ruleset.library.truths)), 0)
    assert Stage.TRUTHS not in route(game.scene())


def test_a_campaign_that_the_player_named_keeps_its_name(game):
    game.perform(characters.rename_character, "Bran")
    assert game.state.campaign.name == "Saga"

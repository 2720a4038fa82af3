"""Suggested and drawn assets."""

import pytest

from ironsworn_desktop.engine.edits import assets, creation
from ironsworn_desktop.engine.edits.first_assets import archetypes_for, deck, draw_assets
from ironsworn_desktop.rules.dice import QueuedDice


@pytest.mark.parametrize(
    ("best", "next_best", "kind"),
    [
        ("iron", "edge", "Warrior"),
        ("edge", "iron", "Hunter"),
        ("shadow", "wits", "Rogue"),
        ("heart", "iron", "Leader"),
        ("heart", "wits", "Skald"),
        ("wits", "edge", "Wanderer"),
        ("wits", "shadow", "Mystic"),
        ("wits", "heart", "Healer"),
    ],
)
def test_the_kind_that_suits_the_stats_comes_first(game, best, next_best, kind):
    game.perform(creation.set_stats, game.state.character.stats | {best: 3, next_best: 2})
    assert archetypes_for(game.scene())[0].name == kind


def test_every_suggested_card_is_open_to_a_newcomer(game):
    suggested = {card for each in archetypes_for(game.scene()) for card in each.assets}
    assert len(suggested) == 40
    assert suggested <= {card.id for card in deck(game.scene())}


def test_the_deck_has_no_card_that_is_held_or_must_be_earned(game):
    game.perform(assets.add_asset, "asset:classic/companion/hound")
    names = {card.name for card in deck(game.scene())}
    assert {"Hawk", "Archer", "Veteran", "Ward"} <= names
    assert not names & {"Hound", "Revenant", "Oathbreaker", "Battle-Scarred", "Rider", "Masked"}


def test_no_card_is_drawn_twice_and_none_is_taken(game):
    game.perform(draw_assets, QueuedDice([1] * 5))
    assert (len(set(game.state.character.guide.drawn)), game.state.character.assets) == (5, ())

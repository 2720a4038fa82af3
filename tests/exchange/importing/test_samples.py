"""Checks sample saves, which are not ours to commit, if they lie beside the checkout."""

import json
from collections import Counter
from pathlib import Path

import pytest

from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from tests.exchange.importing.saves import Arrival

SAMPLES = Path(__file__).parents[4] / "shared" / "formats" / "files"

pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample saves are not here")


def expected_of(name):
    return json.loads((SAMPLES / "expected.json").read_bytes())[name]


def assert_tracks(came, expected):
    assert list(came.tracks) == [each["name"] for each in expected]
    for track, each in zip(came.tracks.values(), expected, strict=True):
        assert track.kind == each["kind"].replace("progress", "other")
        assert (track.rank, track.ticks, not track.is_active) == (
            each["rank"],
            each["ticks"],
            each["complete"],
        )
        if "menace" in each:
            assert track.threat.menace == 4 * each["menace"]


@pytest.mark.parametrize(
    ("name", "index"),
    [
        ("iron-journal/constructed-v2-two-campaigns.json", 0),
        ("iron-journal/constructed-v2-two-campaigns.json", 1),
        ("iron-journal/constructed-v1-flat-lists.json", 0),
        ("foundry/constructed-character-data-layout.json", 0),
    ],
)
def test_a_sample_character_has_the_right_values(name, index):
    expected = expected_of(name)["characters"][index]
    came = Arrival(SAMPLES / name, pick=str(index + 1))
    hero, ruleset = came.character, ruleset_for(came.state)
    found = {
        "name": hero.name,
        "ruleset": ruleset.key,
        "stats": hero.stats,
        **{key: came.state.meter(hero, key) for key in ("health", "spirit", "supply", "momentum")},
        "debilities": list(hero.debilities),
        "xp": expected["xp"] | {"value": hero.experience.unspent},
        "assets": [
            {"name": held.card.name, "abilities": list(held.asset.abilities)}
            for held in held_assets(hero, ruleset.library)
        ],
        "bond_ticks": hero.special_tracks["bonds"],
        "momentum_max": ruleset.limits(hero).maximum("momentum"),
        "momentum_reset": ruleset.limits(hero).momentum_reset,
    }
    assert_tracks(came, expected.pop("tracks"))
    assert {key: found[key] for key in expected} == expected


def test_the_shared_sheet_has_the_right_values():
    name = "foundry/constructed-shared-sheet.json"
    came, expected = Arrival(SAMPLES / name), expected_of(name)
    assert came.state.campaign.meters == {"supply": expected["supply"]}
    assert_tracks(came, expected["tracks"])


def summary(name):
    """The first character's numbers and cards, in the order of the sheet."""
    came = Arrival(SAMPLES / name)
    hero, ruleset = came.character, ruleset_for(came.state)
    return came, {
        "stats": list(hero.stats.values()),
        "meters": [came.state.meter(hero, key) for key in ("health", "spirit", "supply", "momentum")],
        "maximum": ruleset.limits(hero).maximum("momentum"),
        "legacies": [hero.total_ticks(f"{key}_legacy") for key in ("quests", "bonds", "discoveries")],
        "experience": (hero.experience.earned, hero.experience.spent),
        "assets": [held.title for held in held_assets(hero, ruleset.library)],
    }


def test_the_starforged_vault_has_the_right_values():
    came, found = summary("iron-vault/sable-starforged")
    assert found == {
        "stats": [3, 1, 2, 1, 2],
        "meters": [4, 5, 3, 9],
        "maximum": 10,
        "legacies": [0, 0, 2],
        "experience": (0, 0),
        "assets": ["CR-497", "Courier", "Engine Upgrade", "Ace"],
    }
    assert came.state.campaign.options == ("sundered_isles_cards",)
    kinds = Counter(track.kind for track in came.tracks.values())
    assert kinds == {"vow": 5, "connection": 3, "journey": 2, "challenge": 2, "foe": 1}
    assert [(each.filled, each.segments) for each in came.state.in_order(Clock)] == [(2, 4), (3, 4)]
    burned = [entry for entry in came.entries if entry.roll and entry.roll.burned]
    assert [(entry.roll.score, entry.outcome) for entry in burned] == [(n, "strong_hit") for n in (5, 10, 7)]
    assert not any("`iv-" in entry.text for entry in came.entries)


def test_the_isles_vault_has_the_right_values():
    came, _ = summary("iron-vault/plugin-sundered-isles")
    jack, jane = came.state.characters
    assert came.state.campaign.options == ("sundered_isles",)
    assert (jack.assets[0].abilities, jack.assets[0].controls, jane.assets) == (
        (True, True, False),
        {"command": 5},
        (),
    )
    assert (came.report.changed, came.report.left) == ((), ())


def test_the_starforged_actor_has_the_right_values():
    assert summary("foundry/constructed-character-system-layout.json")[1] == {
        "stats": [1, 2, 2, 1, 3],
        "meters": [2, 5, 4, 7],
        "maximum": 8,
        "legacies": [44, 6, 1],
        "experience": (23, 20),
        "assets": ["Magpie", "Scavenger", "Hunted"],
    }


def test_the_stargazer_save_has_the_right_values():
    assert summary("stargazer/constructed-campaign.json")[1] == {
        "stats": [3, 2, 1, 2, 1],
        "meters": [4, 0, 3, 6],
        "maximum": 8,
        "legacies": [46, 9, 2],
        "experience": (25, 4),
        "assets": ["Lantern", "Ace"],
    }

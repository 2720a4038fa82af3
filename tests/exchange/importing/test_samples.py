"""Checks sample saves, which are not ours to commit, if they lie beside the checkout."""

import json
from pathlib import Path

import pytest

from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.importing.request import StarforgedError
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


@pytest.mark.parametrize(
    "name", ["stargazer/constructed-campaign.json", "foundry/constructed-character-system-layout.json"]
)
def test_the_starforged_samples_are_refused(name):
    with pytest.raises(StarforgedError):
        Arrival(SAMPLES / name)

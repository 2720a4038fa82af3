import json

import jsonschema
import pytest

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.maps.contents import terrain_of
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.games import FLAGSHIP, STARSHIP
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.exchange.own_format.schema import schema
from ironsworn_desktop.storage.campaign_file import create
from ironsworn_desktop.storage.versions import differences, version_at
from tests.exchange.importing.saves import Arrival, saved
from tests.fixtures import GREYFEN
from tests.fixtures.make_format_1 import EXPORT

HEADING = {"format": "ironsworn-desktop", "version": 2, "name": "Drift", "ruleset": "starforged"}
SHIP = {"id": STARSHIP, "options": {"name": "Wren"}, "controls": {"integrity": 3}}
DRIFT = HEADING | {
    "characters": [
        {
            "name": "Ves",
            "stats": {"edge": 3},
            "debilities": ["permanently_harmed", "Battered"],
            "special_tracks": {"quests_legacy": 46, "bonds_legacy": 9},
            "assets": [SHIP],
        },
        {"name": "Oru", "aboard": None, "experience": {"earned": 3}},
    ],
    "tracks": [{"name": kind, "kind": kind} for kind in ("Expedition", "combat", "connection")],
}


@pytest.fixture
def arrive(tmp_path):
    return lambda data: Arrival(saved(tmp_path / "drift.json", data))


def test_a_document_written_by_hand_gives_a_clean_campaign(arrive):
    came = arrive(DRIFT)
    ves, oru = came.state.characters
    assert ves.special_tracks == {"quests_legacy": 6, "bonds_legacy": 9, "discoveries_legacy": 0}
    assert (ves.times_cleared, ves.experience.earned, oru.experience.earned) == ({"quests_legacy": 1}, 25, 3)
    assert (ves.debilities, ves.aboard, oru.aboard) == (("permanently_harmed",), STARSHIP, None)
    assert ves.assets == oru.assets
    assert ves.assets[0].controls == {"integrity": 3, "battered": True}
    assert [ruleset_for(came.state).limits(each).maximum("momentum") for each in (ves, oru)] == [8, 10]
    assert [track.kind for track in came.tracks.values()] == ["journey", "foe", "connection"]
    assert came.report.counts == ((1, "asset"), (1, "objective"), (1, "connection"), (1, "other track"))
    assert came.report.changed == ()


def test_all_that_is_new_comes_back_from_an_export(arrive):
    more = {
        "options": ["sundered_isles", "treasure"],
        "flags": ["Spiders"],
        "ledger": {"treasures": [{"name": "Pearls", "value": 3}], "upkeep": 2},
        "clocks": [{"name": "War", "odds": "likely"}],
        "tracks": [
            {"name": "Tam", "kind": "connection", "connection": {"roles": ["Healer"], "is_bonded": 1}}
        ],
    }
    state = arrive(DRIFT | more).state
    export = document_of(state, ())
    assert export["characters"][0]["special_tracks"]["quests_legacy"] == 46
    jsonschema.validate(export, schema())
    assert sorted(arrive(export).records, key=repr) == sorted(state, key=repr)


def test_a_classic_export_has_none_of_starforgeds_fields(arrive):
    more = {
        "ruleset": "classic",
        "characters": [{"name": "Kai", "guide": {}, "assets": [{"id": "mine", "own": {"name": "Net"}}]}],
        "tracks": [{"name": "North"}],
        "truths": [{"text": "It drowned."}],
        "clocks": [{"name": "Thaw"}],
        "maps": [{"name": "Home", "pins": [{"name": "Greyfen", "x": 0.4, "y": 0.7}]}],
        "journal": [{"text": "Ask", "answer": {"oracle": "omens", "findings": [{"text": "Crows"}]}}],
    }
    words = (
        "aboard times_cleared reserved boxes is_shared given is_heir connection noun odds ledger region "
        "flags cursed_die is_cursed burn_is_score profile row passages pictured"
    )
    for records in (arrive(HEADING | more).records, read_json(GREYFEN), read_json(EXPORT)):
        state = State(records)
        export = document_of(state, state.all(Entry).values())
        for asset in (asset for character in export["characters"] for asset in character["assets"]):
            del asset["flags"]  # These are classic's.
        assert [word for word in words.split() if f'"{word}":' in json.dumps(export)] == []


@pytest.mark.parametrize(("ruleset", "ship"), [("starforged", STARSHIP), ("Sundered Isles", FLAGSHIP)])
def test_a_vehicles_trouble_is_not_lost_for_want_of_a_vehicle(arrive, ruleset, ship):
    came = arrive(HEADING | {"ruleset": ruleset, "characters": [{"name": "Ves", "debilities": ["cursed"]}]})
    assert (came.character.aboard, came.character.assets[0].controls["cursed"]) == (ship, True)
    assert came.report.changed[0].startswith("Ves had no vehicle that could be cursed")


def test_copies_of_a_shared_card_are_made_alike(arrive):
    second = {"id": STARSHIP, "abilities": [True, True, False], "controls": {"integrity": 1, "cursed": True}}
    characters = [
        {"name": "Ves", "assets": [SHIP]},
        {"name": "Oru", "assets": [second, {"id": "asset:starforged/module/medbay"}]},
        {"name": "Kai", "assets": [SHIP | {"options": {"name": "Rook"}}]},
        {"name": "Old Ves", "fate": "retired", "assets": [second]},
    ]
    came = arrive(HEADING | {"characters": characters})
    ves, oru, kai, retired = came.state.characters
    assert ves.assets == oru.assets == (*kai.assets[1:], kai.assets[0])
    ship = ves.assets[0]
    assert (ship.abilities, ship.controls) == ((True, True, False), {"integrity": 3, "cursed": True})
    rook = held_assets(kai, ruleset_for(came.state).library)[0]
    assert (rook.asset.options["name"], rook.meter("integrity"), rook.id) == ("Rook", 3, kai.aboard)
    assert [each.controls["integrity"] for each in retired.assets] == [1]
    assert came.report.changed == (
        "Oru: Starship: Integrity was 1. The party shares 3.",
        "The party's Starship is Wren, so Rook, of Kai, is a card of your own.",
    )


def test_two_versions_are_told_apart_by_what_is_new(arrive, tmp_path):
    first = arrive(DRIFT).state
    data = document_of(first, ()) | {"flags": ["Spiders"]}
    data["characters"][0]["special_tracks"]["quests_legacy"] = 6
    data["characters"][1]["aboard"] = STARSHIP
    data["characters"][1]["assets"][0]["controls"]["cursed"] = True
    data["tracks"][2]["connection"]["is_bonded"] = True
    create(ours := tmp_path / "a.ironsworn", list(first))
    create(theirs := tmp_path / "b.ironsworn", arrive(data).records)
    assert differences(version_at(ours), version_at(theirs)) == [
        ("Starship", "1 ability, integrity 3, battered", "1 ability, integrity 3, battered, cursed"),
        ("Flags", "None", "Spiders"),
        ("Ves: quests legacy", "46 ticks", "6 ticks"),
        ("Oru: aboard", "None", "Wren"),
        ("connection", "0 ticks", "0 ticks, bonded"),
    ]


@pytest.mark.parametrize(
    ("name", "ruleset", "options", "drawing"),
    [
        ("Ironsworn: Starforged", "starforged", (), "Starfield"),
        ("SunderedIsles", "starforged", ("sundered_isles",), "SeaChart"),
    ],
)
def test_a_game_goes_by_its_books_title_and_draws_its_own_map(arrive, name, ruleset, options, drawing):
    chart = {"name": "Home", "seed": 7, "pins": [{"name": "Greyfen", "x": 0.4, "y": 0.7}]}
    came = arrive(HEADING | {"ruleset": name, "maps": [chart]})
    assert (came.state.campaign.ruleset, came.state.campaign.options) == (ruleset, options)
    assert type(terrain_of(came.state, *came.state.in_order(Map))).__name__ == drawing
    assert list(came.pages) == ["Greyfen"]


@pytest.mark.parametrize(("name", "options"), [("Ironsworn", ()), ("Ironsworn: Delve", ("delve",))])
def test_classic_goes_by_its_books_titles(arrive, name, options):
    campaign = arrive(HEADING | {"ruleset": name}).state.campaign
    assert (campaign.ruleset, campaign.options) == ("classic", options)


def test_starforgeds_fixed_words_may_be_spelled_as_the_window_shows_them(arrive):
    ship = {
        "id": STARSHIP.upper(),
        "options": {"Name": "Wren"},
        "controls": {"Battered": "TRUE", "Integrity": " 3"},
    }
    clocks = [{"name": "War", "odds": odds} for odds in ("Almost Certain", "50/50", "")]
    characters = [{"name": "Ves", "assets": [ship], "aboard": "wren"}]
    came = arrive(HEADING | {"region": "Outlands", "clocks": clocks, "characters": characters})
    assert (came.state.campaign.region, came.character.aboard, came.report.changed) == (
        "outlands",
        STARSHIP,
        (),
    )
    assert [clock.odds for clock in came.state.in_order(Clock)] == ["almost_certain", "fifty_fifty", ""]
    assert came.character.assets[0].controls == {"battered": True, "integrity": 3}


def test_a_word_that_means_nothing_is_not_passed_over_in_silence(arrive):
    odd = {
        "options": ["sundered_isle"],
        "region": "Myriads",
        "characters": [{"name": "Ves", "aboard": "Wren"}],
    }
    assert arrive(HEADING | odd).report.changed == (
        "“sundered_isle”, under “options”, means nothing in this game of Starforged.",
        "“Myriads”, under “region”, means nothing in this game of Starforged.",
        "Ves has no vehicle “Wren” to be aboard.",
    )
    with pytest.raises(FileError, match=r"clocks\[0\].odds must be one of almost_certain, .*not “soon”"):
        arrive(HEADING | {"clocks": [{"name": "War", "odds": "soon"}]})

import pytest

from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.importing.games import FLAGSHIP, STARSHIP
from tests.exchange.importing.saves import Arrival, document, foundry_card, foundry_spacer, saved


@pytest.fixture
def arrive(tmp_path):
    return lambda *actors: Arrival(*(saved(tmp_path / f"{n}.json", each) for n, each in enumerate(actors)))


def ship(card=STARSHIP, integrity=3, **conditions):
    return foundry_card(
        card.rpartition("/")[2].title(),
        card.removeprefix("asset:"),
        fields=[{"name": "Name", "value": "Magpie"}],
        track={"enabled": True, "value": integrity, "max": 5},
        conditions=[{"name": name.title(), "ticked": ticked} for name, ticked in conditions.items()],
    )


def test_a_character_has_legacies_impacts_and_connections(arrive):
    fight = document("Raiders", "progress", {"subtype": "foe", "rank": 2})
    came = arrive(foundry_spacer("Juno", fight))
    juno = came.character
    assert (juno.special_tracks["quests_legacy"], juno.times_cleared) == (4, {"quests_legacy": 1})
    assert (juno.experience.earned, juno.experience.spent, juno.debilities) == (
        23,
        20,
        ("permanently_harmed",),
    )
    assert (juno.assets[0].controls, juno.assets[1].own.name) == ({"clock": 3}, "Hunted")
    assert ruleset_for(came.state).limits(juno).maximum("momentum") == 8
    assert came.tracks["Juno's friend"].kind == "connection"
    assert came.state.fight.initiative == {juno.id: False}
    assert came.report.changed == ("The asset Hunted is now a card of your own.",)


def test_one_ship_is_made_of_all_the_places_that_record_it(arrive):
    medbay = foundry_card("Medbay", "starforged/module/medbay")
    came = arrive(
        foundry_spacer("Juno", ship(integrity=5), debility={"battered": True}),
        foundry_spacer("Oru", debility={}, legacies={}),
        document("Crew", "shared", {"supply": {"value": 2}}, [ship(battered=True)]),
        document("Our ship", "starship", {"debility": {"cursed": True}}, [medbay]),
    )
    juno, oru = came.state.characters
    assert juno.assets[1:] == oru.assets[1:]
    assert [each.id.rpartition("/")[2] for each in oru.assets] == ["fugitive", "starship", "medbay"]
    assert oru.assets[1].controls == {"integrity": 3, "battered": True, "cursed": True}
    assert (juno.aboard, oru.aboard, came.state.campaign.meters) == (STARSHIP, None, {"supply": 2})
    assert "Juno: Magpie: Integrity was 5. The party shares 3." in came.report.changed
    assert "Oru is in a bad spot, but no fight is under way." in came.report.left


def test_a_starship_actor_with_no_card_gets_one(arrive):
    came = arrive(document("Magpie", "starship", {"health": 2, "debility": {"battered": True}}, []))
    (card,) = came.character.assets
    assert (card.options, card.controls) == ({"name": "Magpie"}, {"integrity": 2, "battered": True})


def test_locations_become_places(arrive):
    floe = document(
        "Floe", "location", {"subtype": "planet", "klass": "ice", "description": "<p>Cold</p>"}, []
    )
    pages = arrive(floe, document("Skerry", "location", {"subtype": "island"}, [])).pages
    assert (pages["Floe"].fact("class"), pages["Floe"].notes) == ("Ice World", "Cold")
    assert (pages["Skerry"].kind, pages["Skerry"].notes) == ("place", "**Kind:** Island")


def test_the_isles_have_a_hold_and_a_treasury(arrive):
    pearls = document("Pearls", "ledger-entry", {"value": 3, "description": "<p>Black</p>"})
    came = arrive(
        foundry_spacer("Juno", ship(FLAGSHIP), hold={"value": 2}), document("Chest", "treasury", {}, [pearls])
    )
    campaign = came.state.campaign
    assert (campaign.options, came.character.assets[1].controls["supply"]) == (
        ("sundered_isles", "treasure"),
        2,
    )
    assert [(each.name, each.value) for each in campaign.ledger.treasures] == [("Pearls", 3)]
    assert "Black" in came.pages["Notes from Foundry VTT"].notes


def test_a_card_of_the_isles_is_mixed_into_starforged(arrive):
    came = arrive(foundry_spacer("Juno", foundry_card("Spy", "sundered_isles/path/spy")))
    assert (came.state.campaign.options, came.character.assets[1].own) == (("sundered_isles_cards",), None)

import pytest

from ironsworn_desktop.campaign.map import Map, Passage
from ironsworn_desktop.campaign.world import Clock, Truth
from ironsworn_desktop.engine.maps.contents import party_page, pins_on
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from tests.exchange.importing.saves import Arrival, saved, stargazer_campaign


@pytest.fixture(scope="module")
def came(tmp_path_factory):
    return Arrival(saved(tmp_path_factory.mktemp("stargazer") / "save.json", [stargazer_campaign()]))


def test_the_sheet_has_its_legacies_impacts_and_cards(came):
    ves = came.character
    assert (came.report.tool, came.state.campaign.ruleset, ves.description) == (
        "Stargazer",
        "starforged",
        "Moth",
    )
    assert [ves.total_ticks(key) for key in ("quests_legacy", "bonds_legacy")] == [45, 8]
    assert (ves.experience.earned, ves.experience.spent) == (25, 4)
    ship, sidekick = ves.assets
    assert (ves.debilities, ves.aboard) == (("permanently_harmed",), ship.id)
    assert ship.controls == {"integrity": 2, "battered": True, "cursed": False}
    assert sidekick.options == {"name": "Bo", "expertise": "Locks"}
    assert ruleset_for(came.state).limits(ves).maximum("momentum") == 8
    assert [line.partition(":")[0] for line in came.report.changed] == ["Quests"]
    assert came.report.left == ()


def test_tracks_clocks_truths_and_the_journal_come_along(came):
    tam = came.tracks["Tam"]
    assert (tam.kind, tam.ticks, tam.connection.roles, tam.connection.is_bonded) == (
        "connection",
        8,
        ("Healer",),
        True,
    )
    assert came.tracks["Bring the seed"].notes == "Clock: Siege"
    assert [(each.filled, each.odds) for each in came.state.in_order(Clock)] == [(2, "fifty_fifty")]
    assert {key.rpartition("/")[2]: each.text for key, each in came.state.all(Truth).items()} == {
        "artificial_intelligence": "They sleep.",
        "communication_and_data": "By courier.",
    }
    assert (came.entries[1].kind, came.entries[1].notes) == ("hand", ("Storm",))


def test_what_lies_in_a_hex_becomes_pages_such_as_the_generators_make(came):
    floe, ember = came.pages["Floe"], came.pages["Ember"]
    assert (floe.fact("class"), floe.fact("region"), floe.notes) == (
        "Ice World",
        "Outlands",
        "**Description:** Cold.",
    )
    assert floe.profile.art.startswith("images/planet/ice")
    assert (ember.fact("first_look"), came.pages["Tam"].home) == ("Rust", ember.id)
    assert (came.pages["Hulk"].fact("area"), came.pages["Tallymen"].fact("focus")) == ("Bridge", "Couriers")
    assert came.pages["The Graveyard"].notes == "**Factions:** [[Tallymen]]"


def test_a_sector_becomes_a_star_map(came):
    (chart,) = came.state.in_order(Map)
    pins = {pin.id: page.name for pin, page in pins_on(came.state, chart.id)}
    assert sorted(pins.values()) == ["Ember", "Floe", "Hulk", "The Graveyard"]
    (passage,) = came.state.all(Passage).values()
    assert {pins[passage.start], pins[passage.end]} == {"Ember", "The Graveyard"}
    assert (party_page(came.state).name, came.state.campaign.region) == ("Ember", "outlands")


def test_a_journal_page_is_starforgeds_by_its_name(tmp_path):
    (page := tmp_path / "Starforged-journal.html").write_text('<div class="entry"><h3>Launch</h3>Away.</div>')
    assert Arrival(page).state.campaign.ruleset == "starforged"

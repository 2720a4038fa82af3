import pytest

from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.exchange.importing.request import StarforgedError
from ironsworn_desktop.rules.progress import Rank
from tests.exchange.importing.saves import (
    AWKWARD,
    STATS,
    Arrival,
    document,
    foundry_character,
    foundry_foe,
    foundry_shared,
    foundry_site,
    old_foundry_character,
    saved,
)

STARSHIP = document(
    "Starship", "asset", {}, flags={"foundry-ironsworn": {"dsid": "asset:starforged/a/starship"}}
)


@pytest.fixture
def arrive(tmp_path):
    return lambda *actors: Arrival(*(saved(tmp_path / f"{n}.json", each) for n, each in enumerate(actors)))


def test_the_sheet_comes_across(arrive):
    came = arrive(foundry_character())
    hero = came.character
    assert (came.state.campaign.name, hero.description, hero.stats) == ("The Saga of Torvi", "she/her", STATS)
    assert (hero.meters, came.state.campaign.meters) == ({"health": 2, "spirit": 5}, {"supply": 4})
    assert (hero.momentum, hero.debilities, hero.experience.unspent) == (6, ("maimed",), 3)
    assert hero.notes == "Born at Highmark & *raised* there."
    assert (hero.special_tracks["bonds"], hero.bonds[0].name) == (1, "Highmark")
    assert came.pages["Highmark"].notes == "Home"
    assert came.pages["Notes from Foundry VTT"].notes == "## Torvi: Other debilities\nHunted"


def test_a_translated_card_is_known_by_its_id(arrive):
    (card,) = arrive(foundry_character()).character.assets
    assert (card.id, card.abilities) == ("asset:classic/combat_talent/ironclad", (True, False, True))
    assert card.controls == {"equipped": "geared_for_war"}


def test_progress_items_become_tracks_clocks_and_pages(arrive):
    came = arrive(foundry_character())
    vow, debt = came.tracks.values()
    assert (vow.name, vow.kind, vow.rank, vow.ticks) == (AWKWARD, TrackKind.VOW, Rank.EXTREME, 9)
    assert (vow.is_active, debt.status) == (True, TrackStatus.DONE)
    assert (came.pages[AWKWARD].notes, came.pages[AWKWARD].vows) == ("Why", (vow.id,))
    assert [(c.name, c.filled, c.segments) for c in came.state.all(Clock).values()] == [("Thaw", 3, 8)]


def test_the_old_layout_comes_across(arrive):
    came = arrive(old_foundry_character())
    hero, vow = came.character, came.tracks["Go north"]
    assert (hero.meters, hero.momentum, hero.debilities) == ({"health": 1, "spirit": 2}, -4, ("cursed",))
    assert (hero.assets[0].options, hero.assets[0].controls) == ({"name": "Flint"}, {"health": 2})
    assert (vow.kind, vow.rank, vow.threat.name, vow.threat.menace) == (
        TrackKind.VOW,
        Rank.FORMIDABLE,
        "Frost",
        6,
    )


def test_several_actors_make_one_campaign(arrive):
    came = arrive(
        foundry_character(), old_foundry_character(), foundry_shared(), foundry_site(), foundry_foe()
    )
    torvi, ulf = came.state.characters
    assert (came.tracks["Go north"].character, came.tracks["Hold the pass"].character) == (ulf.id, None)
    assert came.state.campaign.meters == {"supply": 2}
    assert "Ulf: Supply was 3. The party shares 2." in came.report.changed
    assert torvi.assets[-1].id == "asset:classic/companion/horse"
    assert came.pages["The band"].notes == "Five of us"
    bear, gloom = came.tracks["Bear"], came.tracks["Gloom"]
    assert (bear.kind, bear.rank, bear.ticks) == (TrackKind.FOE, Rank.FORMIDABLE, 4)
    assert (gloom.kind, gloom.ticks, gloom.site.theme) == (TrackKind.SITE, 16, "delve_site_theme:delve/wild")
    assert (gloom.site.objective, gloom.site.denizens[0].name) == ("Get out", "Troll")
    assert "## Gloom: Domain\nMoon Well" in came.pages["Notes from Foundry VTT"].notes


def test_a_shared_sheet_alone_keeps_its_assets(arrive):
    came = arrive(foundry_shared())
    assert (came.state.campaign.name, came.character.name, len(came.character.assets)) == ("The band", "", 1)


@pytest.mark.parametrize(
    "actor",
    [
        foundry_character(legacies={"quests": 4}),
        foundry_character() | {"items": [STARSHIP]},
        foundry_character() | {"flags": {"core": {"sheetClass": "ironsworn.StarforgedCharacterSheet"}}},
        document("Magpie", "starship", {}, []),
    ],
)
def test_starforged_is_refused_by_name(arrive, actor):
    with pytest.raises(StarforgedError, match=r"0\.json: this is a Starforged save, from Foundry VTT"):
        arrive(actor, foundry_shared())


def test_a_classic_character_may_borrow_a_starforged_card(arrive):
    actor = foundry_character(legacies={"quests": 0})
    actor["items"].append(STARSHIP)
    assert arrive(actor).character.assets[1].own.name == "Starship"


def test_what_stays_behind_is_named(arrive):
    actor = foundry_character(notes='<img src="https://example.com/a.png">') | {"img": "worlds/me.png"}
    left = arrive(actor, foundry_character(legacies={"bonds": 8}), {"shopping": []}).report.left
    assert {
        "2 pictures of Torvi.",
        "1.json is a Starforged save.",
        "2.json is not part of this campaign.",
    } < set(left)

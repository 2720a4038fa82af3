import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.rules.progress import Rank
from tests.exchange.homebrew.brewing import replacing_secure, with_sheet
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

FIXTURES = Path(__file__).parents[2] / "fixtures" / "foundry"
CARDS = Library(built_in("classic"), built_in("delve")).assets
HOUND = CARDS["asset:classic/companion/hound"]
NOTES = "Notes from Foundry VTT"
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
    limits = ruleset_for(came.state).limits(hero)
    assert (limits.maximum("momentum"), limits.momentum_reset) == (8, 0)  # Its armour encumbers too.
    assert hero.notes == "Born at Highmark & *raised* there."
    assert (hero.special_tracks["bonds"], hero.bonds[0].name) == (1, "Highmark")
    assert came.pages["Highmark"].notes == "Home"
    assert came.pages[NOTES].notes == (
        "## Torvi: Foundry's wording of Ironclad\n**Name:** Acorazado\n\n## Torvi: Other debilities\nHunted"
    )


def test_a_translated_card_is_known_by_its_id(arrive):
    (card,) = arrive(foundry_character()).character.assets
    assert (card.id, card.abilities) == ("asset:classic/combat_talent/ironclad", (True, False, True))
    assert card.controls == {"equipped": "geared_for_war"}


def test_progress_items_become_tracks_with_notes_and_clocks(arrive):
    came = arrive(foundry_character())
    vow, debt = came.tracks.values()
    assert (vow.name, vow.kind, vow.rank, vow.ticks) == (AWKWARD, TrackKind.VOW, Rank.EXTREME, 9)
    assert (vow.is_active, debt.status) == (True, TrackStatus.DONE)
    assert (vow.notes, AWKWARD in came.pages) == ("Why", False)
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
    assert "## Gloom: Domain\nMoon Well" in came.pages[NOTES].notes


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
        document("Juno", "character", {"debility": {"doomed": True}}, []),
    ],
)
def test_starforged_is_known_by_its_signs(arrive, actor):
    came = arrive(actor, foundry_shared())
    assert (came.state.campaign.ruleset, came.tracks["Hold the pass"].ticks) == ("starforged", 20)


def test_a_classic_character_may_borrow_a_starforged_card(arrive):
    actor = foundry_character(legacies={"quests": 0})
    actor["items"].append(STARSHIP)
    assert arrive(actor).character.assets[1].own.name == "Starship"


def test_what_stays_behind_is_named(arrive):
    actor = foundry_character(notes='<img src="https://example.com/a.png">') | {"img": "worlds/me.png"}
    left = arrive(actor, foundry_character(legacies={"bonds": 8}), {"shopping": []}).report.left
    assert {
        "2 pictures of Torvi.",
        "1.json is for Starforged. Import it by itself.",
        "2.json is not part of this campaign.",
    } < set(left)


def flagged(**ids):
    return {"foundry-ironsworn": ids}


def holding(*items):
    return foundry_character(debility={}) | {"items": list(items)}


def stock(card, name=None, **flags):
    """A built-in card as Foundry has it: with macros for moves and rolls, and abilities' names in bold."""

    def html(ability):
        text = re.sub(r"\[(.+?)\]\(.+?\)", r"@Compendium[moves.a1]{\1}", ability.text)
        text = re.sub(r"(?:[Rr]oll )?\+(edge|heart|iron|shadow|wits)", r"((rollplus \1))", text)
        return MarkdownIt().render(f"**{ability.name}:** {text}" if ability.name else text)

    meter = next((each for each in card.controls if each.maximum), None)
    body = {
        "description": plain_words(card.requirement),
        "abilities": [{"enabled": True, "description": html(each)} for each in card.abilities],
        "track": {"enabled": bool(meter), "current": 1, "max": meter.maximum if meter else 5},
    }
    return document(name or card.name, "asset", body, flags=flagged(**flags))


def test_all_78_cards_are_known_by_their_old_names(arrive):
    came = arrive(holding(*(stock(card, f"{card.category} / {card.name}") for card in CARDS.values())))
    assert [(each.id, each.own) for each in came.character.assets] == [(key, None) for key in CARDS]
    assert len(CARDS) == 78
    assert NOTES not in came.pages


def test_a_card_under_its_old_name_keeps_what_was_filled_in():
    (hound,) = Arrival(FIXTURES / "old-card-names.json").character.assets
    assert (hound.id, hound.own, hound.abilities) == (HOUND.id, None, (True, False, False))
    assert (hound.options, hound.controls) == ({"name": "Burr"}, {"health": 3})


@pytest.mark.parametrize(
    ("name", "own"), [("Companion / Otter", ("Companion", "Otter")), ("Hit / Run", ("", "Hit / Run"))]
)
def test_an_old_name_gives_a_card_of_your_own_its_category(arrive, name, own):
    (card,) = arrive(holding(document(name, "asset", {}))).character.assets
    assert (card.own.category, card.own.name) == own


def test_an_edited_card_is_the_players_own():
    came = Arrival(FIXTURES / "edited-card.json")
    (fox,) = came.character.assets
    assert (fox.own.name, fox.own.requirement) == ("Spirit Fox", "A pale fox walks at your heel.")
    texts = [each.text for each in fox.own.abilities]
    assert texts == ["It finds the dead.", "It bites ghosts.", "It keeps you warm."]
    assert (fox.own.meters["health"].maximum, fox.controls) == (6, {"health": 6})
    assert fox.id.startswith("asset:own/")
    assert "The asset Spirit Fox is now a card of your own." in came.report.changed


def reworded(item, *texts):
    for ability, text in zip(item["system"]["abilities"], texts, strict=False):
        ability["description"] = text
    return item


@pytest.mark.parametrize(
    "edit",
    [
        lambda item: reworded(item, "It digs up truffles."),
        lambda item: reworded(item, item["system"]["abilities"][0]["description"].replace("+1", "+2", 1)),
        lambda item: reworded(item, "It digs.", "It bites.", "It naps.").update(name="Badger"),
        lambda item: item["system"]["abilities"].append({"description": "It swims."}),
        lambda item: item["system"]["track"].update(max=5),
    ],
    ids=["one ability", "one number", "name and abilities", "a fourth ability", "more health"],
)
@pytest.mark.parametrize("ids", [{}, {"dsid": HOUND.id}])
def test_any_edit_to_a_cards_rules_makes_it_the_players_own(arrive, edit, ids):
    edit(item := stock(HOUND, **ids))
    edited, unedited = arrive(holding(item, stock(HOUND, **ids))).character.assets
    assert (edited.own.name, unedited.id, unedited.own) == (item["name"], HOUND.id, None)


def test_a_card_of_your_own_loses_foundrys_buttons(arrive):
    (card,) = arrive(holding(reworded(stock(HOUND), "Dig ((rollplus wits))."))).character.assets
    assert (card.own.abilities[0].text, card.own.category) == ("Dig +wits.", "Companion")


@pytest.mark.parametrize(
    ("name", "texts"),
    [("Sabueso", ("Suma +1 y toma +1.", "Daño +1 o toma +1.", "Suma +1.")), ("Old Burr", ())],
    ids=["translated", "renamed"],
)
def test_a_card_with_our_rules_is_ours_and_its_wording_is_kept(arrive, name, texts):
    came = arrive(holding(reworded(stock(HOUND, name, dsid=HOUND.id), *texts)))
    assert [(each.id, each.own) for each in came.character.assets] == [(HOUND.id, None)]
    kept = "\n\n".join((f"**Name:** {name}", *texts))
    assert came.pages[NOTES].notes == f"## Torvi: Foundry's wording of Hound\n{kept}"


def test_another_games_card_is_not_taken_for_its_namesake(arrive):
    slayer = document("Slayer", "asset", {}, flags=flagged(dsid="asset:starforged/path/slayer"))
    borrowed, _ = arrive(holding(slayer, stock(HOUND))).character.assets
    assert (borrowed.id, borrowed.own.name) == ("asset:starforged/path/slayer", "Slayer")


def test_an_old_site_keeps_its_denizens():
    site = Arrival(FIXTURES / "old-site.json").tracks["Barrow"].site
    assert [(each.name, each.foe) for each in site.denizens] == [
        ("Bonewalker", "npc:classic/horrors/bonewalker"),
        ("Haunt", "npc:classic/horrors/haunt"),
        *[("", "")] * 10,
    ]


@pytest.mark.parametrize(
    ("theme", "domain"),
    [
        ({"dsid": "delve_site_theme:delve/haunted"}, {"dsid": "delve_site_domain:delve/sea_cave"}),
        ({"dsid": "delve/site_themes/haunted"}, {"dsid": "delve/site_domains/sea_cave"}),
        ({"dfid": "Ironsworn/Themes/Haunted"}, {"dfid": "Ironsworn/Domains/Sea_Cave"}),
    ],
)
def test_a_theme_and_a_domain_go_by_their_ids(arrive, theme, domain):
    cards = [
        document("Wild", "delve-theme", {}, flags=flagged(**theme)),
        document("Cueva marina", "delve-domain", {}, flags=flagged(**domain)),
    ]
    site = arrive(foundry_site() | {"items": cards}).tracks["Gloom"].site
    assert (site.theme, site.domain) == ("delve_site_theme:delve/haunted", "delve_site_domain:delve/sea_cave")


def test_the_tables_of_a_players_own_domain_are_kept(arrive):
    tables = {
        "features": [{"range": [21, 43], "text": "Silver steps"}, {"range": [44, 99], "text": ""}],
        "dangers": [{"low": 31, "high": 31, "description": "Cold water"}],
    }
    notes = arrive(foundry_site() | {"items": [document("Well", "delve-domain", tables)]}).pages[NOTES].notes
    assert "Features of Well\n- 21–43: Silver steps\n\n## Gloom: Dangers of Well\n- 31: Cold water" in notes


def test_a_foe_on_the_sheet_is_a_foe():
    came = Arrival(FIXTURES / "foe-on-sheet.json")
    assert (came.tracks["Bear"].kind, came.tracks["Bear"].rank) == (TrackKind.FOE, Rank.FORMIDABLE)
    assert (1, "foe") in came.report.counts


@pytest.mark.parametrize(
    ("name", "body", "ids", "kind"),
    [
        ("Old Scar", {}, {"dsid": "npc:classic/animals/bear"}, TrackKind.FOE),
        ("Old Scar", {}, {"dsid": "npc.variant:classic/beasts/elder_beast.elder_bear"}, TrackKind.FOE),
        ("Old Scar", {}, {"dsid": "classic/npcs/animals/bear"}, TrackKind.FOE),
        ("Old Scar", {}, {"dfid": "Ironsworn/Encounters/Animals/Bear"}, TrackKind.FOE),
        ("Bear", {"subtype": "vow"}, {"dsid": "npc:classic/animals/bear"}, TrackKind.VOW),
        ("Bear", {"rank": "formidible"}, {}, TrackKind.FOE),
        ("Bear", {"rank": "epic"}, {}, TrackKind.OTHER),
        ("Beasts", {}, {}, TrackKind.OTHER),
    ],
)
def test_a_foe_is_told_by_its_id_or_else_its_name_and_rank(arrive, name, body, ids, kind):
    item = document(name, "progress", {"subtype": "progress"} | body, flags=flagged(**ids))
    assert arrive(holding(item)).tracks[name].kind is kind


@pytest.mark.parametrize(
    ("changes", "kind", "countdown", "clocks"),
    [
        ({}, TrackKind.CHALLENGE, 3, []),
        ({"clockTicks": 9}, TrackKind.CHALLENGE, 4, []),
        ({"hasClock": False}, TrackKind.OTHER, 0, []),
        ({"clockMax": 6}, TrackKind.OTHER, 0, [(3, 6)]),
        ({"subtype": "vow"}, TrackKind.VOW, 0, [(3, 4)]),
    ],
)
def test_a_track_with_a_clock_of_four_is_a_scene_challenge(arrive, changes, kind, countdown, clocks):
    body = {"rank": 3, "current": 8, "hasTrack": True, "hasClock": True, "clockTicks": 3, "clockMax": 4}
    came = arrive(holding(document("The moot", "progress", body | changes)))
    moot = came.tracks["The moot"]
    assert (moot.kind, moot.rank, moot.ticks, moot.countdown) == (kind, Rank.FORMIDABLE, 8, countdown)
    assert [(each.filled, each.segments) for each in came.state.all(Clock).values()] == clocks
    assert ((1, "scene challenge") in came.report.counts) == (kind is TrackKind.CHALLENGE)


def arrive_with(pack, actor, folder):
    return Arrival(saved(folder / "actor.json", actor), packs={"fenlore.json": pack})


@pytest.mark.parametrize("replaces", [False, True])
def test_the_report_says_when_a_packs_replacements_are_off(tmp_path, replaces):
    pack = pack_from(replacing_secure(), "fenlore.json").replace(replaces=replaces)
    remark = f"{pack.title} can replace built-in rules. Switch that on under Play › Homebrew packs."
    assert (remark in arrive_with(pack, holding(), tmp_path).report.left) is not replaces


def test_a_packs_meters_start_as_the_pack_says(tmp_path):
    came = arrive_with(pack_from(with_sheet(), "fenlore.json"), holding(), tmp_path)
    assert [came.state.meter(came.character, key) for key in ("chaos", "renown")] == [1, 12]

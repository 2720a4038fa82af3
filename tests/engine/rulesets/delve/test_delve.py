import re
from pathlib import Path

import pytest

from ironsworn_desktop.campaign.character import Boon
from ironsworn_desktop.campaign.delve import Rarity
from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.engine.assets.status import boon_text
from ironsworn_desktop.engine.edits import assets, characters, sheet, tracks
from ironsworn_desktop.engine.oracles.actions import catalogue, resolve
from ironsworn_desktop.engine.play import resolving, rolling, setting_up
from ironsworn_desktop.engine.rulesets import classic
from ironsworn_desktop.engine.rulesets.delve import denizens, ids
from ironsworn_desktop.engine.rulesets.delve.edits import rarities, sites, threat_rolls, threats
from ironsworn_desktop.errors import PlainError, RuleError
from ironsworn_desktop.exchange.own_format.native import read_json, write_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.storage import campaign_file

SLAYER = "asset:classic/path/slayer"


def first_track(game):
    return game.state.tracks_of(game.state.character)[0]


def alvas_rest(game):
    game.perform(sites.add_ready_made, "delve_site:delve/alvas_rest")
    return first_track(game).id


def rolled(game, action, site, *faces):
    game.dice.values.extend(faces)
    game.perform(action, site)
    return game.file.journal.entry_before(None).answer.text


def test_classics_code_does_not_know_that_delve_exists():
    files = list(Path(classic.__file__).parent.rglob("*.py"))
    words = re.compile(r"delve|\bsites?\b|denizen|rarit|menace|\.threat\b|check_your_gear", re.IGNORECASE)
    assert files
    assert [(file.name, found) for file in files if (found := words.findall(file.read_text("utf-8")))] == []


def test_the_matrix_has_the_slots_of_every_ready_made_site(game):
    ours = [(slot.faces[0], slot.faces[-1], slot.frequency.lower()) for slot in denizens.SLOTS]
    library = game.ruleset.library
    assert (len(library.ready_sites), len(library.rarities)) == (20, 62)
    for site in built_in("delve")["delve_sites"].values():
        slots = site["denizens"]
        assert [(s["roll"]["min"], s["roll"]["max"], s["frequency"].replace("_", " ")) for s in slots] == ours
        assert {slot["npc"] for slot in slots if "npc" in slot} <= set(library.bestiary)
        game.perform(sites.add_ready_made, site["_id"])
        made = first_track(game).site
        assert (made.theme in library.themes, made.domain in library.domains) == (True, True)


@pytest.mark.parametrize(
    ("faces", "feature"),
    [
        ([1], "Camp or quarters"),
        ([21], "Burial chambers"),
        ([89, 1, 1], "Something unusual or unexpected: Blocked / Attack"),
        ([99, 1], "You transition into a new theme: Ancient"),
    ],
)
def test_a_feature_is_one_roll_over_the_theme_and_the_domain(game, faces, feature):
    assert rolled(game, sites.roll_feature, alvas_rest(game), *faces) == feature


def test_a_site_without_a_domain_says_why_it_has_no_features(game):
    game.perform(tracks.add_track, TrackKind.SITE, "The pit")
    with pytest.raises(PlainError, match="The pit needs a theme and a domain"):
        game.perform(sites.roll_feature, first_track(game).id)


def test_a_named_denizen_is_fought_at_its_foes_rank(game):
    site = alvas_rest(game)
    assert rolled(game, sites.roll_denizen, site, 95) == "Alva"
    assert rolled(game, sites.roll_denizen, site, 100).startswith("A blank slot (unforeseen)")
    game.perform(sites.fight_denizen, site, 8)
    assert (first_track(game).name, first_track(game).rank) == ("Alva", Rank.FORMIDABLE)


def test_a_rolled_name_suits_the_domain(game):
    site = alvas_rest(game)
    game.dice.values.extend([1, 1, 1])
    game.perform(sites.roll_name, site)
    assert first_track(game).name == "Deep Sepulcher"


def test_a_finished_site_can_be_returned_to(game):
    site = alvas_rest(game)
    game.perform(tracks.set_ticks, site, 32)
    game.perform(tracks.set_status, site, TrackStatus.DONE)
    game.perform(sites.come_back, site)
    game.dice.values.extend([9, 3])
    game.perform(resolving.accept)
    game.perform(resolving.accept)
    assert (first_track(game).ticks, first_track(game).site.theme) == (20, "delve_site_theme:delve/fortified")
    assert [(move.move, move.track) for move in game.state.play.moves] == [(ids.DELVE_THE_DEPTHS, site)]


def test_a_danger_met_while_escaping_is_that_of_the_site_being_left(game):
    site = alvas_rest(game)
    game.perform(sites.add_ready_made, "delve_site:delve/bleakroot_depths")
    game.dice.values.extend([1, 9, 10])
    game.perform(rolling.start_and_roll, ids.ESCAPE_THE_DEPTHS, facts={"site": site})
    game.perform(resolving.accept)
    assert game.state.play.moves[0].facts == {"site": site}


def test_a_hiatus_advances_each_threat(game):
    for name in ("One", "Two", "Safe"):
        game.perform(tracks.add_track, TrackKind.VOW, name)
    vows = [vow.id for vow in game.state.tracks_of(game.state.character)[:2]]
    for vow in vows:
        game.perform(threats.add_threat, vow)
    game.perform(setting_up.start, ids.TAKE_A_HIATUS)
    game.perform(resolving.accept)
    assert [move.track for move in game.state.play.moves] == vows


def test_a_threat_of_two_categories_has_a_goal_from_each(game):
    game.perform(tracks.add_track, TrackKind.VOW)
    game.dice.values.extend([100, 1, 11, 1, 1])
    game.perform(threat_rolls.roll_goal, first_track(game).id)
    threat = first_track(game).threat
    assert threat.category == "Burgeoning Conflict; Cursed Site"
    assert threat.goal == "Allow warmongers to gain influence; Unleash a creature or being"


def test_a_rarity_needs_the_experience_and_enters_its_history(game):
    game.perform(assets.add_asset, SLAYER)
    game.perform(sheet.set_experience, "earned", 4)
    with pytest.raises(RuleError, match="costs 5 experience, and you have 4"):
        game.perform(rarities.buy_rarity, SLAYER, Rarity(name="Fang"), 5)
    game.perform(rarities.buy_rarity, SLAYER, Rarity(name="Fang"), 4)
    experience = game.state.character.experience
    assert (experience.unspent, [(e.points, e.why) for e in experience.history]) == (
        0,
        [(-4, "Rarity: Fang")],
    )


def test_the_combined_rolls_read_as_one_answer(game):
    listed = {each.name: each.id for each in catalogue(game.scene())}
    assert len(listed) == len(catalogue(game.scene())), "two oracles share a name"
    expected = {
        "Feature": "Blocked / Attack",
        "Trap": "Block / Pit",
        "Combat Event": "Defy / Control",
        "Site Name": "Deep Sepulcher",
        "Site": "Deep Sepulcher, Ancient, Barrow",
        "Threat": "Burgeoning Conflict: Allow warmongers to gain influence",
    }
    assert {name: resolve(game.scene(), listed[name], lambda *_: (1,)).text for name in expected} == expected
    game.dice.values.extend([1, 1, 1, 1, 6, 1, 6])
    monstrosity = resolve(game.scene(), listed["Monstrosity"], game.dice.roll).findings
    assert [len(set(each.text.split(", "))) for each in monstrosity] == [1, 1, 2, 2]


def contents(game):
    """An import numbers the tracks afresh."""
    character = game.state.character
    return character, [track.replace(order=0) for track in game.state.tracks_of(character)]


def test_switched_off_it_is_hidden_and_all_of_it_survives_an_export(game, tmp_path):
    game.perform(tracks.add_track, TrackKind.VOW, "Hold the ford")
    game.perform(threats.mark_menace, first_track(game).id)
    game.perform(sheet.set_special_track, ids.FAILURE_TRACK, 9)
    game.perform(assets.add_asset, SLAYER)
    game.perform(rarities.buy_rarity, SLAYER, Rarity(name="Fang"), 0)
    rolled(game, sites.roll_denizen, alvas_rest(game), 1)
    game.perform(tracks.add_track, TrackKind.SITE, "By hand")
    before = contents(game)

    game.perform(characters.set_option, ids.DELVE, on=False)
    assert [track.name for track in game.state.tracks_of(game.state.character)] == ["Hold the ford"]
    assert not any("delve" in each for each in (*game.ruleset.library.moves, *game.ruleset.library.bestiary))
    write_json(tmp_path / "out.json", game.state, game.file.journal)
    campaign_file.create(tmp_path / "Copy.ironsworn", read_json(tmp_path / "out.json"))
    with Game(tmp_path / "Copy.ironsworn") as copy:
        copy.perform(characters.set_option, ids.DELVE, on=True)
        assert contents(copy) == before


def test_a_held_bonus_says_that_it_is_idle_while_delve_is_off(game):
    boon = Boon(key="oath", source="Learn from Your Failures")
    assert boon_text(game.ruleset, boon) == "Learn from Your Failures: reroll any dice to Swear an Iron Vow"
    game.perform(characters.set_option, ids.DELVE, on=False)
    assert boon_text(game.ruleset, boon) == "Learn from Your Failures: no effect while its rules are off"

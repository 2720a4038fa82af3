import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.edits import sites
from ironsworn_desktop.rules.progress import Rank
from tests.stage import TRACK


def command(player, text):
    player.press("Ctrl+K")
    player.type(f"{text}\n")


def track(player, kind=TrackKind.SITE):
    player.window.controller.flush()
    return next(each for each in player.state.tracks_of(player.state.character) if each.kind is kind)


def open_move(player):
    return player.state.play.moves[0].move


def alvas_rest(player):
    player.open_tab("Sites")
    player.click("Ready-made sites")
    player.choose("Alva's Rest*")
    player.click("Add this site")
    return player.window.campaign_view.sheet


def test_a_site_of_ones_own_is_described_on_its_card(delver):
    delver.click("Add site")
    delver.type("The <b>pit</b>\n")
    delver.type("Find the bell\n", into="Objective")
    delver.click("Theme: Choose")
    delver.choose("Haunted")
    delver.roll_next(1)
    delver.click("Domain: Choose")
    delver.choose("Ask the oracle")
    delver.type("wolf\n", into="Denizen 1–27")
    delver.click("Foe for 100")
    delver.choose("Beasts", "Wyvern*")
    site = track(delver).site
    assert (track(delver).name, site.objective) == ("The <b>pit</b>", "Find the bell")
    assert [site.denizens[n].foe for n in (0, 11)] == [
        "npc:classic/animals/wolf",
        "npc:classic/beasts/wyvern",
    ]
    delver.open_tab("Progress")
    assert delver.sees("Haunted Barrow")
    delver.click("Open The <b>pit</b>")
    delver.click("Read the domain")
    assert delver.sees("Burial chambers")
    delver.press("Escape")
    assert delver.sees("Roll a feature")


def test_a_site_is_played_from_its_card(delver):
    card = alvas_rest(delver)
    delver.roll_next(2)
    delver.click("Roll a feature")
    assert delver.sees("Camp or quarters", within=card)
    delver.press("Ctrl+Z")
    assert not delver.sees("Camp or quarters", within=card)
    delver.click("Delve the Depths", within=card)
    delver.roll_next(6, 1, 2)
    delver.press("1", "Return")
    assert (track(delver).ticks, open_move(delver)) == (8, ids.FIND_AN_OPPORTUNITY)
    delver.click("Opportunity: Pick one")
    delver.choose("You locate a secure area.")
    delver.click("Gain insight or prepare")
    assert delver.state.character.momentum == 8
    delver.roll_next(30)
    delver.click("Roll a denizen")
    delver.click("Fight Zealot")
    foe = track(delver, TrackKind.FOE)
    assert (foe.name, foe.rank, delver.state.play.moves[0].track) == ("Zealot", Rank.TROUBLESOME, foe.id)
    for button, move in (("Escape the Depths", ids.ESCAPE_THE_DEPTHS), ("Return to it", ids.DISCOVER_A_SITE)):
        delver.click(button, within=card)
        assert open_move(delver) == move
    delver.roll_next(1, 1)
    delver.click("Locate Your Objective", within=card)
    assert delver.sees("Strong hit")


def test_a_hostile_denizen_is_rolled_and_fought_by_keys(delver):
    delver.click("Reveal a Danger", within=alvas_rest(delver))
    delver.roll_next(50, 94, 6, 1, 1)
    delver.press("1", "1", "1", "1")
    assert (track(delver, TrackKind.FOE).name, track(delver, TrackKind.FOE).rank) == ("Alva", Rank.FORMIDABLE)


def test_discover_a_site_makes_the_site_with_what_was_chosen(delver):
    command(delver, "discover a site")
    delver.type("Greywater")
    delver.click("Theme: Ask the oracle")
    delver.choose("Wild")
    delver.roll_next(1)
    delver.click("Accept")
    assert (track(delver).name, open_move(delver)) == ("Greywater", ids.DELVE_THE_DEPTHS)
    assert delver.sees("Wild Barrow")


def test_a_site_is_discovered_by_enter_alone_and_its_dice_are_in_the_journal(delver):
    command(delver, "discover a site")
    delver.roll_next(100, 1)
    delver.type("Greywater\n")
    delver.press("Right", "Return")
    delver.type("Find the bell\n")
    site = track(delver)
    assert (site.rank, site.site.objective) == (Rank.FORMIDABLE, "Find the bell")
    assert open_move(delver) == ids.DELVE_THE_DEPTHS
    told = plain_text(delver.window.controller.game.file.journal.entry_before(None))
    assert "100: Wild" in told
    assert "1: Barrow" in told


def test_enter_rolls_the_danger_and_its_denizen_but_starts_no_fight(delver):
    delver.click("Reveal a Danger", within=alvas_rest(delver))
    delver.roll_next(50, 94)
    delver.press("Return")
    assert delver.sees(" · 50")
    delver.press("Return")
    assert delver.sees("Denizen · 94")
    assert delver.sees("Alva", within=delver.find("Move card"))
    delver.press("Return")
    assert delver.state.play.moves == ()


def test_enter_rolls_an_opportunity(delver):
    delver.click("Find an Opportunity", within=alvas_rest(delver))
    delver.roll_next(1)
    delver.press("Return")
    assert any(text.startswith("The terrain favors you") for text in delver.texts(delver.find("Move card")))


def test_one_click_fills_the_blank_denizens_to_suit_the_site(delver):
    delver.click("Add site")
    for nature, card in (("Theme", "Haunted"), ("Domain", "Barrow")):
        delver.click(f"{nature}: Choose")
        delver.choose(card)
    delver.type("Old Tamsk\n", into="Denizen 100")
    delver.click("Suggest denizens")
    names = [each.name for each in track(delver).site.denizens]
    assert (names[:2], names[11], len(set(filter(None, names)))) == (["Bonewalker", "Haunt"], "Old Tamsk", 12)
    assert not delver.sees("Suggest denizens", within=delver.window.campaign_view.sheet)
    delver.press("Ctrl+Z")
    assert [each.name for each in track(delver).site.denizens] == [""] * 11 + ["Old Tamsk"]


def test_failure_is_marked_by_a_miss_and_by_hand_and_learned_from(delver):
    command(delver, "face danger edge 1 10 10")
    delver.click("Accept")
    delver.click("Mark failure")
    command(delver, "failure +1")
    assert delver.find("Failure").value() == 3
    delver.click("Failure", at=(0.55, 0.5))
    unspent = delver.state.character.experience.unspent
    delver.click("Learn from Your Failures", within=delver.window.campaign_view.sheet)
    delver.roll_next(1, 10)
    delver.press("1", "Return")
    assert (delver.find("Failure").value(), delver.state.character.experience.unspent) == (0, unspent + 2)


def test_a_threat_stands_beside_its_vow(delver):
    delver.click(f"More for {TRACK}")
    delver.choose("Add a threat")
    delver.type("The Ash King\n", into=f"Threat to {TRACK}")
    delver.roll_next(1, 1)
    delver.click(f"Roll a goal for the threat to {TRACK}")
    delver.click(f"Mark menace to {TRACK}")
    command(delver, "mark menace")
    delver.click(f"Advance the threat to {TRACK}")
    delver.roll_next(80)
    delver.press("1", "Return")
    threat = track(delver, TrackKind.VOW).threat
    assert (threat.name, threat.category, threat.menace) == ("The Ash King", "Burgeoning Conflict", 8)
    assert delver.find(f"Menace to {TRACK}").value() == 8
    delver.click(f"More for the threat to {TRACK}")
    delver.choose("Delete the threat")
    assert not delver.sees("Menace to")


def test_a_rarity_is_bought_shown_on_its_card_and_wielded(delver):
    delver.window.controller.perform(sheet.set_experience, "earned", 9)
    command(delver, "rarity wayfinder")
    delver.click("Spend 4 experience")
    assert delver.state.character.experience.unspent == 1
    assert delver.sees("Rarity: Bough of the Surest Path")
    command(delver, "check your gear")
    delver.click("Bough of the Surest Path: roll*")
    delver.roll_next(6, 10, 10)
    delver.press("1")
    assert delver.sees("Strong hit")


def test_a_rarity_can_be_the_players_own_and_be_given_up(delver):
    command(delver, "rarity wayfinder")
    delver.click("Rarity: Bough*")
    delver.type("your own\n")
    delver.type("Salt & iron", into="Name your rarity")
    delver.click("Experience 5")
    assert not delver.find("Spend 5 experience").isEnabled()
    delver.click("Add without paying")
    delver.click("Rarity: Salt & iron")
    delver.click("Give it up")
    assert not any(asset.rarity for asset in delver.state.character.assets)


def test_the_palette_adds_a_ready_made_site_and_rolls_on_it(delver):
    command(delver, "add alva's rest")
    command(delver, "denizen 95")
    assert delver.sees("Fight Alva")


def test_a_site_has_the_same_notes_under_its_track_and_on_its_tab(delver):
    command(delver, "add alva's rest")
    given = delver.find("Notes on the site").text()
    delver.open_tab("Progress")
    delver.click("Story of Alva's Rest")
    assert delver.find("Notes on Alva's Rest").text() == given != ""
    delver.click("Notes on Alva's Rest")
    delver.press("Ctrl+End")
    delver.type(" Flooded.")
    delver.open_tab("Sites")
    delver.window.controller.flush()
    assert delver.find("Notes on the site").text() == f"{given} Flooded."


def test_a_ready_made_site_is_read_before_it_is_added(delver):
    command(delver, "bleakroot")
    assert delver.sees("The roots of the trees run deep")
    delver.click("Ready-made sites")
    delver.choose("Alva's Rest*")
    assert delver.sees("Fortified Barrow · Dangerous")
    assert delver.sees("Raider, Zealot, Mystic, Bonewalker, Blighthound, Alva, Bonehorde")
    assert sites.all_sites(delver.state) == []
    delver.click("Add this site")
    assert (track(delver).name, delver.focus) == ("Alva's Rest", "Objective")
    delver.click("Read the domain")
    assert not delver.sees("Add this site")


def test_a_site_that_is_added_while_a_domain_is_read_comes_to_the_front(delver):
    command(delver, "read domain barrow")
    assert delver.sees("Burial chambers")
    command(delver, "add alva's rest")
    assert delver.sees("Roll a feature")


def test_leaving_a_theme_gives_the_keys_back(delver):
    alvas_rest(delver)
    delver.tab_to("Read the theme")
    delver.press("Return", "Escape")
    assert delver.focus == "Read the theme"


@pytest.mark.parametrize(
    ("typed", "name", "rank", "focus"),
    [
        ("new site", "", Rank.DANGEROUS, "Name of the site"),
        ("new site Pit 9 epic", "Pit 9", Rank.EPIC, "Objective"),
    ],
)
def test_the_palette_adds_a_site_as_it_adds_a_vow(delver, typed, name, rank, focus):
    command(delver, typed)
    assert (track(delver).name, track(delver).rank, delver.focus) == (name, rank, focus)


def test_the_palette_prefers_a_ready_made_site_to_a_blank_one_of_its_name(delver):
    command(delver, "add site alva's rest")
    assert delver.sees("Theme: Fortified")


def test_each_part_shows_only_while_its_switch_is_on(delver):
    command(delver, "add alva's rest")
    command(delver, "add threat longhall")
    parts = {"The failure track": "Mark failure", "Threats": "Menace to", "Ironsworn: Delve": "Alva's Rest"}
    for switch, words in parts.items():
        for is_shown in (False, True):
            delver.menu("Play", "Rules", switch)
            assert delver.sees(words, within=delver.window.campaign_view.sheet) == is_shown, switch
    delver.open_tab("Assets")
    delver.click("Unfold Wayfinder")
    assert delver.sees("Add a rarity")
    delver.menu("Play", "Rules", "Rarities")
    assert not delver.sees("Add a rarity")


def test_about_credits_delve_even_while_it_is_off(player):
    player.menu("Help", "About*")
    about = QApplication.activeModalWidget()
    assert player.sees("Ironsworn: Delve, by Shawn Tomkin (ironswornrpg.com): CC BY-NC-SA 4.0", within=about)
    about.close()


def test_a_plain_campaign_loads_none_of_delves_window_or_scripts(sample_path):
    code = (
        "import sys, pathlib; from tests.stage import window_on\n"
        "with window_on(pathlib.Path(sys.argv[1])) as window:\n"
        "    window.campaign_view.play\n"
        "    print(*sorted(name.rpartition('.')[2] for name in sys.modules if '.delve.' in name))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, sample_path], text=True) == "expansion ids\n"

import json
import re

from PySide6.QtWidgets import QAbstractSlider

from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.text.markdown import prose_html
from ironsworn_desktop.campaign.world import Clock, Page, PageKind, Truth
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.engine.edits import journal, pages
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.targets import JournalTarget, PageTarget, SettingTarget


def go(player, part):
    player.open_tab("World")
    player.click(f"World: {part}")


def add(player, name):
    player.window.controller.perform(pages.add_page, PageKind.PERSON, name)
    return page_named(player.state, name).id


def open_page(player):
    return player.find("Name of the page").text()


def test_a_truth_is_picked_added_to_and_its_quest_sworn(player):
    go(player, "Truths")
    player.click("Choose the truth of Iron")
    player.click("Iron, option 2")
    player.type("It sings.", into="Your own truth of Iron")
    player.click("Swear this vow: Iron")
    truth = player.state.all(Truth)["truth:classic/iron"]
    assert (truth.option, truth.text) == (1, "It sings.")
    assert player.state.play.moves[0].move == ids.SWEAR_AN_IRON_VOW
    assert player.find("Name the vow").text() == "Quest: Iron"


def test_one_click_in_the_filtered_bestiary_starts_a_fight(player):
    go(player, "Bestiary")
    assert player.sees("CC BY-NC-SA 4.0")
    player.type("wyv")
    assert not player.sees("Fight Bear")
    player.click("Fight Wyvern")
    move = player.state.play.moves[0]
    assert move.move == ids.ENTER_THE_FRAY
    assert [t.name for t in player.state.tracks_of(player.state.character) if t.id == move.track] == [
        "Wyvern"
    ]
    assert player.window.campaign_view.play.tabs.current == "journal"


def test_every_link_in_the_setting_leads_somewhere_and_no_markup_shows(player):
    controller, classic = player.window.controller, built_in("classic")
    library = controller.game.ruleset.library
    links = set(
        re.findall(r"datasworn:([^)]*)", json.dumps([classic[k] for k in ("truths", "atlas", "npcs")]))
    )
    named = {**library.truths, **library.atlas, **library.bestiary, **library.moves}
    for key in sorted(links | {*library.atlas, *library.bestiary}):
        controller.go_to(JournalTarget())
        controller.follow_link(f"datasworn:{key}")
        texts = player.texts(player.window.campaign_view.play.tabs)
        assert (named.get(key) or library.tables[key]).name in texts
        assert not [text for text in texts if re.search(r"\]\(|__|\*\*|\{\{", text)]


def test_escape_goes_back_along_the_links(player):
    go(player, "Atlas")
    player.click("Havens")
    player.window.controller.go_to(SettingTarget("npc:classic/beasts/wyvern"))
    player.press("Escape")
    assert player.sees("About Havens")
    player.press("Escape")
    assert player.focus == "Filter the regions"


def test_a_place_rolled_with_real_dice_opens_when_the_last_is_given(player):
    controller = player.window.controller
    controller.preferences.set(Switch.OWN_DICE, True)
    go(player, "People and places")
    player.click("Roll a place")
    for _ in range(3):
        assert not player.state.all(Page)
        player.type("1\n")
    assert open_page(player) == "High Hideout"
    assert "Barrier Islands" in player.find("Notes on the page").text()


def test_a_page_is_made_tied_renamed_and_deleted(player):
    go(player, "People and places")
    player.click("New page…")
    player.choose("Person")
    player.type("Tova")
    player.click("Add as a bond")
    vow = next(track for track in player.state.tracks_of(player.state.character) if track.kind == "vow")
    player.click("Tie to…")
    player.choose(f"Vow: {vow.name[:20]}*")
    player.type(" Ashborn", into="Name of the page")
    player.click("Back")
    assert page_named(player.state, "Tova").aliases == ("Tova",)
    for tab in ("Progress", "Bonds"):
        player.open_tab("Journal")
        player.open_tab(tab)
        player.click("Open the page of Tova Ashborn")
        assert player.sees("has this bond")
        assert player.sees(f"Vow: {vow.name}")
    player.click("Delete this page")
    assert player.sees("Make a page for Tova")
    player.press("Ctrl+Z")
    assert open_page(player) == "Tova Ashborn"


def test_forge_a_bond_knows_with_whom(player):
    player.window.controller.go_to(PageTarget(add(player, "Tova")))
    player.click("Forge a Bond", within=player.window.campaign_view.play.tabs)
    move = player.state.play.moves[0]
    assert (move.move, move.facts) == (ids.FORGE_A_BOND, {"with": "Tova"})


def test_a_name_completes_links_and_is_listed_as_a_mention(player):
    add(player, "Éowyn <&> [the Red]")
    add(player, "Eorl")
    player.write("[[eo")
    player.press("Down", "Return")
    player.type(" waits.\n")
    view = player.page
    assert view.rows[-2].text == "[[Éowyn <&> [the Red]]] waits."
    line = view.rect_of(len(view.rows) - 2)
    player.click(view, at=((line.left() + 30) / view.width(), line.center().y() / view.height()))
    assert open_page(player) == "Éowyn <&> [the Red]"
    player.click("Mentions")
    assert view.hasFocus()
    player.press("Ctrl+Return")
    assert open_page(player) == "Éowyn <&> [the Red]"


def test_an_old_paragraph_completes_by_a_click(player):
    add(player, "Tova")
    player.window.controller.perform(journal.write, "I met")
    player.press("Ctrl+J", "Left")
    player.type(" [[tov")
    player.click("Pages to link to")
    player.type(" and [[")
    player.press("Escape")
    assert player.paragraph == "I met [[Tova]] and [["
    assert not player.sees("Pages to link to")


def test_an_unknown_name_offers_a_page_whose_notes_link_on(player):
    add(player, "Tova")
    player.window.controller.perform(journal.write, "To [[Red Ford]].")
    player.press("Ctrl+J", "Left", "Left", "Left", "Ctrl+Return")
    player.click("Add place")
    player.type("Home of [[to", into="Notes on the page")
    player.press("Tab", "Tab")
    assert page_named(player.state, "red ford").notes == "Home of [[Tova]]"
    player.tab_to("Notes on the page")
    player.press("Ctrl+Return")
    assert open_page(player) == "Tova"
    assert [mention.line.title for mention in player.find("Mentions").items] == ["Red Ford"]


def test_a_name_in_a_link_is_text():
    assert prose_html("*[[<a>_b_]]*") == "<p><em>&lt;a&gt;_b_</em></p>\n"
    assert prose_html('[["é"]]', linked=True) == '<p><a href="name:%22%C3%A9%22">&quot;é&quot;</a></p>\n'


def test_a_clock_is_named_clicked_keyed_resized_and_deleted(player):
    go(player, "Clocks")
    player.click("New clock of 4 segments")
    player.type("Winter\n")
    player.window.controller.flush()
    dial = player.find("Winter", QAbstractSlider)
    for filled in (3, 2):
        player.click(dial, at=(0.3, 0.7))
        assert dial.value() == filled
    player.tab_to(dial)
    player.press("Up")
    player.click("Segments: one more")
    (clock,) = player.state.all(Clock).values()
    assert (clock.filled, clock.segments) == (3, 5)
    player.click("Delete Winter")
    assert player.sees("No clocks yet")


def test_the_palette_reaches_the_world(player):
    for command in ("new clock The siege 8", "fill siege +3", "new person Tova", "fight wyvern"):
        player.press("Ctrl+K")
        player.type(f"{command}\n")
    (clock,) = player.state.all(Clock).values()
    assert (clock.name, clock.filled, clock.segments) == ("The siege", 3, 8)
    assert page_named(player.state, "Tova").kind is PageKind.PERSON
    assert player.state.play.moves[0].move == ids.ENTER_THE_FRAY


def test_going_back_from_a_journal_link_leads_to_the_journal_and_not_to_what_was_read_before(player):
    go(player, "Bestiary")
    player.click("Bear")
    player.open_tab("Journal")
    player.window.controller.perform(journal.write, "I meet [[Tova]].")
    player.press("Ctrl+J", "Left", "Left", "Left", "Ctrl+Return")
    player.click("Add person")
    player.click("Back")
    assert (player.window.campaign_view.play.tabs.current, player.focus) == (
        "journal",
        "Write in the journal",
    )
    player.open_tab("World")
    assert player.sees("Filter the pages")


def test_going_back_leads_to_the_list_for_one_who_returned_by_the_tab(player):
    player.window.controller.go_to(SettingTarget("npc:classic/animals/bear"))
    player.open_tab("Journal")
    player.open_tab("World")
    player.click("Back")
    assert player.focus == "Filter the foes"

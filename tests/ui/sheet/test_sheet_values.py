import pytest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits.pages import add_page
from tests.ui.driving import RIGHT

MARKUP = "R&D <b>bold</b> [*]"


def cell(value, values=range(6)):
    return 0.5, (values[-1] - value + 0.5) / len(values)


def test_a_click_sets_a_meter_or_momentum(player):
    player.click("Health", at=cell(2))
    player.click("Momentum", at=cell(-3, range(-6, 11)))
    assert (player.state.character.meters["health"], player.state.character.momentum) == (2, -3)


def test_breaking_a_rule_by_hand_is_allowed_with_a_hint(player, window):
    player.click("Spirit", at=cell(3))
    assert player.state.character.meters["spirit"] == 3
    assert window.notice.text == "By the rules, spirit cannot rise while you are shaken."


def test_a_debility_lowers_the_maximum_and_the_reset(player):
    player.click("Wounded")
    assert player.sees("Max +8\nReset 0")


def test_a_loss_by_the_rules_spills_into_momentum(player):
    player.click("Spirit", button=RIGHT)
    player.choose("Suffer −2 spirit")
    assert player.find("Momentum").value() == 5


def test_editing_a_stat_does_not_roll_it(player):
    player.click("Characters")
    player.choose("Edit stats")
    player.click("Edge 2", at=(0.9, 0.6))
    player.click("Heart 3", at=(0.1, 0.6))
    assert [player.state.character.stats[key] for key in ("edge", "heart")] == [3, 2]
    assert not player.state.play.moves


def test_the_way_out_of_editing_stats_can_be_read(player):
    player.click("Edge 2", button=RIGHT)
    picture = player.find("Done editing").grab().toImage()
    row = [picture.pixelColor(x, picture.height() // 2).lightness() for x in range(4, picture.width() - 4)]
    assert max(row) - min(row) > 120


def test_experience_is_set_by_keyboard_alone(player):
    player.tab_to("XP 3 unspent*")
    player.press("Return", "1", "2", "Tab", "Up", "Return")
    assert QApplication.activePopupWidget() is None
    assert player.focus == "XP 7 unspent · 12 earned"


def test_experience_typed_and_left_is_kept_and_undone(player):
    player.click("XP 3 unspent*")
    player.press("9", "Esc")
    assert player.state.character.experience.earned == 9
    player.click("XP 5 unspent*")
    player.press("Ctrl+Z")
    assert player.find("Experience earned").value() == 7


def test_bonds_are_added_renamed_and_removed(player, window):
    player.open_tab("Bonds")
    player.type("Kira\n", into="New bond")
    player.type(" the Red\n", into="Bond 4")
    player.click("Remove the bond with Greyfen")
    assert window.notice.text == "Removed the bond with Greyfen."
    assert [bond.name for bond in player.state.character.bonds][1:] == ["Stonetower", "Kira the Red"]
    assert player.find("Bonds").value() == 3


def test_a_renamed_bond_keeps_its_page_until_it_takes_the_name_of_another(player, window):
    for name in ("Tova", "Tova the Red's son"):
        window.controller.perform(add_page, PageKind.PERSON, name)
    player.open_tab("Bonds")
    player.type("Tova\n", into="New bond")
    player.type(" the", into="Bond 4")
    window.controller.flush()
    player.type(" Red")
    window.controller.flush()
    assert page_named(player.state, "Tova").aliases == ("Tova the Red",)
    assert player.find("Open the page of Tova")
    player.type("'s son\n")
    window.controller.flush()
    assert page_named(player.state, "Tova").aliases == ()
    assert player.find("Open the page of Tova the Red's son")


def test_a_new_bond_is_scrolled_into_view(player):
    player.open_tab("Bonds")
    player.type("Kira\n" * 14, into="New bond")
    assert not player.find("Bond 17").visibleRegion().isEmpty()


def test_typing_stays_with_the_character_it_was_meant_for(player):
    player.open_tab("Notes")
    player.type("Rope", into="Gear")
    player.menu("Character", "Add a blank sheet")
    player.type("Bran")
    assert player.find("Gear").text() == ""
    player.click("Characters")
    player.choose("Ysolde of Greyfen")
    assert [(c.name, c.gear) for c in player.state.characters] == [
        ("Ysolde of Greyfen", "Rope"),
        ("Bran", ""),
    ]
    assert player.find("Gear").text() == "Rope"


def test_the_party_shares_its_supply_and_runs_out_together(player):
    player.menu("Character", "Add a blank sheet")
    assert player.find("Supply").value() == 3
    player.click("Supply", at=cell(0))
    assert all("unprepared" in character.debilities for character in player.state.characters)


def test_a_character_is_retired_deleted_and_brought_back(player, window):
    player.menu("Character", "Retire Ysolde of Greyfen")
    assert player.state.character.fate is Fate.RETIRED
    player.menu("Character", "Delete Ysolde of Greyfen")
    assert window.notice.text == "Deleted “Ysolde of Greyfen”."
    assert player.find("Character name").text() == ""
    player.press("Ctrl+Z")
    assert player.find("Character name").text() == "Ysolde of Greyfen"
    assert player.find("Free the valley").value() == 3


@pytest.mark.parametrize(
    ("tab", "field"),
    [
        ("Progress", "Character name"),
        ("Progress", "Campaign name"),
        ("Progress", "Name of Free the valley"),
        ("Progress", "Write in the journal"),
        ("Bonds", "New bond"),
        ("Notes", "Gear"),
    ],
)
def test_undo_and_redo_reach_the_game_from_a_field(player, tab, field):
    player.click("Wounded")
    player.open_tab(tab)
    player.click(field)
    player.press("Ctrl+Z")
    assert not player.find("Wounded").isChecked()
    player.press("Ctrl+Shift+Z")
    assert player.find("Wounded").isChecked()


def test_undo_takes_back_the_latest_thing_first(player):
    player.type("Warden", into="Description")
    player.click("Wounded")
    player.press("Ctrl+Z")
    assert (player.find("Wounded").isChecked(), player.find("Description").text()) == (False, "Warden")
    player.press("Ctrl+Z")
    assert player.find("Description").text() == player.state.character.description == ""


def test_a_name_too_long_to_show_begins_at_its_beginning_and_is_whole_in_its_tip(player):
    player.type(" of the Long Winter" * 12 + "\n", into="Character name")
    name = player.find("Character name")
    assert name.verticalScrollBar().value() == 0
    assert name.text() in name.toolTip()
    player.scroll(name, -3)
    assert name.verticalScrollBar().value() == 0
    player.press("Ctrl+Z")
    assert name.toolTip() == ""


def test_markup_in_a_name_stays_text(player, window):
    for field in ("Campaign name", "Character name", "Name of Free the valley"):
        player.click(field)
        player.press("Ctrl+A")
        player.type(MARKUP + "\n")
    assert window.windowHandle().title().startswith(MARKUP)
    player.click(f"Mark {MARKUP}")
    player.menu("Edit", f"Undo: Mark progress on {MARKUP}")
    player.menu("Character", f"Delete {MARKUP}")
    assert window.notice.text == f"Deleted “{MARKUP}”."
    assert player.sees(f"Undo: Delete {MARKUP}")

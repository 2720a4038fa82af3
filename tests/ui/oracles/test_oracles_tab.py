import pytest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.engine.rulesets.classic.oracles import CHARACTER
from ironsworn_desktop.ui.preferences import Switch
from tests.ui.driving import Player, settle

ACTION = "oracle_rollable:classic/action_and_theme/action"
STAR, NAME, ARROW = 0.02, 0.4, 0.97


@pytest.fixture
def panel(player, window):
    player.open_tab("Oracles")
    return window.campaign_view.play.tabs.open("oracles")


def click_oracle(player, name, across=NAME, within="Oracle tables"):
    view = player.find(within)
    index = view.model().index(next(n for n, item in enumerate(view.items) if item.id and item.name == name))
    view.scrollTo(index)
    settle()
    player.click(view.viewport(), at=(across, view.visualRect(index).center().y() / view.viewport().height()))


def rolled_rows_in_view(panel):
    view = panel.table.rows
    return [
        line.text
        for n, line in enumerate(view.lines)
        if line.is_rolled and view.viewport().rect().contains(view.visualRect(view.model().index(n)).center())
    ]


def last_notes(player):
    return player.window.controller.game.scene().last_entry.notes


def write_beasts(player, results="Wolves\nBears"):
    player.click("New table")
    player.type("<b>Beasts</b> & co\n")
    QApplication.clipboard().setText(results)
    player.press("Ctrl+V")


def test_a_yes_or_no_is_two_clicks_from_the_idle_sheet(player):
    player.roll_next(26)
    player.open_tab("Oracles")
    player.click("Likely")
    assert (player.clicks, last_notes(player)) == (2, ("Yes (26)",))
    assert "Yes" in player.texts(player.find("Latest answer"))


def test_a_question_is_asked_from_the_keyboard_and_a_match_is_called_out(player, panel):
    player.roll_next(55)
    player.type("Is <i>she</i> home?\n", into="Question")
    player.press("Right", "Return")
    assert player.sees("Is <i>she</i> home? (unlikely) · 55")
    assert player.sees("No, and a match")
    assert panel.question.text() == ""


def test_the_question_waits_for_the_players_own_dice(player, panel, window):
    window.controller.uses_own_dice = True
    player.type("Is it?", into="Question")
    player.click("50/50")
    player.press("Esc")
    assert panel.question.text() == "Is it?"
    player.click("50/50")
    player.type("5 1\n")
    assert (panel.question.text(), last_notes(player)) == ("", ("Yes (51)",))


def test_a_table_is_rolled_in_one_click_and_undo_brings_back_the_answer_before(player, panel):
    player.roll_next(1, 1)
    click_oracle(player, "Action")
    click_oracle(player, "Troll Names")
    assert panel.answer.result.text() == "Rattle"
    player.press("Ctrl+Z")
    assert panel.answer.result.text() == "Scheme"


def test_the_filter_and_enter_roll_a_table(player, panel):
    player.roll_next(1)
    player.type("name GIA\n", into="Filter the tables")
    player.press("Return")
    assert [item.name for item in panel.catalogue.list.items] == ["Name", "Giant Names"]
    assert last_notes(player) == ("Chony (1)",)
    player.type("zz", into="Filter the tables")
    assert player.sees("No table has that name.")
    player.press("Return", "Return", "Space", "Right")
    assert last_notes(player) == ("Chony (1)",)


def test_the_keyboard_stars_opens_rolls_and_goes_back(player, panel):
    player.roll_next(1, 1)
    player.tab_to("Oracle tables")
    player.press("Space", "Right", "Return")
    assert player.sees("Scheme / Risk")
    player.press("Esc")
    assert player.focus == "Oracle tables"
    assert [item.name for item in panel.catalogue.list.items[:2]] == ["Favourites", "Action and Theme"]


@pytest.mark.usefixtures("panel")
def test_favourites_and_the_latest_answer_outlive_the_window(player, launch, sample_path):
    player.roll_next(1)
    click_oracle(player, "Region")
    click_oracle(player, "Region", STAR)
    player = Player(launch(sample_path))
    player.open_tab("Oracles")
    assert [item.name for item in player.find("Oracle tables").items[:2]] == ["Favourites", "Region"]
    assert player.sees("Barrier Islands")
    click_oracle(player, "Region", STAR)
    assert player.state.campaign.favourite_oracles == ()


def test_starring_far_down_leaves_the_row_under_the_pointer(player, panel):
    view = panel.catalogue.list
    click_oracle(player, "Combat Action", STAR)
    bottom = view.indexAt(view.viewport().rect().bottomLeft())
    assert view.items[bottom.row()][1:4:2] == ("Combat Action", True)


def test_an_opened_table_shows_the_rolled_row(player, panel):
    player.roll_next(94, 1)
    click_oracle(player, "Action")
    click_oracle(player, "Action", ARROW)
    assert rolled_rows_in_view(panel) == ["Escort"]
    player.click("Roll d100")
    assert rolled_rows_in_view(panel) == ["Scheme"]


def test_a_combined_roll_opens_onto_its_tables(player, panel):
    panel.show_table(CHARACTER)
    player.roll_next(1, 1, 1, 24, 1)
    player.click("Roll", within=panel)
    click_oracle(player, "Character Descriptor", ARROW, "Tables in this roll")
    assert rolled_rows_in_view(panel) == ["Experienced"]


def test_a_link_opens_its_table_and_a_dead_one_the_list(player, panel):
    player.window.controller.follow_link(f"datasworn:{ACTION}")
    assert player.sees("Roll d100")
    player.window.controller.follow_link("datasworn:oracle_collection:classic/place")
    assert player.sees("Oracle tables")


def test_oracles_work_beside_an_open_move_in_the_smallest_window(player, panel, window):
    window.resize(1024, 640)
    player.roll_next(94, 3, 4, 5, 80, 1)
    panel.show_table(ACTION)
    player.click("Roll d100")
    player.click("Edge*")
    moves = player.state.play.moves
    assert rolled_rows_in_view(panel) == ["Escort"]
    player.click("Unlikely", within=panel)
    assert panel.answer.result.text() == "Yes"
    player.click("Roll", within=panel)
    assert panel.answer.result.text() == "Scheme"
    assert moves[0].roll
    assert player.state.play.moves == moves


def test_a_pasted_list_is_rolled_renamed_deleted_and_brought_back(player, panel):
    write_beasts(player)
    assert player.sees("2 rows, on a d6")
    player.click("Done", within=panel)
    player.roll_next(4)
    player.click("Roll d6")
    assert (rolled_rows_in_view(panel), player.sees("<b>Beasts</b> & co · 4")) == (["Bears"], True)
    player.click("Edit", within=panel)
    player.press("Ctrl+A")
    player.type("Foes")
    player.click("Delete table")
    assert not player.state.all(OwnTable)
    player.press("Ctrl+Z")
    assert [item.name for item in panel.catalogue.list.items[:2]] == ["Your tables", "Foes"]


def test_a_list_with_a_gap_says_so_and_survives_quitting(player, panel, launch, sample_path):
    write_beasts(player, "1-20 Wolves\n25-100 Bears")
    assert player.sees("No line covers 21–24 on the d100.", panel)
    player = Player(launch(sample_path))
    player.open_tab("Oracles")
    click_oracle(player, "<b>Beasts</b> & co")
    assert player.sees("cannot be rolled yet. No line covers 21–24")
    click_oracle(player, "<b>Beasts</b> & co", ARROW)
    assert player.find("Results").text() == "1-20 Wolves\n25-100 Bears"


def test_the_editor_says_which_dice_it_took_and_a_click_settles_it(player, panel):
    write_beasts(player, "Forest\n2-7 Wolves\n8-12 Bears")
    assert player.sees("2 rows, on 2d6 added up; taken as a heading: Forest")
    assert player.find("Roll as 2d6").isChecked()
    player.click("Roll as d12")
    assert player.sees("2 rows, on a d12; other numbers are thrown again")
    player.click("Done", within=panel)
    player.roll_next(1, 8)
    player.click("Roll d12")
    assert rolled_rows_in_view(panel) == ["Bears"]
    assert [line.faces for line in panel.table.rows.lines] == ["1", "2–7", "8–12"]
    player.press("Ctrl+Z", "Ctrl+Z")
    assert player.sees("Roll 2d6")


def test_unclear_numbers_are_settled_from_the_keyboard(player, panel):
    write_beasts(player, "3 wolves\n2 bears")
    assert player.sees("Every line has a number")
    player.tab_to("Roll as Plain list")
    player.press("Space")
    assert player.sees("2 rows, on a d6")
    assert player.find("Roll as Plain list").isChecked()


def test_a_clear_list_offers_no_choice_of_dice(player, panel):
    write_beasts(player, "1-20 Wolves\n21-100 Bears")
    assert player.sees("2 rows, on a d100")
    assert not player.sees("Roll as")


@pytest.mark.parametrize(
    ("results", "button", "note"),
    [
        ("2-7 Wolves\n8-12 Bears", "Roll 2d6", "Wolves (6)"),
        ("11-36 Wolves\n41-66 Bears", "Roll d66", "Bears (51)"),
    ],
)
def test_a_table_on_two_dice_takes_the_players_own(player, panel, window, results, button, note):
    window.controller.preferences.set(Switch.OWN_DICE, True)
    write_beasts(player, results)
    player.click("Done", within=panel)
    player.click(button)
    assert player.sees("What each die shows, in order, with spaces between: d6, d6")
    player.type("5 1\n")
    assert last_notes(player) == (note,)


def test_a_new_table_left_blank_is_never_made(player, panel):
    player.click("New table", within=panel)
    player.press("Esc")
    assert player.sees("Oracle tables")
    assert not player.state.all(OwnTable)


def test_undoing_an_open_table_away_goes_back_to_the_list(player, panel):
    write_beasts(player)
    player.click("Done", within=panel)
    player.press("Ctrl+Z")
    assert player.sees("Oracle tables")
    assert not player.state.all(OwnTable)

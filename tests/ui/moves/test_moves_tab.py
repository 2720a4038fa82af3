import re

import pytest

from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.ui.moves.panel import MovesPanel
from ironsworn_desktop.ui.moves.reader import full_text
from ironsworn_desktop.ui.targets import MoveTextTarget, OracleTarget

FACE_DANGER = "move:classic/adventure/face_danger"


@pytest.fixture
def play(window):
    return window.campaign_view.play


def click_move(player, name, *, across):
    moves = player.find("Moves")
    row = [item.name for item in moves.items].index(name)
    middle = moves.visualRect(moves.model().index(row)).center()
    player.click(moves, at=(across, middle.y() / moves.height()))


def test_all_35_moves_are_listed_under_their_categories(player):
    player.open_tab("Moves")
    items = player.find("Moves").items
    headings = [item.name for item in items if not item.id]
    assert headings == ["Adventure", "Relationship", "Combat", "Suffer", "Quest", "Fate"]
    assert player.find("Moves").verticalScrollBar().value() == 0
    assert len([item for item in items if item.id and item.about and "](" not in item.about]) == 35


def test_face_danger_is_two_clicks_away_and_the_story_comes_back(player, play):
    player.open_tab("Moves")
    click_move(player, "Face Danger", across=0.2)
    assert (player.clicks, player.state.play.moves[0].move) == (2, FACE_DANGER)
    assert (play.tabs.current, player.focus) == ("journal", "Move card")


def test_reading_a_move_starts_nothing_until_its_button_is_pressed(player):
    player.open_tab("Moves")
    click_move(player, "Face Danger", across=0.93)
    assert player.sees("Pay the Price</i></a>")
    assert not player.state.play.moves
    player.click("Make this move")
    assert player.state.play.moves[0].move == FACE_DANGER


def test_by_keys_a_move_is_filtered_read_left_by_a_link_and_made(player):
    player.open_tab("Moves")
    player.type("gathr", into="Filter the moves")
    player.press("Down", "Right")
    text = player.window.campaign_view.play.tabs.open("moves").reader.text
    for _ in range(6):
        if text.selectedText() != "Pay the Price":
            player.press("Tab")
    player.press("Return")
    assert player.sees("Back to Gather Information")
    player.press("Escape")
    assert player.sees("Back to all moves")
    player.press("Escape", "Return")
    assert player.state.play.moves[0].move == "move:classic/adventure/gather_information"
    player.press("Escape")
    assert player.focus == "Write in the journal"


def test_a_filter_that_finds_nothing_says_so(player):
    player.open_tab("Moves")
    player.type("zzz", into="Filter the moves")
    assert player.sees("No move has those words.")


def test_every_link_in_every_move_leads_to_what_it_names(player, play):
    ruleset = player.window.controller.game.ruleset
    player.window.controller.go_to(MoveTextTarget(FACE_DANGER))
    reader, followed = play.tabs.open("moves").reader, set()
    for move in ruleset.library.moves:
        player.window.controller.go_to(MoveTextTarget(move))
        for link in set(re.findall(r'href="datasworn:([^"]*)"', reader.text.text())) - followed:
            followed.add(link)
            reader.text.linkActivated.emit(f"datasworn:{link}")
            if link == ruleset.oracle_move:
                assert player.focus == "Question"
            elif link.startswith("move:"):
                assert ruleset.library.moves[link].name in player.texts(reader)
            else:
                assert play.tabs.current == "oracles"
                table = play.tabs.open("oracles").table
                assert (table.isVisible(), table.table_id) == (True, link)
    assert {ruleset.oracle_move, "move.oracle_rollable:classic/suffer/endure_harm.endure_harm"} < followed


def test_a_moves_table_is_in_its_text(controller):
    ruleset = controller.game.ruleset
    table = ruleset.library.tables["move.oracle_rollable:classic/suffer/endure_harm.endure_harm"]
    assert all(row.text in full_text(ruleset, "move:classic/suffer/endure_harm") for row in table.rows)


def test_a_collection_shows_its_tables(player):
    player.window.controller.go_to(OracleTarget("oracle_collection:classic/name/ironlander"))
    names = [item.name for item in player.find("Oracle tables").items]
    assert "Ironlander Names A" in names
    assert "Region" not in names


def test_further_moves_are_listed_under_their_own_heading(controller):
    howl = MoveCard(id="asset.ability.move:hound", name="Howl", roll=RollKind.NONE, category="Your assets")
    panel = MovesPanel(controller, extras=[lambda _: [howl]])
    assert [item.name for item in panel.list.items[-2:]] == ["Your assets", "Howl"]


def test_a_link_to_a_category_lists_its_moves(player, window, play):
    window.controller.follow_link("datasworn:move_category:classic/combat")
    assert player.find("Filter the moves").text() == "Combat"
    assert "Strike" in [item.name for item in player.find("Moves").items]


def test_saying_what_you_do_lists_the_moves_that_fit_and_why(player):
    player.open_tab("Moves")
    player.type("threaten the smith", into="Filter the moves")
    heading, first, *_ = player.find("Moves").items
    assert (heading.name, first.name) == ("What you may mean", "Compel")
    assert first.about == "+iron to get your way by threats"
    player.press("Down", "Return")
    assert player.state.play.moves[0].move == "move:classic/relationship/compel"


def test_a_moves_name_comes_before_what_it_may_mean(player):
    player.open_tab("Moves")
    player.type("strike", into="Filter the moves")
    names = [item.name for item in player.find("Moves").items]
    assert names[:4] == ["Combat", "Strike", "What you may mean", "Enter the Fray"]


def test_a_known_word_is_not_taken_for_a_misspelt_name(player):
    player.open_tab("Moves")
    player.type("forage", into="Filter the moves")
    assert "Forge a Bond" in [item.name for item in player.find("Moves").items]
    player.press("Down", "Return")
    assert player.state.play.moves[0].move == "move:classic/adventure/resupply"

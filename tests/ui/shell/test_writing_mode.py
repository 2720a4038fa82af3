import pytest

from ironsworn_desktop.ui.targets import SheetTabTarget, WorldPartTarget


def parts(player):
    return [player.sees(name) for name in ("Momentum", "Parts of play", "Write in the journal")]


@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080), (760, 640)])
def test_only_the_page_and_the_open_move_show_until_escape(player, size):
    player.window.resize(*size)
    player.write("I climb.")
    before = parts(player), player.page.size()
    player.press("Ctrl+Shift+J")
    assert (parts(player), player.sees("Oracles and moves")) == ([False, False, True], False)
    player.press("Ctrl+K")
    player.type("face danger edge 6 1 2\n")
    assert (parts(player), player.focus) == ([False, False, True], "Move card")
    player.type("The rope holds.\n")
    assert player.page.rows[-2].text == "The rope holds."
    player.press("Escape")
    assert parts(player) == before[0]
    assert player.page.width() == before[1].width()


@pytest.mark.parametrize("target", [SheetTabTarget("notes"), WorldPartTarget("truths")])
def test_going_anywhere_else_ends_it(player, target):
    player.click("Writing mode")
    assert parts(player) == [False, False, True]
    player.window.controller.go_to(target)
    assert parts(player)[:2] == [True, True]


def test_a_tab_that_ends_it_moves_to_the_third_column(player, qtlog):
    player.window.resize(1920, 1080)
    player.press("Ctrl+K")
    player.type("face danger\n")
    player.press("Ctrl+Shift+J")
    play = player.window.campaign_view.play
    oracles = play.open("oracles")
    assert (oracles.isVisible(), play.columns.side_tabs.current) == (True, "oracles")
    assert [each.message for each in qtlog.records if "Negative" in each.message] == []

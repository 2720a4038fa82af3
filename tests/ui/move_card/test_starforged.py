"""Starforged's moves on the card."""

import pytest
from PySide6.QtCore import QPoint

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import assets
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.starforged import connections, ids
from ironsworn_desktop.game import Game
from ironsworn_desktop.ui.taught import Taught
from tests.conformance.starforged.given import Given
from tests.ui.driving import Player

SHEET = {
    "assets": {"starship": {"abilities": [0], "controls": {"integrity": 3}}},
    "track": {"kind": "vow", "rank": "formidable", "ticks": 32, "own": True},
    "legacies": {"bonds": 20},
}


@pytest.fixture
def player(launch, tmp_path):
    path = tmp_path / "Saga.ironsworn"
    with Game.new(path, "Saga", ids.STARFORGED) as game:
        game.perform(Given({"given": SHEET, "do": {}}, game.state.character.id).arrange)
        for hint in game.ruleset.hints():
            Taught().see_hint(hint.key)
    return Player(launch(path))


def start(player, move):
    player.window.controller.perform(setting_up.start, move)


def track(player, name):
    return next(each for each in player.state.all(Track).values() if each.name == name)


def click(player, *names, dice=()):
    """Each click is counted as it lands, so a step that needs one more fails here."""
    player.roll_next(*dice)
    for name in names:
        player.click(name)


def test_routine_moves_take_no_more_clicks_than_in_classic(player):
    click(player, "Face Danger", "Roll +edge (3)", "An injury", dice=(3, 1, 10))
    click(player, "Roll +health (4)", "Shake it off", dice=(3, 1, 2))
    assert (player.state.character.meters["health"], player.state.play.moves) == (5, ())

    click(player, "Roll It", "Accept", dice=(1, 2))
    assert (track(player, "It").status, player.state.character.experience.unspent) == (TrackStatus.DONE, 2)

    start(player, ids.ENTER_THE_FRAY)
    player.type("Reach the hatch")
    click(player, "Add this objective without rolling", "Objective New…")
    player.type("Hold them off")
    click(player, "Roll +edge (3)", "Accept", dice=(6, 1, 2))
    assert len(player.state.foes) == 2
    click(player, "Strike", "Roll +iron (2)", "Accept", dice=(3, 1, 10))
    assert (track(player, "Hold them off").ticks, player.state.play.moves) == (16, ())
    assert player.sees("You are in a bad spot")

    player.roll_next(75)
    player.open_tab("Oracles")
    player.click("Likely")
    assert "Yes" in player.texts(player.find("Latest answer"))


def test_a_loss_a_repair_a_connection_and_a_discovery(player):
    start(player, ids.WITHSTAND_DAMAGE)
    click(player, "Take it and press on, with no roll", "Accept")
    click(player, "Repair", "Roll +wits (1)", "Starship", dice=(6, 1, 2))
    assert player.sees("Spend 3 repair points: 2 left")
    click(player, "Repair everything")
    assert player.state.character.assets[0].controls["integrity"] == 5
    player.press("Ctrl+Z", "Ctrl+Z", "Return")
    assert (player.state.character.assets[0].controls["integrity"], player.state.play.moves) == (5, ())

    start(player, ids.MAKE_A_CONNECTION)
    click(player, "Their name: ask the oracle", dice=(1, 1))
    player.type("Pilot", into="Their role")
    click(player, "Rank Troublesome", "Roll +heart (2)", "Accept", dice=(6, 1, 2))
    (page,) = player.state.all(Page).values()
    assert (len(page.name.split()), track(player, page.name).connection.roles) == (2, ("Pilot",))
    start(player, ids.DEVELOP_YOUR_RELATIONSHIP)
    click(player, "Accept")
    assert track(player, page.name).ticks == 12

    start(player, ids.MAKE_A_DISCOVERY)
    click(player, "Roll on the table", "Later", dice=(50,))
    assert player.sees("2 ticks of discoveries to claim")
    click(player, "Claim a Discovery", "Engage with the discovery")
    assert (player.state.character.special_tracks[ids.DISCOVERIES], player.state.character.boons) == (2, ())


def test_a_boxs_question_comes_under_it_and_a_veterans_reset_shows_in_a_fight(player):
    player.window.controller.perform(connections.add_connection, "Oke")
    player.window.controller.perform(assets.add_asset, "asset:starforged/path/veteran")
    start(player, ids.ENTER_THE_FRAY)
    player.click("A connection helps*")
    box, question = (
        player.find(name).mapTo(player.window, QPoint()).y()
        for name in ("A connection helps*", "Who helps?*")
    )
    assert box < question
    assert player.sees("Reset +2")
    click(player, "Roll +edge (3)*", "Accept", dice=(6, 1, 2))
    assert player.sees("Reset +3")


def test_the_dead_can_leave_a_legacy(player):
    start(player, ids.FACE_DEATH)
    click(player, "Roll +heart (2)", "Accept", dice=(1, 9, 10))
    click(player, "Continue a Legacy", "Roll the three legacies", dice=(5, 6, 1, 2, 5, 6))
    click(player, "Switch loyalties", "Accept an inheritance", "Deal with the aftermath")
    former, heir = player.state.characters
    assert (former.fate, player.state.character, heir.assets) == (Fate.DEAD, heir, former.assets)

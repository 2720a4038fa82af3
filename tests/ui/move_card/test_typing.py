"""Words typed during a move, or just after it, go where the player means them to."""

import pytest

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.progress import Rank
from tests.ui.move_card.test_moves import start


def by_the_palette(player, command):
    player.press("Ctrl+K")
    player.type(f"{command}\n")


def secure_an_advantage(player):
    player.roll_next(6, 1, 2)
    by_the_palette(player, "secure an advantage")
    player.press("1", "1")
    assert not player.state.play.moves


def test_words_after_a_move_do_not_rename_the_character_turned_to_before_it(player):
    player.click("Characters")
    player.choose("Add a blank sheet")
    player.type("Kaya")
    by_the_palette(player, "ysolde")
    secure_an_advantage(player)
    player.type("We ride")
    player.window.controller.flush()
    assert [each.name for each in player.state.characters] == ["Ysolde of Greyfen", "Kaya"]
    assert player.window.controller.game.file.journal.entry_before(None).text == "We ride"


@pytest.mark.parametrize(
    "field", ["Character name", "Campaign name", "Name of Find who*", "Search the journal"]
)
def test_words_after_a_move_go_to_the_journal_from_any_field(player, field):
    player.press("Ctrl+F")
    player.tab_to(field)
    secure_an_advantage(player)
    assert player.focus == "Write in the journal"


def test_the_focus_returns_after_a_move_to_a_control_that_takes_no_words(player):
    player.tab_to("Health")
    secure_an_advantage(player)
    assert player.focus == "Health"


@pytest.mark.parametrize("move", [ids.UNDERTAKE_A_JOURNEY, ids.ENTER_THE_FRAY])
def test_a_new_track_is_named_by_typing_straight_after_choosing_new(player, move):
    player.window.controller.perform(tracks.add_track, TrackKind.FOE, "Wolf", Rank.DANGEROUS)
    start(player, move)
    player.click("New…")
    player.type("North")
    player.window.controller.flush()
    assert (player.state.play.moves[0].plan.name, player.paragraph) == ("North", "")

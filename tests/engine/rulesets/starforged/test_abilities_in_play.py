"""What the cases cannot show: which boxes start ticked, the odds, and edits by hand."""

from fractions import Fraction

import pytest

from ironsworn_desktop.campaign.track import BACKGROUND, TrackKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.play import preview, rolling, setting_up
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.rules.progress import Rank
from tests.conformance.starforged.given import Given, choose_the_game
from tests.engine.play.table import MISS, Table

SHIP = {"starship": {"abilities": [0]}, "reinforced_hull": {"abilities": [0, 2]}, "skiff": {"abilities": [0]}}


@pytest.fixture
def seat(game):
    def seat(**given):
        game.perform(choose_the_game, "starforged")
        game.perform(Given({"given": given, "do": {}}, game.state.character.id).arrange)
        return Table(game)

    return seat


def shown(table):
    """Each ability's box on the card, and whether it is ticked."""
    turn = table.turn
    return {box.key: turn.is_ticked(box) for box in turn.offered if box.group and not box.is_silent}


def odds(table):
    turn = table.turn
    return preview.prospect(turn.scene, turn.move, turn.approaches[0]).odds


@pytest.mark.parametrize(
    ("aboard", "boxes"),
    [("starship", {"voidglider.0": True}), ("skiff", {"voidglider.0": False, "skiff.0": False})],
)
def test_a_vehicle_offers_its_boxes_to_those_aboard(seat, aboard, boxes):
    table = seat(assets=SHIP | {"voidglider": {"abilities": [0]}}, aboard=aboard)
    table.start(ids.UNDERTAKE_AN_EXPEDITION)
    assert shown(table) == boxes


def test_a_module_helps_only_the_vehicle_that_is_damaged(seat):
    table = seat(assets=SHIP)
    table.start(ids.WITHSTAND_DAMAGE)
    assert shown(table) == {"reinforced_hull.0": True}
    table.do(setting_up.set_fact, "vehicle", "asset:starforged/support_vehicle/skiff")
    assert shown(table) == {}


def test_a_box_that_answers_a_miss_waits_for_one(seat):
    table = seat(assets={"fugitive": {"abilities": [0]}, "vestige": {"abilities": [2]}})
    table.start(ids.GATHER_INFORMATION)
    assert shown(table) == {}
    table.roll(MISS)
    assert shown(table) == {"fugitive.0": False, "vestige.2": False}


def test_a_low_action_die_is_offered_again_only_once(seat):
    table = seat(assets={"sidekick": {"abilities": [0]}})
    table.start(ids.GATHER_INFORMATION, ticked={"sidekick.0": True})
    table.roll(MISS)
    assert table.turn.rerolls
    table.game.dice.values.append(1)
    table.do(rolling.reroll, 0)
    assert not table.turn.rerolls


def test_the_odds_count_a_sleuths_third_die(seat):
    """With 10 to beat them, only a pair of 10s must be kept: 27 ways with two, and one with three."""
    table = seat(wits=9, assets={"sleuth": {"abilities": [0]}})
    table.start(ids.GATHER_INFORMATION, ticked={"sleuth.0": True})
    assert (odds(table).miss, odds(table).weak_hit) == (Fraction(28, 1000), 0)


def test_the_odds_count_a_demolitionists_charge(seat):
    """With 10 to beat them, 18 throws are weak hits, and in 6 of those the other die is 3 or less."""
    table = seat(wits=9, assets={"demolitionist": {"abilities": [0]}})
    table.start(ids.GATHER_INFORMATION, ticked={"demolitionist.0": True}, facts={"charge": "3"})
    assert (odds(table).strong_hit, odds(table).weak_hit) == (Fraction(87, 100), Fraction(6, 100))


def test_the_burn_button_promises_a_veterans_higher_reset(seat):
    table = seat(momentum=10, assets={"veteran": {"abilities": [0]}}, fight={"initiative": "player"})
    table.begin(ids.STRIKE, MISS)
    assert preview.burn_offer(table.turn).reset == 3


def test_filling_a_box_of_the_background_vow_by_hand_offers_fateds_tick(seat):
    table = seat(assets={"fated": {"abilities": [0]}}, track={"rank": Rank.EPIC, "tags": [BACKGROUND]})
    other = table.add_track(TrackKind.VOW, "Another")
    table.do(tracks.set_ticks, other, 8)
    assert table.queue == []
    table.do(tracks.set_ticks, table.track("It").id, 8)
    table.accept()
    assert table.me.special_tracks[ids.QUESTS] == 2

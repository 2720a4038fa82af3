"""What abilities offer when a box is filled by hand."""

import pytest

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import sheet, tracks
from ironsworn_desktop.engine.rulesets.classic import bonds, ids
from ironsworn_desktop.rules.progress import Rank


@pytest.fixture
def vow(table):
    vow = table.add_track(TrackKind.VOW, "Fate", Rank.EPIC, ticks=7)
    table.take("fated", 2)
    return vow


def test_a_second_box_filled_by_hand_offers_fateds_experience(table, vow):
    table.do(tracks.mark_progress, vow)
    table.reopen()
    assert (table.queue, table.me.experience.unspent) == (["Draw nearer to your fate (1)"], 0)
    table.accept()
    assert (table.queue, table.me.experience.unspent) == ([], 1)


def test_the_offer_follows_the_boxes_until_it_is_taken(table, vow):
    offers = []
    for ticks in (8, 12, 24, 16, 7):
        table.do(tracks.set_ticks, vow, ticks)
        offers.append([move.amount for move in table.game.state.play.moves])
    assert offers == [[1], [1], [3], [2], []]


def test_one_undo_takes_back_the_box_and_its_offer(table, vow):
    table.do(tracks.mark_progress, vow)
    table.game.undo()
    assert (table.track("Fate").ticks, table.queue) == (7, [])


@pytest.mark.usefixtures("vow")
def test_another_track_offers_nothing(table):
    table.add_track(TrackKind.VOW, "Errand", ticks=16)
    table.add_track(TrackKind.JOURNEY, "Far", Rank.EPIC, ticks=16)
    assert table.queue == []


def test_a_milestone_gives_the_experience_once(table, vow):
    table.start(ids.REACH_A_MILESTONE, track=vow)
    table.accept()
    assert (table.queue, table.me.experience.unspent) == ([], 1)


def test_a_box_of_bonds_filled_by_hand_offers_bondeds_gain(table):
    table.take("bonded", 1)
    table.do(sheet.set_special_track, "bonds", 3)
    assert table.queue == []
    table.do(bonds.add_bond, "Greyfen")
    table.accept()
    assert (table.me.experience.unspent, table.me.momentum) == (1, 4)

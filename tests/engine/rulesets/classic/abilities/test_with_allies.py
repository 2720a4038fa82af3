"""What one character's abilities do on another's move."""

import pytest

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import assets, sheet, tracks
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.rules.progress import Rank
from tests.engine.play.table import MISS, STRONG, WEAK


@pytest.fixture
def bran(table):
    return table.add_ally("Bran")


def give(table, ally, key, *marked):
    table.switch(ally)
    card = table.take(key, *marked)
    table.switch()
    return card


def shared_vow(table, rank, ticks):
    vow = table.add_track(TrackKind.VOW, "Oath", rank, ticks)
    table.do(tracks.set_shared, vow, shared=True)
    return vow


@pytest.mark.parametrize(
    ("move", "challenge", "picks", "strength"),
    [(ids.MAKE_CAMP, WEAK, ["focus"], 2), (ids.SOJOURN, WEAK, ["quest"], 2), (ids.MAKE_CAMP, MISS, [], 1)],
)
def test_a_warband_rests_when_an_ally_rolls_a_hit(table, bran, move, challenge, picks, strength):
    card = give(table, bran, "commander", 0)
    table.switch(bran)
    table.do(assets.set_control, card, "strength", 1)
    table.switch()
    table.play(move, challenge, *picks)
    assert table.sheet(bran).assets[0].controls["strength"] == strength


def test_the_herbalists_button_promises_the_meal_for_those_who_chose_before(table, bran):
    give(table, bran, "herbalist", 2)
    table.set(health=1)
    table.begin(ids.MAKE_CAMP, WEAK)
    table.pick("partake")
    (partake,) = (choice for choice in table.card.choices if choice.key == "partake")
    assert "+1 health: 2 to 3" in partake.effects
    table.pick("partake")
    assert (table.me.meters["health"], table.supply) == (3, 4)


def test_a_slayer_gains_more_when_an_ally_fulfills_the_vow_they_share(table, bran):
    give(table, bran, "slayer", 1)
    vow = shared_vow(table, Rank.DANGEROUS, 24)
    table.switch(bran)
    table.play(ids.SWEAR_AN_IRON_VOW, STRONG, track=vow, ticked={"slayer.1": True})
    table.switch()
    table.play(ids.FULFILL_YOUR_VOW, STRONG)
    assert (table.me.experience.unspent, table.sheet(bran).experience.unspent) == (2, 3)


def test_the_fated_gain_when_an_ally_reaches_a_milestone_on_their_vow(table, bran):
    shared_vow(table, Rank.EPIC, 7)
    give(table, bran, "fated", 2)
    table.start(ids.REACH_A_MILESTONE)
    table.accept()
    assert (table.me.experience.unspent, table.sheet(bran).experience.unspent) == (0, 1)


def test_the_bonded_gain_from_a_bond_that_an_ally_forges_with_them(table, bran):
    give(table, bran, "bonded", 1)
    table.switch(bran)
    table.do(sheet.set_special_track, "bonds", 3)
    table.switch()
    table.play(ids.FORGE_A_BOND, STRONG, "spirit", ticked={f"bond_{bran}": True})
    assert (table.sheet(bran).experience.unspent, table.sheet(bran).momentum) == (1, 4)


def test_a_loyalist_stands_by_before_the_dice_are_seen(table, bran):
    give(table, bran, "loyalist", 2)
    table.add_track(TrackKind.VOW, "Oath", ticks=24)
    table.begin(ids.FULFILL_YOUR_VOW, MISS)
    with pytest.raises(RuleError, match="before the roll"):
        table.tick(f"loyalist.2@{bran}")

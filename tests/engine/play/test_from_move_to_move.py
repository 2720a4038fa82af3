import pytest

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.rules.progress import Rank
from tests.engine.play.table import MISS, STRONG, WEAK


def test_taking_control_adds_one_to_the_next_roll_only(table):
    table.play(ids.SECURE_AN_ADVANTAGE, STRONG, "control")
    table.play(ids.GATHER_INFORMATION, STRONG)
    assert table.entry.roll.adds == 1
    assert "Secure an Advantage: add +1 on your next move" in table.entry.notes
    table.play(ids.GATHER_INFORMATION, STRONG)
    assert table.entry.roll.adds == 0


def test_a_progress_move_gets_no_bonus_and_lets_it_lapse(table):
    table.add_track(TrackKind.VOW, "Vow", ticks=20)
    table.play(ids.SECURE_AN_ADVANTAGE, STRONG, "control")
    table.play(ids.FULFILL_YOUR_VOW, STRONG)
    assert (table.entry.roll.score, table.me.boons) == (5, ())


def test_a_bonus_that_is_not_taken_lapses(table):
    table.play(ids.SECURE_AN_ADVANTAGE, STRONG, "control")
    table.play(ids.FACE_DANGER, STRONG, ticked={"next_move": False})
    assert (table.entry.roll.adds, table.me.boons) == (0, ())


def test_control_can_be_taken_again_with_the_bonus_from_the_last_time(table):
    for _ in range(2):
        table.play(ids.SECURE_AN_ADVANTAGE, STRONG, "control")
    table.begin(ids.FACE_DANGER, STRONG)
    assert table.turn.roll.adds == 1


def test_an_ally_does_not_use_up_my_bonus(table):
    ally = table.add_ally("Bran")
    table.play(ids.SECURE_AN_ADVANTAGE, STRONG, "control")
    table.switch(ally)
    table.play(ids.FACE_DANGER, STRONG)
    assert (table.entry.roll.adds, len(table.me.boons)) == (0, 1)


def test_preparing_in_camp_waits_for_the_journey_and_serves_once(table):
    table.play(ids.MAKE_CAMP, WEAK, "prepare")
    adds = []
    for move in (ids.FACE_DANGER, ids.UNDERTAKE_A_JOURNEY, ids.UNDERTAKE_A_JOURNEY):
        table.play(move, MISS)
        adds.append(table.entry.roll.adds)
    assert adds == [0, 1, 0]


def test_preparing_serves_once_even_while_that_roll_waits_for_its_choice(table):
    table.play(ids.MAKE_CAMP, WEAK, "prepare")
    table.begin(ids.UNDERTAKE_A_JOURNEY, STRONG)
    table.begin(ids.UNDERTAKE_A_JOURNEY, STRONG)
    assert [move.roll.adds for move in table.game.state.play.moves] == [0, 1]


@pytest.fixture
def cursed(table):
    table.play(ids.FACE_DEATH, WEAK, "quest")
    table.do(setting_up.plan_track, name="Death's errand")
    table.roll(STRONG)
    table.accept()
    table.do(tracks.set_ticks, table.track("Death's errand").id, 20)
    return table


@pytest.mark.parametrize("dice", [STRONG, WEAK])
def test_a_curse_is_lifted_by_its_own_vow_and_no_other(cursed, dice):
    cursed.play(ids.FULFILL_YOUR_VOW, dice, track=cursed.add_track(TrackKind.VOW, "Other", ticks=20))
    assert cursed.me.debilities == ("cursed",)
    cursed.play(ids.FULFILL_YOUR_VOW, dice)
    assert cursed.me.debilities == ()


def test_forsaking_deaths_quest_leaves_the_curse(cursed):
    cursed.play(ids.FULFILL_YOUR_VOW, MISS, "give_up")
    cursed.accept()
    assert cursed.track("Death's errand").status is TrackStatus.FAILED
    assert (cursed.me.debilities, cursed.queue) == (("cursed",), ["Endure Stress (3)"])


def test_deaths_quest_cannot_be_a_small_one(table):
    table.play(ids.FACE_DEATH, WEAK, "quest")
    table.do(setting_up.plan_track, rank=Rank.DANGEROUS)
    with pytest.raises(RuleError, match="formidable or extreme"):
        table.roll(STRONG)


def test_the_dead_owe_nothing(table):
    table.play(ids.FACE_DANGER, MISS)
    table.play(ids.FACE_DEATH, MISS)
    assert (table.me.fate, table.queue, table.suggested) == (Fate.DEAD, [], [])


def test_a_second_click_on_a_vows_roll_earns_no_more_experience(table):
    vow = table.add_track(TrackKind.VOW, "Vow", ticks=40)
    table.game.dice = QueuedDice(STRONG * 2)
    for _ in range(2):
        table.do(rolling.start_and_roll, ids.FULFILL_YOUR_VOW, track=vow)
    assert (table.turn.move.roll, table.turn.refusal.reason) == (None, "Vow is over.")
    assert table.me.experience.earned == 3


def test_losses_past_the_lowest_momentum_add_up_to_one_setback(table):
    table.set(health=1, momentum=-5)
    table.play(ids.ENDURE_HARM, MISS, "wounded", amount=4)
    assert (table.me.momentum, table.queue) == (-6, ["Face a Setback (3)"])


def test_supply_made_good_stays_when_an_old_shortfall_is_paid(table):
    table.set(supply=0)
    table.play(ids.FACE_DANGER, WEAK, "supply")
    table.play(ids.SOJOURN, WEAK, "equip")
    assert table.queue == ["Out of Supply (1)"]
    table.pick("spirit")
    assert (table.supply, table.me.debilities, table.me.meters["spirit"]) == (1, (), 4)


def test_each_of_the_party_rolls_their_own_focus(table):
    table.set(spirit=0)
    ally = table.add_ally("Bran", health=0)
    table.play(ids.SOJOURN, WEAK, "consort", "focus_consort", "recuperate", "focus_recuperate")
    for _ in range(2):
        table.roll(STRONG if table.turn.character.id == ally else WEAK)
        table.accept()
    assert (table.me.meters["spirit"], table.sheet(ally).meters["health"], table.queue) == (3, 4, [])


def test_a_focus_that_is_never_rolled_gives_the_plain_recovery(table):
    table.play(ids.SOJOURN, WEAK, "plan", "focus_plan")
    assert table.me.momentum == 2
    table.dismiss()
    assert table.me.momentum == 4

import pytest

from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import assets, characters, sheet, tracks
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import preview, rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import bonds, ids
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.rules.rolls import Outcome
from tests.engine.play.table import MISS, STRONG, WEAK


def test_moving_on_accepts_an_outcome_with_no_choice(table):
    table.begin(ids.GATHER_INFORMATION, STRONG)
    assert table.me.momentum == 2
    table.start(ids.COMPEL)
    assert (table.me.momentum, table.queue) == (4, ["Compel"])


def test_moving_on_passes_over_an_optional_choice(table):
    table.begin(ids.COMPEL, STRONG)
    table.start(ids.HEAL)
    assert (table.me.momentum, table.queue) == (3, ["Heal"])


def test_moving_on_leaves_a_choice_and_a_debt_waiting(table):
    table.begin(ids.BATTLE, MISS)
    table.begin(ids.FACE_DANGER, WEAK)
    table.start(ids.HEAL)
    assert table.queue == ["Heal", "Face Danger", "Pay the Price"]
    table.resume()
    table.pick("supply")
    assert (table.supply, table.queue) == (4, ["Pay the Price"])


def test_a_reroll_changes_the_outcome_and_drops_what_was_picked(table):
    table.begin(ids.MAKE_CAMP, STRONG)
    table.pick("focus")
    table.game.dice = QueuedDice([10])
    table.do(rolling.reroll, 2)
    assert (table.turn.outcome, table.turn.move.picked) == (Outcome.WEAK_HIT, ())
    table.pick("relax")
    assert (table.me.momentum, table.entry.notes[0]) == (2, "Rerolled 2 to 10")


def test_a_reroll_does_not_take_the_harm_again(table):
    table.begin(ids.ENDURE_HARM, MISS, amount=2)
    table.do(rolling.set_die, 1, 1)
    table.accept()
    assert (table.me.meters["health"], table.me.momentum) == (3, 2)


def test_a_burn_resets_momentum_before_the_outcome_adds_to_it(table):
    table.set(momentum=8)
    table.begin(ids.SECURE_AN_ADVANTAGE, (5, 7))
    assert preview.burn_offer(table.turn) == preview.Burn(8, Outcome.STRONG_HIT, 2)
    table.do(rolling.burn)
    table.pick("prepare")
    assert (table.me.momentum, table.queue) == (4, [])


def test_a_forbidden_option_says_why_and_can_be_allowed(table):
    table.begin(ids.ENDURE_HARM, STRONG, amount=5)
    assert table.card.choices[0].refusal.reason == "Not at 0 health"
    with pytest.raises(RuleError, match="Not at 0 health"):
        table.pick("shake_it_off")
    table.do(setting_up.overrule)
    table.pick("shake_it_off")
    assert table.me.meters["health"] == 1


def test_a_half_made_choice_survives_an_oracle_and_quitting(table):
    table.set(spirit=1)
    table.begin(ids.MAKE_CAMP, STRONG)
    table.pick("relax")
    choices = table.card.choices
    table.game.dice = QueuedDice([77])
    table.do(oracles.ask, "likely", "Is it quiet?")
    table.reopen()
    assert table.card.choices == choices
    table.pick("focus")
    assert (table.me.meters["spirit"], table.me.momentum) == (2, 3)
    assert [entry.text for entry in table.game.file.journal][-2:] == ["Make Camp", "Is it quiet? (likely)"]


def test_a_tables_roll_survives_quitting(table):
    table.start(ids.PAY_THE_PRICE)
    table.game.dice = QueuedDice([88])
    table.pick("table")
    table.reopen()
    assert (table.card.remarks, table.card.choices[0].key) == (("88: It wastes resources.",), "supply")


def test_an_edit_by_hand_changes_the_promise_but_not_the_roll(table):
    table.begin(ids.FACE_DANGER, WEAK)
    table.set(supply=3)
    table.do(sheet.set_stat, "edge", 4)
    assert (table.card.choices[-1].effects, table.turn.roll.score) == (("−1 supply: 3 to 2",), 4)


def test_a_pick_that_an_edit_forbids_can_be_taken_back(table):
    table.do(sheet.set_debility, "wounded", marked=True)
    table.begin(ids.SOJOURN, STRONG)
    table.pick("mend")
    table.do(sheet.set_debility, "wounded", marked=False)
    assert table.card.choices[0].refusal is None
    table.pick("mend")
    assert table.card.choices[0].refusal.reason == "Not wounded"


def test_points_spread_before_an_edit_start_again_if_they_no_longer_fit(table):
    table.start(ids.OUT_OF_SUPPLY, amount=3)
    table.pick("health", "health")
    table.set(health=1)
    assert [choice.times_picked for choice in table.card.choices] == [0, 0, 0]
    assert not any("health" in effect for effect in table.card.effects)


@pytest.mark.parametrize(
    "move", [ids.STRIKE, ids.END_THE_FIGHT, ids.UNDERTAKE_A_JOURNEY, ids.FULFILL_YOUR_VOW]
)
def test_a_roll_whose_track_is_deleted_ends_without_touching_another(table, move):
    (kind,) = table.game.ruleset.script(move).tracks
    table.add_track(kind, "Other", ticks=20)
    other, gone = table.track("Other"), table.add_track(kind, "Gone", ticks=20)
    table.begin(move, WEAK, track=gone)
    table.do(tracks.delete_track, gone)
    if move == ids.END_THE_FIGHT:
        table.pick("danger")
    else:
        table.accept()
    assert (table.queue, table.track("Other")) == ([], other)


def test_a_vow_deleted_before_it_is_forsaken_says_so(table):
    vow = table.add_track(TrackKind.VOW, "Vow")
    table.play(ids.FULFILL_YOUR_VOW, MISS, "give_up")
    table.do(tracks.delete_track, vow)
    assert table.turn.refusal.reason == "There is no vow for this move."


def test_care_for_a_deleted_patient_goes_to_nobody(table):
    table.set(health=1)
    ally = table.add_ally("Bran", health=1)
    table.begin(ids.HEAL, STRONG, facts={"patient": ally})
    table.switch(ally)
    table.do(characters.delete_character)
    table.accept()
    assert table.me.meters["health"] == 1


def test_a_deleted_character_takes_their_moves_along(table):
    ally = table.add_ally("Bran")
    table.begin(ids.FACE_DANGER, WEAK)
    table.switch(ally)
    table.play(ids.BATTLE, MISS)
    table.do(characters.delete_character)
    assert table.queue == ["Face Danger"]


@pytest.mark.parametrize(("removed", "left"), [(0, ["Sela"]), (1, ["Kira", "Sela"])])
def test_the_bond_that_breaks_is_the_one_tested_however_the_list_changes(table, removed, left):
    for name in ("Kira", "Greyfen", "Sela"):
        table.do(bonds.add_bond, name)
    table.begin(ids.TEST_YOUR_BOND, WEAK, facts={"bond": "with Greyfen"})
    table.do(bonds.remove_bond, removed)
    table.pick("refuse")
    assert [bond.name for bond in table.me.bonds] == left


def test_a_move_stays_with_its_maker_when_another_sheet_is_shown(table):
    ally = table.add_ally("Bran")
    table.start(ids.FACE_DANGER)
    table.switch(ally)
    table.roll(WEAK)
    table.pick("stress")
    table.roll(WEAK)
    assert (table.me.meters["spirit"], table.sheet(ally).meters["spirit"], table.entry.who) == (4, 5, "Asha")


def test_the_journal_tells_who_the_dice_why_and_what_changed(table):
    table.add_track(TrackKind.JOURNEY, "North")
    table.play(ids.UNDERTAKE_A_JOURNEY, STRONG, "speed", ticked={"bond": True})
    assert plain_text(table.entry).split(" · ") == [
        "Strong hit: Undertake a Journey: North",
        "Asha",
        "3 + 1 wits + 1 = 5 vs 1, 2",
        "You set off from a community you share a bond with: add +1",
        "Move at speed",
        "+1 progress on North: 0 to 1",
        "+1 momentum: 2 to 3",
        "−1 supply: 5 to 4",
    ]


def test_one_entry_tells_the_cost_the_burn_and_the_outcome(table):
    table.set(momentum=9)
    entries = len(list(table.game.file.journal))
    table.begin(ids.ENDURE_HARM, (7, 8), amount=2)
    table.do(rolling.burn)
    table.pick("embrace")
    changes = [change.text for change in table.entry.changes]
    assert changes == ["−2 health: 5 to 3", "−7 momentum: 9 to 2", "+1 momentum: 2 to 3"]
    assert len(list(table.game.file.journal)) == entries + 1


def test_a_move_resolved_by_hand_keeps_its_dice_and_changes_nothing(table):
    table.begin(ids.BATTLE, STRONG)
    table.dismiss()
    assert (table.entry.outcome, table.entry.notes) == (Outcome.STRONG_HIT, ("Resolved by hand",))
    assert (table.me.momentum, table.queue) == (2, [])


def test_fulfill_your_vow_opens_on_the_vow_that_is_furthest_along(table):
    for name, ticks in (("Avenge her", 2), ("Find the bell", 32), ("Mend the bridge", 8)):
        table.add_track(TrackKind.VOW, name, ticks=ticks)
    table.start(ids.FULFILL_YOUR_VOW)
    assert table.turn.track.name == "Find the bell"


def test_a_camp_tells_who_chose_what_and_says_nothing_twice(table):
    table.add_ally("Bran", health=2)
    table.play(ids.MAKE_CAMP, STRONG, "recuperate", "partake", "recuperate", "focus")
    chosen = ("Recuperate", "Partake", "Recuperate (Bran)", "Focus (Bran)")
    assert table.entry.notes == (*chosen, "Health is at its maximum")


def test_an_ability_is_told_by_name(table):
    hound = "asset:classic/companion/hound"
    table.do(assets.add_asset, hound)
    table.do(sheet.set_experience, "earned", 2)
    table.start(ids.ADVANCE)
    table.pick("hound.1")
    assert [change.text for change in table.entry.changes] == [
        "−2 experience: 2 to 0",
        "Hound gains Ferocious",
    ]

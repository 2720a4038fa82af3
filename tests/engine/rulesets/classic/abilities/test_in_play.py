"""What abilities do over several moves, and what starts ticked."""

import pytest

from ironsworn_desktop.campaign.asset import OwnAbility, OwnCard
from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import assets, characters
from ironsworn_desktop.engine.play import fight, preview, rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.errors import RuleError
from tests.engine.play.table import MISS, STRONG, WEAK
from tests.engine.rulesets.classic.abilities.catalogue import CARDS


def move_of(key):
    return CARDS[key].abilities[0].moves[0].id


def with_box(table, move, key, challenge, *picks, **details):
    table.play(move, challenge, *picks, ticked={key: True}, **details)


@pytest.mark.parametrize(
    ("key", "index", "extra"),
    [("slayer", 1, 1), ("wayfinder", 2, 1), ("lorekeeper", 1, 1), ("banner_sworn", 0, 1), ("devotant", 1, 1)],
)
def test_only_the_vow_that_was_sworn_with_an_ability_earns_its_experience(table, key, index, extra):
    table.take(key, index)
    marked, plain = (table.add_track(TrackKind.VOW, name, ticks=24) for name in ("Marked", "Plain"))
    with_box(table, ids.SWEAR_AN_IRON_VOW, f"{key}.{index}", STRONG, track=marked)
    table.reopen()
    table.play(ids.FULFILL_YOUR_VOW, STRONG, track=plain)
    table.play(ids.FULFILL_YOUR_VOW, STRONG, track=marked)
    assert [lesson.points for lesson in table.me.experience.history] == [3, 3, extra]


def test_once_per_fight_comes_back_in_the_next_fight(table):
    table.take("archer", 1)
    table.add_track(TrackKind.FOE, "Bear", ticks=4)
    with_box(table, ids.STRIKE, "archer.1", STRONG)
    table.start(ids.STRIKE)
    with pytest.raises(RuleError, match="Once per fight"):
        table.tick("archer.1")
    table.do(fight.leave)
    with_box(table, ids.STRIKE, "archer.1", STRONG)
    assert table.supply == 3


def test_the_odds_follow_a_ticked_box(table):
    table.take("ironclad", 2)
    table.start(ids.COMPEL)
    table.tick("ironclad.2")
    with_it = preview.prospect(table.game.scene(), table.turn.move, table.turn.approaches[0])
    table.tick("ironclad.2", ticked=False)
    table.do(setting_up.set_up, adds=2)
    assert with_it.adds == 2
    assert with_it == preview.prospect(table.game.scene(), table.turn.move, table.turn.approaches[0])


def test_honorbound_throws_one_die_once(table):
    table.take("honorbound", 2)
    table.add_track(TrackKind.VOW, "Oath", ticks=24)
    table.begin(ids.FULFILL_YOUR_VOW, (9, 7))
    table.game.dice.values.append(8)
    table.tick("honorbound.2")
    assert table.turn.roll.challenge == (8, 7)
    assert "one challenge die" in table.turn.modifiers[0].label
    with pytest.raises(RuleError, match="has been made"):
        table.tick("honorbound.2", ticked=False)


def test_an_elixir_ends_when_a_meter_has_fallen_between_moves(table):
    table.take("alchemist", 0)
    table.play(move_of("alchemist"), STRONG, facts={"effect": "wits"})
    with_box(table, ids.FACE_DANGER, "dose_wits", STRONG)
    table.set(momentum=0)
    table.start(ids.GATHER_INFORMATION)
    assert table.ticked == []
    table.play(ids.GATHER_INFORMATION, STRONG)
    assert (table.me.momentum, table.me.boons) == (2, ())


def test_a_simulacrum_with_no_health_cannot_help(table):
    card = table.take("awakening", 0)
    table.play(move_of("awakening"), STRONG)
    assert "simulacrum" in [box.key for box in table.trial_of(ids.FACE_DANGER).offered]
    table.do(assets.set_control, card, "health", 0)
    assert "simulacrum" not in [box.key for box in table.trial_of(ids.FACE_DANGER).offered]


def test_an_ally_can_wear_the_pelt_and_it_can_be_taken_off_by_hand(table):
    bran = table.add_ally("Bran")
    table.take("bind", 0)
    table.play(move_of("bind"), STRONG, facts={"pelt": "wits", "bearer": bran})
    assert table.me.boons == ()
    table.switch(bran)
    table.begin(ids.GATHER_INFORMATION, STRONG)
    assert table.turn.roll.score == 5
    table.do(assets.end_boon, "pelt_wits_1")
    assert table.sheet(bran).boons == ()


def test_armour_and_shield_start_ticked_but_not_for_one_who_has_bared_themselves(table):
    table.take("shield_bearer", 0)
    table.do(assets.set_control, table.take("ironclad", 0, 1), "equipped", "geared_for_war")
    assert table.me.debilities == ("encumbered",)
    table.start(ids.CLASH)
    assert table.ticked == ["shield_bearer.0/clash", "ironclad.1"]
    table.play(ids.DRAW_THE_CIRCLE, WEAK, "bare_yourself")
    for move in (ids.CLASH, ids.ENDURE_HARM):
        table.start(move)
        assert table.ticked == []


def test_a_swordmasters_burn_adds_no_harm_after_the_boast_to_hold_no_iron(table):
    table.take("swordmaster", 0)
    table.add_track(TrackKind.FOE, "Rival")
    table.play(ids.DRAW_THE_CIRCLE, WEAK, "hold_no_iron")
    table.set(momentum=9)
    table.begin(ids.STRIKE, (7, 8))
    table.do(rolling.burn)
    table.accept()
    assert table.track("Rival").ticks == 2 * 4


def test_the_player_can_overrule_a_boast(table):
    table.take("duelist", 0)
    table.play(ids.DRAW_THE_CIRCLE, WEAK, "hold_no_iron")
    table.start(ids.STRIKE)
    with pytest.raises(RuleError, match="hold no iron"):
        table.tick("duelist.0")
    table.do(setting_up.overrule)
    table.tick("duelist.0")
    assert table.turn.adds == 2


def test_a_totem_shows_only_while_a_companions_ability_is_ticked(table):
    table.take("hound", 0)
    table.take("totem", 0)
    table.play(move_of("totem"), STRONG)
    table.start(ids.GATHER_INFORMATION)
    assert "totem" not in [box.key for box in table.turn.offered]
    table.tick("hound.0")
    table.roll(STRONG)
    assert (table.ticked, table.turn.roll.adds) == (["totem", "hound.0"], 2)
    table.tick("hound.0", ticked=False)
    assert (table.ticked, table.turn.roll.adds) == ([], 0)


def test_the_warband_offers_to_pay_only_where_there_is_a_cost(table):
    table.take("commander", 0)
    offered = []
    for move, challenge in ((ids.FACE_DANGER, STRONG), (ids.GATHER_INFORMATION, WEAK), (ids.HEAL, WEAK)):
        table.begin(move, challenge)
        offered.append(table.ticked)
    assert offered == [[], [], ["commander.0/price"]]


def test_bonded_stays_ticked_when_its_reroll_turns_the_miss_to_a_hit(table):
    table.take("bonded", 2)
    table.begin(ids.GATHER_INFORMATION, MISS)
    table.tick("bonded.2")
    table.game.dice.values.extend(STRONG)
    table.do(rolling.reroll, 1, 2)
    assert table.ticked == ["bonded.2"]
    table.accept()
    assert (table.me.momentum, table.me.debilities) == (4, ())


def test_a_sword_gives_nothing_to_a_shot_from_afar(table):
    table.take("swordmaster", 0)
    table.set(momentum=9)
    table.start(ids.STRIKE)
    table.roll((7, 8), "edge")
    table.do(rolling.burn)
    assert table.ticked == []


def test_caution_is_thrown_to_the_wind_before_the_roll(table):
    table.take("improviser", 2)
    table.begin(ids.GATHER_INFORMATION, (5, 5))
    with pytest.raises(RuleError, match="before the roll"):
        table.tick("improviser.2")


def own_card(table, **ability):
    table.do(assets.add_own_card, OwnCard(name="Luck", abilities=[OwnAbility(text="Be lucky.", **ability)]))


def test_an_own_card_gives_its_bonus_on_its_moves(table):
    own_card(table, moves=[ids.STRIKE], add=2, momentum=1, harm=1)
    table.add_track(TrackKind.FOE, "Bear")
    assert not any(box.group for box in table.trial_of(ids.FACE_DANGER).offered)
    table.start(ids.STRIKE)
    table.tick(table.turn.offered[-1].key)
    table.roll(WEAK)
    table.accept()
    assert (table.entry.roll.score, table.me.momentum, table.track("Bear").ticks) == (6, 3, 12)


def test_an_own_card_with_no_bonus_is_a_reminder(table):
    own_card(table, moves=[ids.HEAL])
    assert [(box.is_reminder, box.text) for box in table.trial_of(ids.HEAL).offered] == [(True, "Be lucky.")]


def test_an_own_bonus_on_a_move_with_no_roll_gives_nothing(table):
    own_card(table, moves=[ids.REACH_A_MILESTONE], momentum=1)
    table.add_track(TrackKind.VOW, "Oath")
    table.start(ids.REACH_A_MILESTONE)
    table.tick(table.turn.offered[-1].key)
    table.accept()
    assert (table.me.momentum, table.track("Oath").ticks) == (2, 4)


def test_a_move_owed_by_a_companion_that_is_gone_lapses(table):
    hound = table.take("hound", 0)
    table.take("hawk", 0)
    for companion in ("hound", "hawk"):
        table.start(ids.PAY_THE_PRICE)
        table.pick(f"companion_{companion}")
    table.do(assets.discard_asset, hound)
    assert [move.facts["companion"] for move in table.game.state.play.moves] == [CARDS["hawk"].id]


def test_experience_has_a_history_of_where_it_came_from_and_went(table):
    table.take("hound", 0, 1)
    table.take("slayer", 0)
    table.add_track(TrackKind.VOW, "Oath", ticks=24)
    table.play(ids.FULFILL_YOUR_VOW, STRONG)
    table.start(ids.COMPANION_ENDURE_HARM, amount=4)
    table.game.dice.values.extend([1, *MISS])
    table.do(rolling.roll)
    table.accept()
    table.start(ids.ADVANCE)
    table.pick("slayer.1")
    table.start(ids.ADVANCE, facts={"asset": CARDS["archer"].id})
    table.pick("add")
    table.reopen()
    assert [(each.points, each.why) for each in table.me.experience.history] == [
        (3, "Fulfill Your Vow: Oath"),
        (2, "The death of Hound"),
        (-2, "Upgrade Slayer: ability 2"),
        (-3, "Add Archer"),
    ]
    assert table.me.experience.unspent == 0


@pytest.mark.parametrize("picks", [("focus",), ("focus", "relax")], ids=["half made", "made"])
@pytest.mark.parametrize(
    "leaving", [(characters.delete_character,), (characters.set_fate, Fate.DEAD)], ids=["deleted", "dead"]
)
def test_nobody_inherits_the_choice_of_an_ally_who_has_left(table, leaving, picks):
    bran, cadi = table.add_ally("Bran"), table.add_ally("Cadi")
    table.begin(ids.MAKE_CAMP, STRONG)
    table.pick("focus", "relax", *picks)
    table.switch(bran)
    table.do(*leaving)
    table.switch()
    assert table.card.question.prompt == "Cadi may choose 2"
    assert not any(choice.times_picked for choice in table.card.choices)
    table.accept()
    assert (table.me.momentum, table.sheet(cadi).momentum) == (3, 2)


def test_a_setback_falls_on_a_track_that_has_progress(table):
    empty = table.add_track(TrackKind.VOW, "Empty")
    table.add_track(TrackKind.VOW, "Begun", ticks=8)
    table.set(health=0, spirit=0, supply=0)
    table.start(ids.FACE_A_SETBACK, amount=1)
    assert table.turn.track.name == "Begun"
    table.do(setting_up.set_up, track=empty)
    with pytest.raises(RuleError, match="has progress to lose"):
        table.pick("nothing")

import pytest

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import assets, characters
from ironsworn_desktop.engine.play import fight, resolving, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.errors import RuleError
from tests.engine.play.table import MISS, STRONG, WEAK

HOUND = "asset:classic/companion/hound"


@pytest.fixture
def kaya(table):
    return table.add_ally("Kaya")


def aid(table, ally, challenge, *keys):
    table.play(ids.AID_YOUR_ALLY, challenge, *keys, facts={"ally": ally})


def test_two_aids_add_two_and_one_strong_hit_keeps_the_initiative_until_the_ally_rolls(table, kaya):
    bran = table.add_ally("Bran")
    table.play(ids.ENTER_THE_FRAY, STRONG)
    aid(table, kaya, STRONG, "control")
    table.switch(bran)
    aid(table, kaya, STRONG, "control")
    aid(table, kaya, WEAK)
    assert table.game.state.fight.initiative[kaya] is True
    table.switch(kaya)
    table.play(ids.FACE_DANGER, STRONG)
    assert table.entry.roll.adds == 2
    table.switch()
    aid(table, kaya, WEAK)
    assert table.game.state.fight.initiative[kaya] is False


def test_aid_without_the_initiative_can_be_overruled(table, kaya):
    table.play(ids.ENTER_THE_FRAY, STRONG)
    table.do(fight.set_initiative, held=False)
    table.start(ids.AID_YOUR_ALLY)
    with pytest.raises(RuleError, match="need the initiative"):
        table.roll(WEAK)
    table.do(setting_up.overrule)
    table.roll(WEAK)
    table.accept()
    assert table.sheet(kaya).momentum == 3


def test_a_vow_can_be_shared_as_it_is_sworn(table, kaya):
    table.play(ids.SWEAR_AN_IRON_VOW, STRONG, ticked={"shared": True})
    assert len(table.game.state.tracks_of(table.sheet(kaya))) == 1


def test_only_an_ally_who_took_part_marks_the_bond(table, kaya):
    bran = table.add_ally("Bran")
    table.play(ids.FORGE_A_BOND, STRONG, "momentum", facts={"with": "Greyfen"}, ticked={f"bond_{kaya}": True})
    sheets = (table.me, table.sheet(kaya), table.sheet(bran))
    assert [[bond.name for bond in each.bonds] for each in sheets] == [["Greyfen"], ["Greyfen"], []]
    assert [each.special_tracks.get("bonds", 0) for each in sheets] == [1, 1, 0]


def test_the_price_can_pass_to_an_allys_companion_after_its_table_is_rolled(table, kaya):
    table.switch(kaya)
    table.do(assets.add_asset, HOUND)
    table.do(assets.fill_blank, HOUND, "name", "Ash")
    table.switch()
    table.start(ids.PAY_THE_PRICE)
    table.game.dice.values.append(96)
    table.pick("table")
    table.do(setting_up.set_fact, "who", kaya)
    assert table.card.remarks[0].startswith("96")
    table.pick("companion_hound")
    assert (table.turn.move.move, table.turn.character.id) == (ids.COMPANION_ENDURE_HARM, kaya)


@pytest.mark.parametrize(("name", "told"), [("Ash", "Ash's health"), ("", "Kaya's Hound's health")])
def test_an_allys_companion_is_named_plainly(table, kaya, name, told):
    table.switch(kaya)
    table.do(assets.add_asset, HOUND)
    table.do(assets.fill_blank, HOUND, "name", name)
    table.do(assets.set_control, HOUND, "health", 1)
    table.switch()
    table.play(ids.MAKE_CAMP, WEAK, "focus", "recuperate")
    assert f"+1 {told}: 1 to 2" in [change.text for change in table.entry.changes]


def test_an_ally_joins_in_a_scene_challenge(table, kaya):
    table.add_track(TrackKind.CHALLENGE, "The moot")
    table.switch(kaya)
    table.play(ids.FACE_DANGER, WEAK)
    assert (table.track("The moot").ticks, table.track("The moot").countdown) == (4, 1)


def oppose(table, ally, yours, theirs, adds=0):
    table.begin(ids.FACE_DANGER, yours, ticked={f"oppose_{ally}": True})
    table.accept()
    table.do(setting_up.set_up, adds=adds)
    table.roll(theirs)


@pytest.mark.parametrize(
    ("yours", "theirs", "adds", "winner"), [(STRONG, WEAK, 3, "Asha"), (WEAK, WEAK, 1, "Kaya")]
)
def test_the_better_outcome_wins_and_then_the_higher_score(table, kaya, yours, theirs, adds, winner):
    oppose(table, kaya, yours, theirs, adds)
    assert table.card.remarks == (f"{winner} wins",)


def test_the_winner_can_resolve_their_own_move_alone(table, kaya):
    oppose(table, kaya, STRONG, MISS)
    table.pick("first")
    table.accept()
    assert (table.me.momentum, table.sheet(kaya).momentum, table.queue) == (3, 2, [])


def test_or_the_losers_move_alone(table, kaya):
    oppose(table, kaya, STRONG, WEAK)
    table.pick("second", "momentum")
    assert (table.me.momentum, table.sheet(kaya).momentum, table.queue) == (2, 1, [])


def test_a_stalemate_resolves_nothing(table, kaya):
    oppose(table, kaya, STRONG, STRONG)
    table.accept()
    assert (table.me.momentum, table.sheet(kaya).momentum, table.queue) == (2, 2, [])


def test_when_both_miss_each_pays_the_price(table, kaya):
    oppose(table, kaya, MISS, MISS)
    table.accept()
    owed = [(move.move, move.character) for move in table.game.state.play.moves]
    assert owed == [(ids.PAY_THE_PRICE, table.me.id), (ids.PAY_THE_PRICE, kaya)]


def test_an_opposed_move_waits_through_other_moves_and_owes_one_roll(table, kaya):
    table.begin(ids.FACE_DANGER, STRONG, ticked={f"oppose_{kaya}": True})
    table.play(ids.GATHER_INFORMATION, WEAK)
    table.resume()
    table.accept()
    assert [move.character for move in table.game.state.play.moves] == [kaya, table.me.id]
    assert table.me.momentum == 3


def test_an_opposed_move_goes_on_alone_if_the_ally_leaves(table, kaya):
    table.begin(ids.FACE_DANGER, STRONG, ticked={f"oppose_{kaya}": True})
    table.accept()
    table.switch(kaya)
    table.do(characters.delete_character)
    table.do(resolving.accept)
    assert (table.me.momentum, table.queue) == (3, [])


def test_a_boast_binds_only_the_duellist(table, kaya):
    foe = table.add_track(TrackKind.FOE, "Raider")
    table.play(ids.DRAW_THE_CIRCLE, WEAK, "hold_no_iron", track=foe)
    table.switch(kaya)
    table.play(ids.STRIKE, WEAK)
    assert table.track("Raider").ticks == 8

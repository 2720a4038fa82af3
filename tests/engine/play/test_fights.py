import pytest

from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.play import fight, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.rules.progress import Rank
from tests.engine.play.table import MISS, STRONG, WEAK


@pytest.fixture
def fray(table):
    """Asha has the initiative against a formidable bear."""
    table.add_track(TrackKind.FOE, "Bear")
    table.play(ids.ENTER_THE_FRAY, STRONG)
    return table


def initiative(table):
    state = table.game.state
    return {table.sheet(who).name: held for who, held in state.fight.initiative.items()}


@pytest.mark.parametrize(
    ("rank", "count", "fought_as"),
    [
        ("troublesome", 2, "troublesome"),
        ("troublesome", 3, "dangerous"),
        ("troublesome", 6, "formidable"),
        ("dangerous", 5, "formidable"),
        ("dangerous", 10, "extreme"),
        ("formidable", 6, "formidable"),
    ],
)
def test_a_pack_is_one_foe_of_a_higher_rank(table, rank, count, fought_as):
    table.start(ids.ENTER_THE_FRAY)
    table.do(setting_up.plan_track, name="Wolves", rank=rank, count=count)
    table.roll(STRONG)
    table.accept()
    assert [(foe.name, foe.rank) for foe in table.game.state.foes] == [("Wolves", fought_as)]


def test_the_fight_goes_on_until_its_last_foe_is_out(table):
    bear = table.add_track(TrackKind.FOE, "Bear")
    wolf = table.add_track(TrackKind.FOE, "Wolf", Rank.DANGEROUS)
    table.play(ids.ENTER_THE_FRAY, STRONG)
    for foe, left in ((wolf, ["Bear"]), (bear, [])):
        table.play(ids.STRIKE, STRONG, track=foe)
        table.play(ids.END_THE_FIGHT, STRONG)
        assert [each.name for each in table.game.state.foes] == left
    assert table.game.state.fight is None
    assert table.entry.changes[-1].text == "The fight is over"


def test_deleting_the_last_foe_ends_the_fight(fray):
    fray.do(tracks.delete_track, fray.track("Bear").id)
    assert fray.game.state.fight is None


def test_each_character_has_their_own_initiative_against_the_same_foe(fray):
    fray.switch(fray.add_ally("Bran"))
    assert fray.suggested[0] == "Enter the Fray"
    fray.play(ids.ENTER_THE_FRAY, WEAK, "bolster")
    assert initiative(fray) == {"Asha": True, "Bran": False}
    assert [foe.name for foe in fray.game.state.foes] == ["Bear"]


def test_any_move_wins_or_loses_the_initiative(fray):
    fray.play(ids.SECURE_AN_ADVANTAGE, WEAK)
    assert initiative(fray) == {"Asha": False}
    fray.play(ids.FACE_DANGER, STRONG)
    assert initiative(fray) == {"Asha": True}


def test_harm_is_that_of_the_foe_last_fought(fray):
    fray.play(ids.STRIKE, MISS, track=fray.add_track(TrackKind.FOE, "Wyvern", Rank.EXTREME))
    fray.pick("harm")
    assert fray.queue == ["Endure Harm (4)"]
    fray.roll(WEAK)
    assert fray.me.meters["health"] == 1


def test_endure_harm_chosen_by_hand_is_filled_in_too(fray):
    fray.start(ids.ENDURE_HARM)
    assert fray.turn.amount == 3


def test_boasts_last_for_the_duel_and_no_longer(table):
    table.add_track(TrackKind.FOE, "Champion")
    table.play(ids.DRAW_THE_CIRCLE, STRONG, "bare_yourself", "hold_no_iron")
    table.play(ids.STRIKE, STRONG)
    assert table.track("Champion").score == 2
    table.start(ids.ENDURE_HARM)
    assert table.turn.amount == 4
    table.start(ids.ENDURE_STRESS)
    assert table.turn.amount == 3
    table.do(tracks.set_status, table.track("Champion").id, TrackStatus.DONE)
    table.add_track(TrackKind.FOE, "Bear")
    table.play(ids.ENTER_THE_FRAY, STRONG)
    table.play(ids.STRIKE, STRONG)
    assert table.track("Bear").score == 3


def test_turning_the_tide_allows_a_strike_once_in_each_fight(fray):
    fray.play(ids.STRIKE, WEAK)
    fray.start(ids.TURN_THE_TIDE)
    fray.pick("strike")
    fray.roll(WEAK)
    fray.accept()
    assert (fray.entry.roll.adds, fray.me.momentum, fray.track("Bear").score) == (1, 5, 4)
    fray.start(ids.TURN_THE_TIDE)
    assert fray.turn.refusal.code == "once_per_fight"
    fray.do(fight.leave)
    fray.play(ids.ENTER_THE_FRAY, MISS)
    fray.start(ids.TURN_THE_TIDE)
    assert fray.turn.refusal is None


def test_the_tide_is_spent_even_while_its_roll_waits_for_a_choice(fray):
    fray.play(ids.STRIKE, WEAK)
    fray.begin(ids.FACE_DANGER, WEAK, ticked={"turn_the_tide": True})
    fray.start(ids.STRIKE)
    with pytest.raises(RuleError, match="Once per fight"):
        fray.do(setting_up.tick, "turn_the_tide")


def test_a_failed_tide_makes_the_price_dire(fray):
    fray.play(ids.STRIKE, WEAK)
    fray.play(ids.STRIKE, MISS, ticked={"turn_the_tide": True})
    assert fray.queue == ["Pay the Price"]
    assert "dire" in fray.card.remarks[0]


def test_the_player_can_overrule_the_initiative_for_one_move(fray):
    fray.play(ids.STRIKE, WEAK)
    fray.start(ids.STRIKE)
    with pytest.raises(RuleError, match="Your foe has the initiative"):
        fray.roll(WEAK)
    fray.do(setting_up.overrule)
    fray.roll(WEAK)
    fray.start(ids.STRIKE)
    assert (fray.track("Bear").score, fray.turn.refusal.code) == (4, "needs_initiative")


def test_the_likely_moves_follow_the_fight(fray):
    assert fray.suggested[:2] == ["Strike", "Face Danger"]
    fray.play(ids.STRIKE, WEAK)
    assert fray.suggested[:2] == ["Clash", "Turn the Tide"]
    fray.play(ids.CLASH, STRONG, "opening")
    assert fray.suggested[:2] == ["Strike", "End the Fight"]
    fray.play(ids.END_THE_FIGHT, STRONG)
    assert not {"Strike", "Clash"} & set(fray.suggested)


def test_the_likely_moves_follow_a_journey_and_the_meters(table):
    assert table.suggested[0] == "Swear an Iron Vow"
    journey = table.add_track(TrackKind.JOURNEY, "North")
    assert table.suggested[:3] == ["Undertake a Journey", "Face Danger", "Make Camp"]
    table.do(tracks.set_ticks, journey, 28)
    table.set(health=2, supply=2)
    assert table.suggested[1:5] == ["Reach Your Destination", "Face Danger", "Heal", "Resupply"]
    table.set(supply=0)
    assert table.suggested[4] == "Sojourn"

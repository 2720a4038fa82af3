"""What the cases cannot show: which boxes start ticked, the odds, and edits by hand."""

from fractions import Fraction

import pytest

from ironsworn_desktop.campaign.text.setting import pieces_of
from ironsworn_desktop.campaign.track import BACKGROUND, TrackKind
from ironsworn_desktop.engine.edits import assets, tracks
from ironsworn_desktop.engine.play import fight, preview, rolling, setting_up
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.errors import RuleError
from ironsworn_desktop.rules.progress import Rank
from tests.conformance.starforged.given import Given, choose_the_game
from tests.engine.play.table import MISS, STRONG, Table

SHIP = {"starship": {"abilities": [0]}, "reinforced_hull": {"abilities": [0, 2]}, "skiff": {"abilities": [0]}}


@pytest.fixture
def seat(game):
    def seat(name="starforged", **given):
        game.perform(choose_the_game, name)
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
    assert (Fraction(odds(table).miss, odds(table).throws), odds(table).weak_hit) == (Fraction(28, 1000), 0)


def test_the_odds_count_a_demolitionists_charge(seat):
    """With 10 to beat them, 18 throws are weak hits, and in 6 of those the other die is 3 or less."""
    table = seat(wits=9, assets={"demolitionist": {"abilities": [0]}})
    table.start(ids.GATHER_INFORMATION, ticked={"demolitionist.0": True}, facts={"charge": "3"})
    shares = [Fraction(ways, odds(table).throws) for ways in (odds(table).strong_hit, odds(table).weak_hit)]
    assert shares == [Fraction(87, 100), Fraction(6, 100)]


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


def test_a_veteran_who_burns_momentum_for_an_ally_in_a_fight_has_the_higher_reset(seat):
    ally = {"momentum": 10, "assets": {"veteran": {"abilities": [0]}, "loyalist": {"abilities": [0, 1]}}}
    table = seat(allies=1, ally=ally, fight={"initiative": "player"})
    table.begin(ids.STRIKE, (8, 9))
    (box,) = (key for key in shown(table) if key.startswith("loyalist.1"))
    table.do(setting_up.tick, box)
    table.accept()
    assert table.game.state.party[1].momentum == 3


def with_module(seat, module, **given):
    cards = {"starship": {"abilities": [0]}, module: {"abilities": [0, 1, 2]}}
    return seat("starforged_with_isles_cards", assets=cards, aboard="starship", **given)


@pytest.mark.parametrize("box", ["heavy_cannons.1", "improved_gunnery.2"])
def test_a_missed_all_or_nothing_clash_has_one_dire_price(seat, box):
    table = with_module(seat, box[:-2], fight={"initiative": "foe"})
    table.play(ids.CLASH, MISS, ticked={box: True})
    assert table.queue == ["Pay the Price (3)"]


@pytest.mark.parametrize(
    ("box", "picks"), [("heavy_cannons.0/focus", ()), ("improved_gunnery.1/hell", ("momentum",))]
)
def test_a_burn_does_not_wipe_out_the_cost_of_heavy_fire(seat, box, picks):
    table = with_module(seat, box.partition(".")[0], momentum=10, fight={"initiative": "player"})
    table.begin(ids.STRIKE, (8, 9), ticked={box: True})
    table.do(rolling.burn)
    if picks:
        table.pick(*picks)
    else:
        table.accept()
    assert (table.me.momentum, table.queue) == (1, [])


@pytest.mark.parametrize("module", ["engine_upgrade", "rigged_for_speed"])
def test_a_ship_can_be_pushed_after_any_roll_of_a_maneuver(seat, module):
    table = with_module(seat, module)
    table.begin(ids.FACE_DANGER, STRONG)
    assert f"{module}.2" in shown(table)
    table.begin(ids.COMPEL, MISS)
    assert f"{module}.2" not in shown(table)


def test_once_per_situation_is_counted_in_a_fight(seat):
    cards = {"flagship": {"abilities": [0, 2]}, "cutthroat": {"abilities": [0, 1]}}
    table = seat("sundered_isles", assets=cards, fight={"initiative": "player"})

    def use_both():
        table.play(ids.FACE_DANGER, STRONG, ticked={"cutthroat.1": True})
        table.start("deed:sundered_isles/flagship.2")
        table.accept()

    use_both()
    for move, ticked in (ids.FACE_DANGER, {"cutthroat.1": True}), ("deed:sundered_isles/flagship.2", {}):
        table.start(move, ticked=ticked)
        assert table.turn.refusal.code == "once_per_fight"
    table.do(fight.leave)
    before = table.me.momentum
    use_both()
    use_both()
    assert table.me.momentum == before + 4


def test_a_specialist_who_is_out_of_action_gives_no_help_until_restored(seat):
    table = seat("sundered_isles", assets={"cohort": {"abilities": [0]}})
    cook, pilot = (table.add_track(TrackKind.CONNECTION, name) for name in ("Cook", "Pilot"))

    def put_out(specialist):
        table.start(ids.PAY_THE_PRICE, ticked={"cohort.0": True}, facts={"specialist": specialist})
        table.accept()

    def helpers():
        table.start(ids.FACE_DANGER, ticked={"aids": True})
        return {key for fact in table.turn.facts for key in fact.options(table.turn)}

    put_out(cook)
    assert helpers() == {pilot}
    with pytest.raises(RuleError, match="No specialist is fit"):
        put_out(pilot)
    table.do(assets.end_boon, "specialist_out")
    assert helpers() == {cook, pilot}
    put_out(pilot)
    assert helpers() == {cook}
    table.do(assets.set_ability, "asset:sundered_isles/deed/cohort", 1, marked=True)
    put_out(cook)
    assert helpers() == set()


@pytest.mark.parametrize(("aboard", "is_ticked"), [("starship", True), ("rover", False)])
def test_no_module_starts_ticked_on_a_rover(seat, aboard, is_ticked):
    table = seat(assets=SHIP | {"rover": {"abilities": [0, 1]}}, aboard=aboard)
    table.start(ids.WITHSTAND_DAMAGE)
    assert shown(table)["reinforced_hull.0"] is is_ticked


def line_of(table):
    return pieces_of(table.entry, named=False)[0].results


def test_a_module_is_bought_only_for_a_vehicle_that_can_carry_it_and_told_once(seat):
    table = seat(xp=3, assets={"skiff": {"abilities": [0]}})
    table.start(ids.ADVANCE, facts={"asset": "asset:starforged/module/medbay"})
    assert table.turn.refusal.code == "no_command_vehicle"
    table.do(assets.add_asset, "asset:starforged/command_vehicle/starship")
    table.pick("add")
    assert line_of(table) == ("−3 experience", "New asset: Medbay")


def test_the_line_for_developing_a_relationship_names_the_connection(seat):
    table = seat()
    table.add_track(TrackKind.CONNECTION, "Oke")
    table.start(ids.DEVELOP_YOUR_RELATIONSHIP)
    table.accept()
    assert line_of(table) == ("progress 0 to 1", "Oke")

"""A pack's own meters and debilities."""

import pytest

from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.edits.characters import add_character
from ironsworn_desktop.engine.edits.packs import add_pack, remove_pack, with_packs
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.exchange.own_format.native import read_json, write_json
from tests.exchange.homebrew.brewing import WADE, bare, collection, move, replacing_secure, with_sheet


def add(game, data):
    game.perform(add_pack, pack_from(data, "fenlore.json"))


@pytest.fixture
def game(game):
    add(game, with_sheet())
    return game


def meters(state):
    return [(state.meter(each, "chaos"), state.meter(each, "renown")) for each in state.characters]


def play(game):
    game.perform(sheet.set_meter, "chaos", 4)
    game.perform(sheet.set_meter, "renown", 17)
    game.perform(sheet.set_debility, "frostbitten", marked=True)


def test_characters_made_before_and_after_start_alike_and_share_what_is_shared(game):
    assert meters(game.state) == [(1, 12)]
    play(game)
    game.perform(sheet.set_debility, "hunted", marked=True)
    game.perform(add_character)
    assert meters(game.state) == [(4, 17), (1, 17)]
    assert game.state.character.debilities == ("hunted",)


def test_a_packs_debility_lowers_momentum_and_blocks_its_meter(game):
    play(game)
    game.perform(sheet.take, "chaos", 1)
    limits = game.ruleset.limits(game.state.character)
    assert (meters(game.state), limits.maximum("momentum"), limits.momentum_reset) == ([(4, 17)], 9, 1)


def test_a_packs_meter_stops_at_nothing_and_costs_no_momentum(game):
    game.perform(sheet.suffer, "chaos", 3)
    assert (meters(game.state), game.state.character.momentum) == ([(0, 12)], 2)


def test_a_move_rolls_the_meter(game):
    wade = move("Wade", {"using": "condition_meter", "condition_meter": "chaos"})
    add(game, with_sheet() | {"moves": {"fen": collection("Fen", wade=wade)}})
    play(game)
    game.perform(setting_up.start, WADE)
    game.dice.values.extend([1, 2, 3])
    game.perform(rolling.roll)
    assert game.state.play.moves[0].roll.base == 4


def test_an_action_roll_offers_only_the_meters_that_can_be_rolled(game):
    assert [each.key for each in game.ruleset.card(ACTION_ROLL).approaches][-2:] == ["supply", "chaos"]


def test_a_debility_goes_by_its_label(game):
    add(game, bare(rules={"impacts": {"banes": {"contents": {"db1": {"label": "hexed"}}}}}))
    assert game.ruleset.label("db1") == "Hexed"


def test_what_a_removed_pack_held_counts_for_nothing_and_returns_with_it(game):
    play(game)
    before = game.state
    game.perform(remove_pack, "fenlore")
    character = game.state.character
    assert (list(character.meters), character.debilities) == (["health", "spirit"], ())
    assert list(game.state.campaign.meters) == ["supply"]
    add(game, with_sheet())
    assert (game.state.character, game.state.campaign) == (before.character, before.campaign)


def test_an_update_keeps_values_within_the_new_range_whoever_holds_them(game):
    play(game)
    add(game, with_sheet(chaos={"max": 5, "shared": True}, renown={"max": 9}))
    assert (game.state.campaign.meters["chaos"], game.state.character.meters["renown"]) == (4, 9)


@pytest.mark.parametrize("is_removed", [False, True])
def test_an_export_brings_all_of_it_back(game, tmp_path, is_removed):
    game.perform(
        add_pack, pack_from(replacing_secure() | {"_id": "mire"}, "mire.json").replace(replaces=True)
    )
    play(game)
    if is_removed:
        game.perform(remove_pack, "fenlore")
    write_json(tmp_path / "saga.json", game.state, ())
    back = State(read_json(tmp_path / "saga.json"))
    assert (back.characters, back.campaign) == (game.state.characters, game.state.campaign)
    assert back.all(Pack) == game.state.all(Pack)


def test_a_pack_given_to_an_import_starts_its_meters(game):
    game.undo()
    assert meters(State(with_packs(game.state, [pack_from(with_sheet(), "fenlore.json")]))) == [(1, 12)]


@pytest.mark.parametrize(
    ("key", "meter", "reason"),
    [
        ("Health", {"max": 7}, "has a key that the sheet uses already."),
        ("wounded", {"max": 7}, "has a key that the sheet uses already."),
        ("notes", {"max": 7}, "has a key that the sheet uses already."),
        ("a/b", {"max": 7}, "must have a short key of letters, digits and underscores."),
        ("debt", {"max": 100}, "max must be at most 99, not 100."),
        ("debt", {"min": -3, "max": 3}, "min must be at least 0, not -3."),
    ],
)
def test_a_meter_that_the_sheet_cannot_hold_is_skipped_with_the_reason(key, meter, reason):
    pack = pack_from(with_sheet(**{key: meter}), "fenlore.json")
    (skip,) = pack.skipped
    assert (skip.name, pack.holdings) == (key, "2 meters and 2 debilities")
    assert skip.reason.endswith(reason)


def test_a_pack_adds_six_meters_at_most():
    pack = pack_from(with_sheet(**{f"m{n}": {"max": 3} for n in range(5)}), "fenlore.json")
    assert (pack.counts["meters"], [skip.name for skip in pack.skipped]) == (6, ["m4"])

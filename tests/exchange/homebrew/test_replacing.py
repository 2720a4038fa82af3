"""A pack's moves, assets and oracles in place of built-in ones."""

import pytest

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.datasworn import built_in, key_of
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.replacing import MAY_REPLACE, overlay
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.edits import assets
from ironsworn_desktop.engine.edits.characters import add_character, set_option
from ironsworn_desktop.engine.edits.packs import add_pack, remove_pack, set_replacing
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.oracles.actions import resolve
from ironsworn_desktop.engine.play import resolving, rolling, setting_up
from ironsworn_desktop.engine.play.abilities import asset_moves
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.oracles import ACTION_AND_THEME, PAY_THE_PRICE
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.progress import Rank
from tests.engine.random_player import RandomPlayer
from tests.exchange.homebrew.brewing import (
    SECURE,
    bare,
    collection,
    move,
    replacing_secure,
    stat,
    table,
    with_sheet,
)

HOUND = "asset:classic/companion/hound"
ACTION = "oracle_rollable:classic/action_and_theme/action"
ROLL_TYPES = ("no_roll", "action_roll", "progress_roll")
PLAIN = ruleset_named("classic").library


def add(game, data, *, replaces=True):
    game.perform(add_pack, pack_from(data, "fenlore.json").replace(replaces=replaces))


def with_moves(**moves):
    return bare(moves={"fen": collection("Fen Moves", **moves)})


def with_card(replaced, name="Hound"):
    abilities = [
        {"text": "When you [Strike](datasworn:move:classic/combat/strike), it bays.", "enabled": True}
    ]
    return bare(
        assets={"all": collection("Paths", card={"name": name, "abilities": abilities, "replaces": replaced})}
    )


def roll(game, move_id, *dice):
    game.perform(setting_up.start, move_id)
    game.dice.values.extend(dice)
    game.perform(rolling.roll)


def test_a_replacement_stands_where_the_built_in_move_stood_and_nowhere_else(game):
    add(game, replacing_secure())
    moves = game.ruleset.library.moves
    assert list(moves) == list(PLAIN.moves)
    card = moves[SECURE]
    assert (card.id, card.name, card.category) == (SECURE, "Secure an Advantage", "Adventure")
    assert (card.pack, card.text) == ("Fenlore", "When you secure an advantage, roll.")
    assert game.ruleset.card(SECURE) == card


def test_the_answer_can_be_changed_and_undone(game):
    add(game, replacing_secure(), replaces=False)
    assert game.ruleset.card(SECURE) == PLAIN.moves[SECURE]
    assert game.ruleset.card("move:fenlore/fen/secure").name == "Secure an Advantage (Fenlore)"
    game.perform(set_replacing, "fenlore", replaces=True)
    assert game.ruleset.card(SECURE).pack == "Fenlore"
    game.undo()
    assert game.ruleset.card(SECURE) == PLAIN.moves[SECURE]


def test_the_built_in_outcome_is_not_applied_but_an_ability_that_names_the_move_is(game):
    add(game, with_moves(ask=move("Ask Around", stat("wits"), replaces=ids.GATHER_INFORMATION)))
    game.perform(assets.add_asset, HOUND)
    game.perform(assets.set_ability, HOUND, 0, marked=True)
    game.perform(setting_up.start, ids.GATHER_INFORMATION, ticked={"hound.0": True})
    assert [each.key for each in open_turn(game.scene()).offered] == ["hound.0"]
    game.dice.values.extend([6, 1, 1])
    game.perform(rolling.roll)
    assert game.state.play.moves[0].roll.adds == 1
    game.perform(resolving.accept)
    assert game.state.character.momentum == 3  # The hound's +1, and not the built-in move's +2.


def test_aiding_an_ally_follows_the_replaced_move_that_it_quotes(game):
    add(game, replacing_secure())
    game.perform(add_character)
    roll(game, ids.AID_YOUR_ALLY, 1, 9, 10)
    turn = open_turn(game.scene())
    assert (turn.card.name, turn.card.outcomes[turn.outcome]) == ("Aid Your Ally", "The mud takes you.")
    assert turn.script.beneficiary(turn) == game.state.characters[0].id
    game.perform(resolving.accept)
    assert game.state.play.moves == ()


def test_a_follow_on_move_is_the_replacement_with_what_is_owed_and_charges_nothing(game):
    add(game, with_moves(bleed=move("Bleed", stat("iron"), replaces=["move:*/suffer/endure_harm"])))
    game.perform(setting_up.start, ids.PAY_THE_PRICE, amount=3)
    game.perform(resolving.choose, ("harm",))
    turn = open_turn(game.scene())
    assert (turn.card.name, turn.amount) == ("Bleed", 3)
    game.dice.values.extend([6, 1, 1])
    game.perform(rolling.roll)
    assert game.state.character.meters["health"] == 5


def test_an_owed_move_outlasts_a_change_of_the_answer(game):
    add(game, with_moves(pay=move("Pay", stat("iron"), replaces=ids.PAY_THE_PRICE)), replaces=False)
    game.perform(setting_up.start, ids.FACE_DANGER, using="iron")
    game.dice.values.extend([1, 9, 10])
    game.perform(rolling.roll)
    game.perform(resolving.accept)
    game.perform(set_replacing, "fenlore", replaces=True)
    assert open_turn(game.scene()).card.name == "Pay"


def test_a_replaced_progress_move_rolls_the_same_kind_of_track(game):
    def swear(scene):
        scene.put(new_track(scene, scene.character, TrackKind.VOW, "Vow", Rank.EPIC).replace(ticks=28))
        return "Swear"

    keep = move(
        "Keep Faith", {"using": "progress_track"}, roll_type="progress_roll", replaces=ids.FULFILL_YOUR_VOW
    )
    add(game, with_moves(keep=keep))
    game.perform(swear)
    assert game.ruleset.progress_move(TrackKind.VOW).name == "Keep Faith"
    roll(game, ids.FULFILL_YOUR_VOW, 1, 2)
    assert game.state.play.moves[0].roll.base == 7
    game.perform(resolving.accept)
    assert game.state.character.experience.earned == 0


def test_one_move_in_place_of_two_is_listed_once_and_links_lead_to_it(game):
    both = move("Dare", stat("wits"), replaces=[ids.FACE_DANGER, SECURE])
    add(game, with_moves(dare=both, wade=move("Wade", text="Then [Dare](datasworn:move:fenlore/fen/dare).")))
    moves = game.ruleset.library.moves
    assert [key for key, card in moves.items() if card.name == "Dare"] == [ids.FACE_DANGER]
    assert (game.ruleset.card(SECURE).name, game.ruleset.script(SECURE).outcome) == ("Dare", None)
    assert moves["move:fenlore/fen/wade"].text == f"Then [Dare](datasworn:{ids.FACE_DANGER})."


def test_of_two_packs_the_later_replaces_and_the_other_stands_beside(game):
    add(game, replacing_secure())
    add(game, replacing_secure() | {"_id": "mire", "title": "Mire"})
    names = [(card.name, card.pack) for card in game.ruleset.library.moves.values() if card.pack]
    assert names == [("Secure an Advantage", "Mire"), ("Secure an Advantage (Fenlore)", "Fenlore")]


def test_a_held_card_becomes_the_replacement_and_comes_back_whole(game):
    game.perform(assets.add_asset, HOUND)
    game.perform(assets.fill_blank, HOUND, "name", "Ash")
    for index in (0, 2):
        game.perform(assets.set_ability, HOUND, index, marked=True)
    before = game.state.character
    add(game, with_card(HOUND))
    (held,) = held_assets(game.state.character, game.ruleset.library)
    assert (held.card.name, held.card.pack, held.marked) == ("Hound", "Fenlore", [0])
    game.perform(setting_up.start, ids.GATHER_INFORMATION)
    assert [each.key for each in open_turn(game.scene()).offered] == ["bond"]
    game.perform(setting_up.start, ids.STRIKE)
    assert [each.text[-8:] for each in open_turn(game.scene()).offered if each.is_reminder] == ["it bays."]
    game.perform(remove_pack, "fenlore")
    assert game.state.character == before


def test_a_card_taken_beside_the_built_in_one_stays_when_it_replaces_that(game):
    add(game, with_card(HOUND), replaces=False)
    game.perform(assets.add_asset, "asset:fenlore/all/card")
    game.perform(set_replacing, "fenlore", replaces=True)
    (held,) = held_assets(game.state.character, game.ruleset.library)
    assert (held.card.name, held.card.pack, held.asset.own) == ("Hound", "Fenlore", None)


def test_no_replaced_card_keeps_a_script_of_the_built_in_one(game):
    abilities = [{"text": "Nothing.", "enabled": True}]
    cards = {
        card.key: {"name": card.name, "abilities": abilities, "replaces": [card.id]}
        for card in PLAIN.assets.values()
    }
    add(game, bare(assets={"all": collection("Paths", **cards)}))
    for card_id in PLAIN.assets:
        game.perform(assets.add_asset, card_id)
    assert asset_moves(game.ruleset, game.state.character) == []
    assert game.ruleset.limits(game.state.character) == game.ruleset.limits(Character(name=""))
    game.perform(setting_up.start, ids.FACE_DANGER)
    assert open_turn(game.scene()).offered == ()


def test_a_replaced_table_is_rolled_by_whatever_leads_to_it(game):
    add(
        game,
        bare(
            oracles={"signs": collection("Signs", action=table("Action", "Wade", "Sink", replaces=[ACTION]))}
        ),
    )
    tables = game.ruleset.library.tables
    assert list(tables) == list(PLAIN.tables)
    assert (tables[ACTION].name, tables[ACTION].group) == ("Action", PLAIN.tables[ACTION].group)
    game.dice.values.extend([2, 1])
    assert resolve(game.scene(), ACTION_AND_THEME, game.dice.roll).text == "Sink / Risk"


def test_a_replaced_moves_table_goes_with_it_and_has_no_built_in_further_rolls(game):
    tables = {"pay_the_price": table("Prices", "A boot", "A friend")}
    data = with_moves(pay=move("Pay", roll_type="no_roll", oracles=tables, replaces=ids.PAY_THE_PRICE))
    add(game, data)
    game.dice.values.append(1)
    assert resolve(game.scene(), PAY_THE_PRICE, game.dice.roll).text == "A boot"


def test_a_move_rolls_a_replaced_table_with_its_own_dice_and_applies_no_built_in_row(game):
    rows = [{"roll": {"min": 2, "max": 12}, "text": "A boot"}]
    prices = table("Prices", dice="2d6", rows=rows, replaces=PAY_THE_PRICE)
    add(game, bare(oracles={"signs": collection("Signs", prices=prices)}))
    game.perform(setting_up.start, ids.PAY_THE_PRICE)
    game.dice.values.extend([1, 1])  # On the built-in table, a 2 is rolled again.
    game.perform(resolving.choose, ("table",))
    turn = resolving.trial(game.scene(), game.state.play.moves[0])
    assert not turn.is_open
    game.perform(resolving.accept)
    assert "2: A boot" in list(game.file.journal)[-1].notes


@pytest.mark.parametrize("named", [HOUND, "move:starforged/adventure/face_danger", "move:fenlore/fen/wade"])
def test_a_move_replaces_only_a_built_in_move(named):
    assert pack_from(with_moves(wade=move("Wade", replaces=named)), "fenlore.json").replaceable == {}


def test_a_replacement_for_a_move_of_delve_stands_alone_until_delve_is_on(game):
    gear = "move:delve/delve/check_your_gear"
    add(game, with_moves(pack=move("Rummage", replaces=gear)))
    assert game.ruleset.library.moves["move:fenlore/fen/pack"].name == "Rummage"
    game.perform(set_option, "delve", on=True)
    assert game.ruleset.card(gear).name == "Rummage"


def test_an_expansion_replaces_earlier_moves_but_not_its_own():
    secure = built_in("classic")["moves"]["adventure"]["contents"]["secure_an_advantage"]
    prepare = secure | {"_id": "move:isles/sea/prepare", "name": "Prepare", "replaces": [SECURE]}
    isles = bare(moves={"sea": collection("Adventure Moves", prepare=prepare)})
    moves = Library(built_in("classic"), built_in("delve"), isles).moves
    assert (moves[SECURE].name, moves[SECURE].pack) == ("Prepare", "")
    assert [card.id for card in moves.values() if card.name.startswith("Reveal a Danger")] == [
        "move:delve/delve/reveal_a_danger",
        "move:delve/delve/reveal_a_danger_alt",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_random_player_is_never_stuck_with_half_the_rules_replaced(tmp_path, seed):
    Game.new(tmp_path / "saga.ironsworn", "Saga").close()
    player = RandomPlayer(tmp_path / "saga.ironsworn", seed)
    moves = {
        card.key: move(card.name, roll_type=player.one_of(ROLL_TYPES), replaces=card.id)
        for card in PLAIN.moves.values()
        if player.maybe(0.5)
    }
    cards = {
        card.key: {"name": card.name, "abilities": [{"text": "Nothing."}], "replaces": card.id}
        for card in PLAIN.assets.values()
        if player.maybe(0.5)
    }
    add(player.game, with_sheet() | with_moves(**moves) | {"assets": {"all": collection("Paths", **cards)}})
    try:
        for turn in range(150):
            player.act()
            if turn % 25 == 24 and player.state.packs:
                player.do(set_replacing, "fenlore", replaces=not player.state.packs[0].replaces)
    finally:
        player.game.close()
    assert any(player.seen[key] for key in PLAIN.moves if key_of(key) in moves)


def test_a_stored_pack_that_is_read_as_an_expansion_replaces_nothing():
    package = pack_from(replacing_secure(), "fenlore.json").package()
    assert Library(built_in("classic"), package).moves[SECURE] == PLAIN.moves[SECURE]


def test_an_overlay_relinks_its_cards_once():
    replacing = overlay(pack_from(replacing_secure(), "fenlore.json").package(), MAY_REPLACE, [SECURE])
    assert replacing.package["moves"] is replacing.cards["moves"]
    assert replacing.package["moves"]["fen"]["contents"]["secure"]["_id"] == SECURE

"""Cards of the player's own that change momentum's reset and maximum."""

import pytest

from ironsworn_desktop.campaign.asset import OwnCard
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits import assets, sheet
from ironsworn_desktop.engine.play import rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.own_format.native import read_json, write_json


def take(game, reset, maximum):
    game.perform(assets.add_own_card, OwnCard(name="Luck", momentum_reset=reset, momentum_maximum=maximum))


@pytest.mark.parametrize(
    ("cards", "debilities", "expected"),
    [
        ([(1, 2)], [], (3, 12)),
        ([(1, 2)], ["wounded"], (2, 11)),
        ([(1, 0)], ["wounded", "shaken", "maimed"], (1, 7)),
        ([(-3, -2)], [], (-1, 8)),
        ([(5, 5), (5, 5)], ["wounded"], (11, 14)),
        ([(5, -5)], [], (5, 5)),
        ([(-5, -5)] * 3, [], (-6, 0)),
    ],
)
def test_cards_add_to_the_reset_and_the_maximum(game, cards, debilities, expected):
    for card in cards:
        take(game, *card)
    for key in debilities:
        game.perform(sheet.set_debility, key, marked=True)
    limits = game.ruleset.limits(game.state.character)
    assert (limits.momentum_reset, limits.maximum("momentum")) == expected


def test_momentum_above_ten_is_gained_and_burned_to_the_cards_reset(game):
    take(game, 1, 2)
    game.perform(sheet.take, "momentum", 11)
    assert game.state.character.momentum == 12
    game.perform(setting_up.start, ids.FACE_DANGER, using="iron")
    game.dice.values.extend([1, 10, 10])
    game.perform(rolling.roll)
    game.perform(rolling.burn)
    assert (game.state.play.moves[0].roll.outcome, game.state.character.momentum) == ("strong_hit", 3)


def test_momentum_falls_with_the_card_that_held_it_up(game):
    take(game, 0, 2)
    game.perform(sheet.set_meter, "momentum", 12)
    game.perform(assets.discard_asset, game.state.character.assets[0].id)
    assert game.state.character.momentum == 10
    with pytest.raises(PlainError, match="to 10"):
        game.perform(sheet.set_meter, "momentum", 11)


def test_an_export_may_hold_momentum_above_ten_only_with_such_a_card(game, tmp_path):
    take(game, 1, 2)
    game.perform(sheet.set_meter, "momentum", 12)
    path, character = tmp_path / "saga.json", game.state.character
    write_json(path, game.state, ())
    assert State(read_json(path)).character == character
    write_json(path, State([game.state.campaign, character.replace(assets=())]), ())
    with pytest.raises(FileError, match="momentum must be at most 10, not 12"):
        read_json(path)

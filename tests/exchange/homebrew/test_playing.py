import pytest

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.edits.assets import add_asset
from ironsworn_desktop.engine.edits.packs import add_pack, remove_pack
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.play import preview, rolling, setting_up
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.progress import Rank
from tests.exchange.homebrew.brewing import FLARE, HERON, LANTERN, WADE, collection, fenlore, move, stat

OIL = {"using": "asset_control", "control": "oil", "assets": ["asset:*/path/*"]}


def add(game, data):
    game.perform(add_pack, pack_from(data, "fenlore.json"))


def equip(scene):
    stats = {"edge": 1, "heart": 2, "iron": 3, "shadow": 1, "wits": 2}
    scene.put(scene.character.replace(stats=stats, special_tracks={"bonds": 9}))
    Sheet(scene, scene.character.id).assets.change(
        LANTERN, abilities=(True, True, True), options={"maker": "Bo"}, controls={"oil": 2, "lit": True}
    )
    return "Equip"


@pytest.fixture
def game(game):
    add(game, fenlore())
    game.perform(add_asset, LANTERN)
    game.perform(add_asset, HERON)
    game.perform(equip)
    return game


def ways(game, move_id, **details):
    game.perform(setting_up.start, move_id, **details)
    turn = open_turn(game.scene())
    return [
        (way.label, way.value)
        for way in (preview.prospect(turn.scene, turn.move, a) for a in turn.approaches)
    ]


def with_wade(game, wade):
    add(game, fenlore() | {"moves": {"fen": collection("Fen Moves", wade=wade)}})


@pytest.mark.parametrize(
    ("wade", "expected"),
    [
        (move("Wade", stat("iron"), stat("wits")), [("Iron", 3), ("Wits", 2)]),
        (move("Wade", stat("iron"), OIL, method="lowest"), [("Lantern: oil", 2)]),
        (move("Wade", {"using": "condition_meter", "condition_meter": "supply"}), [("Supply", 5)]),
        (move("Wade", OIL), [("Lantern: oil", 2)]),
        (move("Wade", OIL | {"assets": ["asset:*/ritual/*"]}), [("Oil", 0)]),
        (move("Wade", {"using": "custom", "label": "knee/waist deep", "value": 4}), [("Knee/waist deep", 4)]),
        (move("Wade", {"using": "bonds_track"}, roll_type="special_track"), [("Bonds", 2)]),
        (move("Wade"), [("Edge", 1), ("Heart", 2), ("Iron", 3), ("Shadow", 1), ("Wits", 2)]),
    ],
)
def test_a_move_rolls_with_its_own_options(game, wade, expected):
    with_wade(game, wade)
    assert ways(game, WADE) == expected
    game.dice.values.extend([4, 2, 9])
    game.perform(rolling.roll)
    assert game.state.play.moves[0].roll.base == expected[0][1]


def test_the_player_gives_a_value_that_the_sheet_lacks(game):
    with_wade(game, move("Wade", {"using": "failure_track"}, roll_type="special_track"))
    assert ways(game, WADE, amount=6) == [("Failure", 6)]


def test_a_progress_move_rolls_a_track_and_leaves_the_vows_alone(game):
    def lay_tracks(scene):
        new_track(scene, scene.character, TrackKind.VOW, "Vow", Rank.EPIC)
        scene.put(new_track(scene, scene.character, TrackKind.OTHER, "Chase", Rank.EPIC).replace(ticks=28))
        return "Tracks"

    with_wade(game, move("Wade", {"using": "progress_track"}, roll_type="progress_roll"))
    game.perform(lay_tracks)
    assert ways(game, WADE) == [("Progress", 7)]


def test_an_assets_own_move_rolls_its_meter_and_has_its_outcomes(game):
    assert ways(game, FLARE) == [("Lantern: oil", 2)]
    game.dice.values.extend([1, 9, 9])
    game.perform(rolling.roll)
    turn = open_turn(game.scene())
    assert turn.card.outcomes[turn.outcome] == "The mud takes you."


def reminders(game, path):
    game.perform(setting_up.start, f"move:classic/{path}")
    return [each.text[:12] for each in open_turn(game.scene()).offered if each.is_reminder]


@pytest.mark.parametrize("is_removed", [False, True])
def test_abilities_remind_on_the_moves_that_they_name_even_once_the_pack_is_gone(game, is_removed):
    if is_removed:
        game.perform(remove_pack, "fenlore")
    assert reminders(game, "suffer/endure_stress") == ["Light steadi"]
    assert len(reminders(game, "combat/strike")) == len(reminders(game, "combat/turn_the_tide")) == 1
    assert reminders(game, "adventure/heal") == []


def test_a_namesake_of_a_built_in_card_gets_none_of_its_rules(game):
    commander = {"name": "Commander", "abilities": []}
    add(game, fenlore() | {"assets": {"path": collection("Paths", commander=commander)}})
    game.perform(add_asset, "asset:fenlore/path/commander")
    assert game.ruleset.limits(game.state.character).maximum("momentum") == 10


def cards(game):
    return held_assets(game.state.character, game.ruleset.library)


def test_removing_a_pack_keeps_held_cards_and_can_be_undone_after_a_restart(game):
    before = game.state.character
    game.perform(setting_up.start, WADE)
    game.perform(remove_pack, "fenlore")
    lantern, heron = cards(game)
    assert (lantern.card.name, heron.card.name, lantern.marked) == ("Lantern", "Heron", [0, 1, 2])
    assert (lantern.meter("oil"), lantern.maximum("oil")) == (2, 4)
    assert lantern.asset.options == {"maker": "Bo", "lit": "Yes"}
    assert lantern.card.abilities[2].text == "When you Strike or Turn the Tide, add +1."
    assert (WADE in game.ruleset.library.moves, game.state.play.moves) == (False, ())
    game.close()
    with Game(game.file.path) as again:
        again.undo()
        assert (again.state.character, again.ruleset.card(WADE).name) == (before, "Wade")


@pytest.mark.parametrize(
    "loss", [{"abilities": [{"text": "Dim."}]}, {"controls": {}}, {"options": {}}, {"name": []}]
)
def test_an_update_rewords_cards_and_keeps_one_that_would_lose_something(game, loss):
    data = fenlore()
    paths = data["assets"]["path"]["contents"]
    paths["lantern"] |= loss
    paths["heron"]["abilities"][0]["text"] = "It strikes."
    add(game, data)
    lantern, heron = cards(game)
    assert (heron.asset.own, heron.card.abilities[0].text) == (None, "It strikes.")
    assert (lantern.asset.own.name, lantern.marked, lantern.meter("oil")) == ("Lantern", [0, 1, 2], 2)
    assert game.undo_label == "Update Fenlore"

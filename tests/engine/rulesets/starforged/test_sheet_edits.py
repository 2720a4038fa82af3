"""Legacies, vehicles, connections and the ledger, changed by hand."""

import pytest

from ironsworn_desktop.campaign.asset import OwnBox, OwnCard, OwnMeter
from ironsworn_desktop.campaign.text.setting import pieces_of
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import assets, characters, tracks
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.engine.rulesets.starforged import connections, ids, legacies, vehicles
from ironsworn_desktop.engine.rulesets.sundered_isles import ledger
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game

STARSHIP = "asset:starforged/command_vehicle/starship"
FLAGSHIP = "asset:sundered_isles/command_vehicle/flagship"
SHUTTLE = "asset:starforged/support_vehicle/shuttle"
LIGHT = "asset:starforged/incidental_vehicle/light_vehicle"


@pytest.fixture
def game(tmp_path):
    with Game.new(tmp_path / "Saga.ironsworn", "Saga", "starforged", ["sundered_isles", "treasure"]) as game:
        yield game


def told(game):
    return [change.text for change in game.scene().last_entry.changes]


@pytest.mark.parametrize(
    ("marks", "lines"),
    [
        ([1], ["+1 tick on the quests legacy: 0 to ¼"]),
        ([1, 1], ["+2 ticks on the quests legacy: 0 to ½"]),
        ([6], ["+1 box and 2 ticks on the quests legacy: 0 to 1½", "+2 experience: 0 to 2"]),
        (
            [44],
            [
                "+11 boxes on the quests legacy: 0 to 11",
                "The quests legacy is full, and begins again",
                "+21 experience: 0 to 21",
            ],
        ),
    ],
)
def test_the_journal_tells_a_legacy_in_boxes_and_ticks(game, marks, lines):
    for ticks in marks:
        game.perform(legacies.mark_ticks, ids.QUESTS, ticks)
    assert told(game) == lines
    assert lines[0] in pieces_of(game.scene().last_entry, named=False)[0].text


def test_a_new_ship_is_boarded_by_the_party_but_a_support_vehicle_is_not(game):
    game.perform(characters.add_character)
    game.perform(assets.add_asset, SHUTTLE)
    assert [each.aboard for each in game.state.party] == [None, None]
    game.perform(assets.add_asset, STARSHIP)
    game.perform(assets.add_asset, FLAGSHIP)
    assert [each.aboard for each in game.state.party] == [STARSHIP, STARSHIP]


def test_two_incidental_vehicles_of_one_size_are_tracked_apart(game):
    game.perform(vehicles.add_vehicle, LIGHT)
    game.perform(vehicles.add_vehicle, LIGHT)
    first, second = game.ruleset.cards_listed(game.state.character)
    assert game.state.character.aboard == second.id != first.id
    assert (second.card.is_vehicle, second.meter("integrity")) == (True, 2)
    assert game.state.character.experience.spent == 0


def test_a_hold_that_is_set_to_nothing_is_an_impact_for_those_aboard(game):
    game.perform(assets.add_asset, FLAGSHIP)
    game.perform(vehicles.set_meter, FLAGSHIP, vehicles.HOLD, 0)
    assert told(game)[-2:] == ["−5 hold (Flagship): 5 to 0", "Flagship is unequipped"]
    assert game.ruleset.limits(game.state.character).maximum("momentum") == 9
    game.perform(vehicles.board, None)
    assert game.ruleset.limits(game.state.character).maximum("momentum") == 10
    assert told(game)[-1] == "Leave Flagship"


def test_an_own_card_that_stops_being_shared_leaves_the_allies(game):
    game.perform(characters.add_character)
    boxes = {"battered": OwnBox(label="Battered", is_debility=True)}
    own = OwnCard(name="Raft", meters={"integrity": OwnMeter(label="Integrity")}, boxes=boxes, is_shared=True)
    game.perform(assets.add_own_card, own)
    assert [len(each.assets) for each in game.state.party] == [1, 1]
    game.perform(assets.edit_own_card, game.state.character.assets[0].id, own.replace(is_shared=False))
    assert [len(each.assets) for each in game.state.party] == [0, 1]


def test_a_nameless_track_goes_by_the_games_word(game):
    game.perform(tracks.add_track, TrackKind.FOE)
    (track_id,) = game.state.all(Track)
    assert game.state.all(Track)[track_id].title == "Unnamed objective"
    game.perform(tracks.set_kind, track_id, TrackKind.JOURNEY)
    assert game.state.all(Track)[track_id].title == "Unnamed expedition"


def test_a_track_moves_only_among_those_listed_with_it(game):
    game.perform(tracks.add_track, TrackKind.VOW, "First")
    game.perform(connections.add_connection, "Kira")
    game.perform(tracks.add_track, TrackKind.VOW, "Second")
    first, _ = game.ruleset.tracks_listed(game.state, game.state.character)
    game.perform(tracks.move_track, first.id, 1)
    assert [each.name for each in game.state.tracks_of(game.state.character)] == ["Second", "Kira", "First"]


def test_upkeep_takes_the_least_treasures_first_and_is_refused_if_they_fall_short(game):
    for name, value in (("Silver", 3), ("Rum", 1)):
        game.perform(ledger.add_treasure, name, value)
    game.perform(ledger.set_upkeep, 3)
    game.perform(ledger.pay_upkeep)
    assert [(each.name, each.value) for each in game.state.campaign.ledger.treasures] == [("Silver", 1)]
    found, paid = ([change.after for change in entry.changes] for entry in game.file.journal)
    assert (found, paid) == ([3, 1], [1, 0])
    with pytest.raises(PlainError, match="Upkeep is 3, and your treasure is worth 1"):
        game.perform(ledger.pay_upkeep)


@pytest.mark.parametrize(
    ("option", "strangers", "count"),
    [("sundered_isles", "starforged", 35), ("sundered_isles_cards", "sundered_isles", 22)],
)
def test_each_game_recommends_some_of_the_others_cards(option, strangers, count):
    ruleset = ruleset_named("starforged", [option])
    cards = [card for card in ruleset.library.assets.values() if ruleset.recommends(card)]
    assert sum(card.id.startswith(f"asset:{strangers}/") for card in cards) == count

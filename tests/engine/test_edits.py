import pytest

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import characters, sheet, tracks
from ironsworn_desktop.errors import PlainError


@pytest.mark.parametrize(("key", "value"), [("health", 6), ("supply", 6), ("spirit", -1), ("momentum", 11)])
def test_a_meter_cannot_be_set_off_its_rail(game, key, value):
    with pytest.raises(PlainError, match="goes from"):
        game.perform(sheet.set_meter, key, value)
    assert game.undo_label is None


def test_momentum_can_be_set_above_what_debilities_allow(game):
    game.perform(sheet.set_debility, "wounded", marked=True)
    game.perform(sheet.set_meter, "momentum", 10)
    assert game.state.character.momentum == 10


def test_clicks_on_one_meter_read_as_one_change_and_none_if_it_comes_back(game):
    for value in (4, 3, 2):
        game.perform(sheet.set_meter, "health", value)
    assert [len(entry.changes) for entry in game.file.journal] == [1]
    game.perform(sheet.set_meter, "health", 5)
    assert list(game.file.journal) == []


def test_a_deleted_character_takes_their_vows_and_leaves_the_partys_tracks(game):
    game.perform(tracks.add_track, TrackKind.VOW, "Mine")
    game.perform(tracks.add_track, TrackKind.JOURNEY, "Ours")
    game.perform(characters.delete_character)
    assert [track.name for track in game.state.all(Track).values()] == ["Ours"]
    assert len(game.state.characters) == 1


def test_a_newcomer_to_a_party_out_of_supply_is_unprepared_too(game):
    game.perform(sheet.set_meter, "supply", 0)
    game.perform(characters.add_character)
    assert "unprepared" in game.state.character.debilities

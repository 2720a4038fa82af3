import pytest

from ironsworn_desktop.campaign.asset import OwnCard
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import assets, characters, journal, sheet, tracks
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


def test_a_new_card_is_logged_by_the_name_that_it_is_then_given(game):
    game.perform(assets.add_own_card, OwnCard(name="New card"))
    (card,) = game.state.character.assets
    for name in ("Fer", "Ferry"):
        game.perform(assets.edit_own_card, card.id, OwnCard(name=name))
    game.perform(journal.write, "Years pass.")
    game.perform(assets.edit_own_card, card.id, OwnCard(name="Wreck"))
    assert [change.text for entry in game.file.journal for change in entry.changes] == ["New asset: Ferry"]

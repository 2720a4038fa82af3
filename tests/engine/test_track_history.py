import pytest

from ironsworn_desktop.campaign.track import EventKind, Track, TrackKind, TrackStatus
from ironsworn_desktop.engine.bestiary import foe_of
from ironsworn_desktop.engine.edits import journal, tracks
from ironsworn_desktop.engine.play import resolving, rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.track_history import LONGEST_HISTORY
from ironsworn_desktop.engine.track_story import event_details, event_title
from ironsworn_desktop.exchange.text.manuscript import Item, Listing, Prose
from ironsworn_desktop.exchange.text.sheet import sheets
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import QueuedDice


@pytest.fixture
def game(tmp_path):
    with Game.new(tmp_path / "a.ironsworn", "A") as game:
        game.perform(tracks.add_track, TrackKind.VOW, "Find Kira")
        yield game


def vow(game):
    return next(iter(game.state.all(Track).values()))


def story(game):
    rules = game.ruleset.track(TrackKind.VOW)
    return [(event_title(rules, each), event_details(each)) for each in vow(game).history]


def notes(game):
    return [entry.notes for entry in game.file.journal]


def roll(game, move, *faces, using=()):
    game.dice = QueuedDice(list(faces))
    game.perform(rolling.start_and_roll, move, *using, track=vow(game).id)
    game.perform(resolving.accept)


def reach_a_milestone(game):
    game.perform(setting_up.start, ids.REACH_A_MILESTONE, track=vow(game).id)
    game.perform(resolving.accept)


def test_a_vow_remembers_its_whole_life_and_where_the_journal_tells_it(game):
    roll(game, ids.SWEAR_AN_IRON_VOW, 6, 1, 2, using=["heart"])
    reach_a_milestone(game)
    game.perform(tracks.write_words, vow(game).id, 1, "her boat")
    reach_a_milestone(game)
    roll(game, ids.FULFILL_YOUR_VOW, 1, 2)
    assert story(game) == [
        ("Sworn", "Strong hit"),
        ("Milestone", "her boat · 0 to 2"),
        ("Milestone", "2 to 4"),
        ("Fulfilled", "Strong hit · 2 experience"),
    ]
    assert [each.entry_id for each in vow(game).history] == [entry.id for entry in game.file.journal]
    assert (vow(game).last_words, vow(game).ending.experience) == ("her boat", 2)


def test_clicks_in_a_row_are_one_event_and_none_if_taken_back(game):
    for ticks in (1, 2, 3):
        game.perform(tracks.set_ticks, vow(game).id, ticks)
    assert story(game) == [("Milestone", "0 to ¾")]
    game.perform(tracks.set_ticks, vow(game).id, 0)
    assert (story(game), notes(game)) == ([], [])


def test_taking_back_a_mark_loses_none_of_its_words(game):
    game.perform(tracks.mark_with_words, vow(game).id, 1, "her boat")
    game.perform(tracks.mark_progress, vow(game).id, -1)
    assert story(game) == [("Milestone", "her boat · 0 to 2"), ("Progress lost", "2 to 0")]
    assert notes(game) == [("her boat",), ()]


def test_words_are_changed_on_the_track_or_in_the_journal_and_undone_in_both(game):
    game.perform(tracks.mark_with_words, vow(game).id, 1, "her boat")
    game.perform(tracks.write_words, vow(game).id, 0, "her oar")
    assert notes(game) == [("her oar",)]
    game.perform(journal.rewrite, game.file.journal.entry_before(None), "\nher cloak")
    assert vow(game).last_words == "her cloak"
    game.perform(tracks.write_words, vow(game).id, 0, " ")
    assert (vow(game).last_words, notes(game)) == ("", [()])
    for _ in range(3):
        game.undo()
    assert (vow(game).last_words, notes(game)) == ("her boat", [("her boat",)])


def test_words_outlive_their_entry(game):
    game.perform(tracks.mark_with_words, vow(game).id, 1, "her boat")
    game.perform(journal.delete, game.file.journal.entry_before(None))
    game.perform(tracks.write_words, vow(game).id, 0, "her oar")
    assert (vow(game).last_words, notes(game)) == ("her oar", [])


def test_a_long_history_drops_its_oldest_events_but_never_words(game):
    scene, own = game.scene(), vow(game).id
    tracks.mark_with_words(scene, own, 1, "her boat")
    for _ in range(LONGEST_HISTORY // 2 + 5):
        tracks.set_status(scene, own, TrackStatus.DONE)
        tracks.set_status(scene, own, TrackStatus.ACTIVE)
    history = scene.all(Track)[own].history
    assert (len(history), history[0].words, history[-1].kind) == (
        LONGEST_HISTORY,
        "her boat",
        EventKind.REOPENED,
    )


def test_a_sheet_as_text_tells_the_story(game):
    game.perform(tracks.mark_with_words, vow(game).id, 1, "her boat")
    game.perform(tracks.write_notes, vow(game).id, "Ask Hild.")
    *_, written, events = sheets(game.state, [game.state.character]).parts[0].blocks
    assert (written, events) == (
        Prose("Ask Hild."),
        Listing("", items=[Item("Milestone", "her boat · 0 to 2")]),
    )


@pytest.mark.parametrize(
    ("made_as", "renamed", "article"),
    [
        ("", "Bridge raiders 2", "Raider"),
        ("", "ELDER BEAST", "Elder Beast"),
        ("", "Redbeard", None),
        ("", "Bearer of ill news", None),
        ("Wolf", "Old Greymuzzle", "Wolf"),
        ("Wolf", "Bear", "Bear"),
    ],
)
def test_a_foe_is_known_by_its_name_or_by_what_it_was_made_from(game, made_as, renamed, article):
    game.perform(tracks.add_track, TrackKind.FOE, made_as)
    track = game.state.tracks_of(game.state.character)[0]
    foe = foe_of(game.ruleset, track.replace(name=renamed))
    assert (foe and foe.name) == article

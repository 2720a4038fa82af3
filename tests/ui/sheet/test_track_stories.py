from PySide6.QtCore import QPoint

from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.engine.edits import journal, tracks
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.ui.sheet.finished import AT_A_TIME, Farewell
from ironsworn_desktop.ui.sheet.progress import ProgressPage
from ironsworn_desktop.ui.targets import JournalTarget, SettingTarget
from tests.ui.sheet.test_sheet_tracks import BELL, HALL, HILLS, track


def targets_of(window):
    reached = []
    window.controller.navigated.connect(reached.append)
    return reached


def finished_names(player):
    cards = [each for each in player.texts() if each.startswith("Story of ")]
    by_height = sorted(cards, key=lambda name: player.find(name).parentWidget().y())
    return [name.removeprefix("Story of ") for name in by_height]


def test_after_a_mark_the_player_just_types_and_gets_the_keys_back(player, window):
    player.tab_to(HALL)
    player.click(f"Mark {BELL}")
    player.type("won the <smith>\n")
    assert (player.clicks, player.focus) == (1, HALL)
    window.controller.flush()
    assert track(player, BELL).last_words == "won the <smith>"
    assert window.controller.game.file.journal.entry_before(None).notes == ("won the <smith>",)
    player.press("Ctrl+Z")
    assert (track(player, BELL).last_words, track(player, BELL).ticks) == ("", 24)


def test_a_milestone_takes_words_with_no_further_click(player, window):
    player.click(f"Reach a Milestone: {BELL}")
    player.press("Return")
    player.type("found the road\n")
    window.controller.flush()
    assert (track(player, BELL).last_words, track(player, BELL).ticks) == ("found the road", 24)


def test_a_field_that_is_left_empty_gives_way_to_the_words_before(player, window):
    window.controller.perform(tracks.mark_with_words, track(player, BELL).id, 1, "the smith")
    player.click(f"Mark {BELL}")
    player.press("Esc")
    assert player.find(f"Last on {BELL}").text() == ""
    window.controller.perform(journal.write, "Night fell.")
    assert player.find(f"Last on {BELL}").text() == "the smith"


def test_undoing_a_mark_takes_its_field_away(player):
    player.click(f"Mark {BELL}")
    player.press("Ctrl+Z")
    assert track(player, BELL).ticks == 16
    assert not player.sees(f"Last on {BELL}")


def test_the_palette_takes_words_for_a_new_mark_or_the_last(player):
    player.press("Ctrl+K")
    player.type("mark bell: won 2 friends\n")
    assert (track(player, BELL).last_words, track(player, BELL).ticks) == ("won 2 friends", 24)
    player.click(HILLS, at=(0.65, 0.5))
    player.press("Ctrl+K")
    player.type("hills: the cairn road\n")
    assert (track(player, HILLS).last_words, track(player, HILLS).ticks) == ("the cairn road", 28)


def test_a_track_opens_to_its_notes_and_a_history_that_leads_to_the_journal(player, window):
    reached = targets_of(window)
    player.click(HILLS, at=(0.65, 0.5))
    player.click(f"Story of {HILLS}")
    player.type("the ford\n", into=f"Words for Waypoint: 1 of {HILLS}")
    player.type("Keep to the ridge.", into=f"Notes on {HILLS}")
    player.click(f"Waypoint in the journal: 1 of {HILLS}")
    window.controller.flush()
    entry = window.controller.game.file.journal.entry_before(None)
    assert (reached, entry.notes) == ([JournalTarget(entry.id)], ("the ford",))
    assert player.find(f"Last on {HILLS}").text() == "the ford"
    assert track(player, HILLS).notes == "Keep to the ridge."
    window.controller.perform(journal.delete, entry)
    player.click(f"Waypoint in the journal: 1 of {HILLS}")
    assert window.notice.text == "That entry is no longer in the journal."


def test_a_foe_of_the_bestiary_shows_its_harm_and_tactics_and_leads_to_its_article(player, window):
    reached, bestiary = targets_of(window), window.controller.game.ruleset.library.bestiary
    player.click("Add foe")
    player.type("Bridge raider\n")
    window.controller.flush()
    player.click("Read about Raider")
    (target,) = reached
    assert isinstance(target, SettingTarget)
    assert player.sees(" · ".join(bestiary[target.key].tactics))
    assert player.sees("Inflicts 2 harm")


def test_a_vow_gleams_as_it_is_sworn(player, window):
    player.roll_next(6, 1, 2)
    window.controller.perform(tracks.add_track, TrackKind.VOW, "Find Kira")
    row = player.find("Find Kira").parentWidget()
    window.controller.perform(rolling.start_and_roll, ids.SWEAR_AN_IRON_VOW, "heart", track=row.track.id)
    assert row.gleam is None
    window.controller.perform(resolving.accept)
    assert row.gleam.is_running


def test_a_fulfilled_vow_says_where_it_went(player, window):
    player.roll_next(1, 2)
    player.click(f"Roll {BELL}")
    player.press("Return")
    assert player.sees("Fulfilled · 2 experience", within=window.findChild(Farewell))
    player.press("Ctrl+Z")
    assert not player.sees("Its story")
    player.press("Return")
    player.click(f"Read the story of {BELL}")
    assert finished_names(player) == [BELL, "Bring the herd home"]
    assert player.sees(f"Fulfilled in the journal: 1 of {BELL}")


def test_finished_vows_come_first_a_few_at_a_time_and_can_be_searched(player, window):
    def finish_many(scene):
        for n in range(1000):
            scene.put(Track(name=f"Wolf {n}", kind=TrackKind.FOE, status=TrackStatus.DONE, finish_order=n))
        return "Finish"

    window.controller.perform(finish_many)
    player.click("Finished (1001)")
    assert finished_names(player) == [
        "Bring the herd home",
        *(f"Wolf {999 - n}" for n in range(AT_A_TIME - 1)),
    ]
    player.click("Show more*")
    assert len(finished_names(player)) == 2 * AT_A_TIME
    player.type("wolf 123", into="Find a finished track")
    assert finished_names(player) == ["Wolf 123"]


def test_on_a_wide_sheet_the_buttons_head_the_tracks_and_the_finished_take_the_whole_sheet(player, window):
    window.resize(1920, 1080)
    page, add = window.findChild(ProgressPage), player.find("Add vow")
    assert add.mapTo(page, QPoint()).y() < player.find(HALL).mapTo(page, QPoint()).y()
    assert player.sees("Hound")
    player.click("Finished (1)")
    assert not player.sees("Hound")
    assert page.height() > window.height() / 2
    player.click("Back to active")
    assert player.sees("Hound")

import pytest

from ironsworn_desktop.campaign.journal import Entry, position_between
from ironsworn_desktop.engine.edits import journal
from ironsworn_desktop.engine.play import resolving
from ironsworn_desktop.engine.rulesets.classic import ids
from tests.evening import roll, set_clock


def days(game):
    return [entry.day for entry in game.file.journal]


def write_at(game, when):
    set_clock(game, when)
    game.perform(journal.write, when)


def test_an_evening_that_passes_midnight_is_one_day(game):
    for when in ("2025-03-09 23:50", "2025-03-10 01:30", "2025-03-10 08:00"):
        write_at(game, when)
    assert days(game) == ["2025-03-09", "2025-03-09", "2025-03-10"]


def test_a_move_keeps_the_day_of_its_roll(game):
    set_clock(game, "2025-03-09 20:00")
    roll(game, ids.FACE_DANGER, ["edge"], (6, 1, 2))
    set_clock(game, "2025-03-12 20:00")
    game.perform(resolving.accept)
    assert days(game) == ["2025-03-09"]


def test_a_paragraph_added_to_an_old_passage_takes_its_day(game):
    write_at(game, "2025-03-09 20:00")
    write_at(game, "2025-03-16 20:00")
    between = position_between(*(entry.position for entry in game.file.journal))
    set_clock(game, "2025-04-01 20:00")
    game.perform(lambda scene: scene.put(Entry(text="An afterthought", position=between)).text)
    assert days(game) == ["2025-03-09", "2025-03-09", "2025-03-16"]


def test_a_day_that_is_no_date_is_refused():
    with pytest.raises(ValueError, match="day"):
        Entry(text="", day="2025-02-30")

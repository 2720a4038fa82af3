import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from ironsworn_desktop.engine.edits import journal
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import backups, database, inspection

NOON = datetime(2031, 3, 2, 12).astimezone()  # a Sunday


@pytest.fixture
def folder(home):
    return home / "backups"


def back_up(game, folder, now=NOON):
    with closing(sqlite3.connect(game.file.path)) as db:
        backups.add(folder, game.file.path, db, now)


def listed(game, folder):
    return backups.of(folder, game.file.path, game.file.identity)


def texts(path):
    with Game(path, read_only=True) as game:
        return [entry.text for entry in game.file.journal]


def test_months_of_play_leave_the_recent_the_daily_and_the_weekly(game, folder):
    days = [timedelta(days=n) for n in (*range(77, 7, -7), *range(9, 0, -1))]
    for age in sorted({*days, *(timedelta(minutes=n) for n in range(9))}, reverse=True):
        game.perform(journal.write, "Snow")
        back_up(game, folder, NOON - age)
    ages = [NOON - each.made for each in listed(game, folder)]
    assert [age.seconds // 60 for age in ages[:6]] == [0, 1, 2, 3, 4, 5]
    assert [round(age / timedelta(days=1)) for age in ages[6:]] == [*range(1, 8), *range(14, 50, 7)]


def test_an_unchanged_campaign_pushes_out_no_backup(game, folder):
    for day in range(3):
        back_up(game, folder, NOON + timedelta(days=day))
    assert [each.made for each in listed(game, folder)] == [NOON]


def test_backups_follow_a_renamed_campaign_but_not_a_copy(game, folder, tmp_path):
    back_up(game, folder)
    with Game(shutil.copy(game.file.path, tmp_path / "Copy.ironsworn")) as copy:
        assert listed(copy, folder) == []
    game.move_to(tmp_path / "Renamed.ironsworn")
    game.perform(journal.write, "One")
    back_up(game, folder, NOON + timedelta(hours=1))
    assert [texts(each.path) for each in backups.of(folder, game.file.path)] == [["One"], []]


def test_a_new_campaign_of_an_old_name_has_none_of_its_backups(game, folder):
    back_up(game, folder)
    game.close()
    game.file.path.unlink()
    with Game.new(game.file.path, "Fresh") as fresh:
        assert listed(fresh, folder) == []


def test_a_garbled_journal_entry_is_not_backed_up(game, folder):
    game.perform(journal.write, "One")
    with closing(sqlite3.connect(game.file.path)) as db, db:
        db.execute("UPDATE entries SET body = substr(body, 2)")
    assert "is damaged" in str(inspection.begin(game.file.path, folder).result().fault)
    assert not folder.exists()


def test_a_backup_is_made_though_a_step_comes_between_every_two_pieces(game, folder, monkeypatch):
    def backup(db, copy, pages=-1, progress=None):
        def interrupt(*reached):
            with Game(game.file.path) as window:
                window.perform(journal.write, "Snow")
            progress(*reached)

        sqlite3.Connection.backup(db, copy, pages=pages, progress=interrupt if pages > 0 else progress)

    monkeypatch.setattr(inspection, "_PAGES", 2)
    monkeypatch.setattr(database.Connection, "backup", backup)
    inspection.begin(game.file.path, folder).result().close()
    (made,) = listed(game, folder)
    assert texts(made.path) == texts(game.file.path) != []


def test_restoring_keeps_the_present_version_and_refuses_a_damaged_backup(game, folder):
    back_up(game, folder)
    game.perform(journal.write, "One")
    game.close()
    path, (backup,) = game.file.path, listed(game, folder)
    whole = backup.path.read_bytes()
    backup.path.write_bytes(whole[:-4096] + bytes(4096))
    with pytest.raises(FileError, match="is damaged"):
        backups.take_out(backup, path)
    backup.path.write_bytes(whole)
    backups.restore(backups.take_out(backup, path), path, "before")
    assert {each.stem: texts(each) for each in path.parent.iterdir()} == {
        "Saga": [],
        "Saga (before)": ["One"],
    }


def test_a_restore_that_fails_leaves_a_killed_write_its_journal(tmp_path):
    files = {"Saga.ironsworn": "half written", "Saga.ironsworn-journal": "the way back"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(FileError):
        backups.restore(tmp_path / "Gone.ironsworn", tmp_path / "Saga.ironsworn", "before")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import Future
from contextlib import closing
from threading import Thread

import pytest

from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import faults, inspection
from ironsworn_desktop.storage.faults import ReplacedError
from ironsworn_desktop.storage.history import History
from ironsworn_desktop.storage.inspection import Mirror
from ironsworn_desktop.storage.versions import differences, version_at


def by_rename(new, path):
    new.replace(path)


def in_place(new, path):
    path.write_bytes(new.read_bytes())


WAYS = [pytest.param(by_rename, marks=pytest.mark.posix), in_place]


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        tables = ("records", "entries", "steps", "entry_words")
        return [db.execute(f"SELECT rowid, * FROM {table}").fetchall() for table in tables]


@pytest.fixture
def theirs(game, home):
    with Game(path := shutil.copy(game.file.path, home / "Theirs.ironsworn")) as other:
        other.perform(journal.write, "Rain")
    return path


@pytest.mark.parametrize("replace", WAYS)
def test_a_version_with_just_as_many_steps_is_noticed_and_both_are_kept(game, theirs, home, replace):
    game.file.mirror_in(Mirror(inspection.begin(game.file.path, home)))
    game.perform(journal.write, "Snow")
    assert game.file.mirrored() is not None
    path, ours, raw = game.file.path, dump(game.file.path), theirs.read_bytes()
    replace(theirs, path)
    with pytest.raises(ReplacedError):
        game.perform(journal.write, "Lost?")
    game.continue_in(home / "Ours.ironsworn")
    assert (path.read_bytes(), dump(game.file.path)) == (raw, ours)


def test_the_mirror_takes_each_step_once_whenever_its_copy_was_made(game, theirs, home):
    game.file.mirror_in(Mirror(late := Future()))
    game.perform(journal.write, "Before the copy")
    game.perform(sheet.set_text, "notes", "A")
    findings = inspection.begin(game.file.path, home).result()
    game.perform(sheet.set_text, "notes", "A bow")
    late.set_result(findings)
    game.perform(journal.rewrite, game.file.journal.entry_before(None), "After")
    game.undo()
    ours = dump(game.file.path)
    in_place(theirs, game.file.path)
    game.continue_in(home / "Ours.ironsworn")
    assert dump(game.file.path) == ours


def test_with_no_mirror_the_sheets_are_still_kept(game, theirs, home):
    game.perform(sheet.set_text, "name", "Kai")
    in_place(theirs, game.file.path)
    game.continue_in(home / "Ours.ironsworn")
    assert game.state.character.name == "Kai"


@pytest.mark.parametrize("replace", WAYS)
def test_a_true_copy_put_in_its_place_is_played_on(game, home, replace):
    game.file.copy_to(home / "Same.ironsworn")
    replace(home / "Same.ironsworn", game.file.path)
    game.perform(journal.write, "One")
    assert version_at(game.file.path).last_words == "One"


def test_two_versions_are_told_apart(game, theirs):
    game.perform(sheet.set_meter, "health", 2)
    assert differences(version_at(game.file.path), version_at(theirs)) == [
        ("Journal entries that the other lacks", "1", "1"),
        ("Last written", "", "Rain"),
        ("Unnamed Ironsworn: health", "2", "5"),
    ]


def test_play_goes_on_though_the_inspection_broke_down(game, home):
    game.file.mirror_in(Mirror(broken := Future()))
    broken.set_exception(MemoryError())
    game.perform(sheet.set_text, "notes", "A bow")
    game.continue_in(home / "Elsewhere.ironsworn")
    assert game.state.character.notes == "A bow"


def test_a_job_that_opens_the_campaign_leaves_a_step_its_lock(game, monkeypatch):
    take_the_lock = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    rival = [sys.executable, "-c", take_the_lock, game.file.path]
    job, said = Thread(target=faults.check_header, args=[game.file.path]), []

    def in_the_middle_of_the_step(*_):
        job.start()
        job.join(0.2)
        said.append(subprocess.run(rival, capture_output=True, check=False).stderr)
        return set()

    monkeypatch.setattr(History, "add", in_the_middle_of_the_step)
    game.perform(journal.write, "Snow")
    job.join()
    assert b"database is locked" in said[0]

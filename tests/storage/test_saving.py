import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import database

PLAYER = """
import itertools, pathlib, sys
from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.game import Game
game = Game(pathlib.Path(sys.argv[1]))
"""

# With so small a cache the write reaches the file long before its commit.
HALF_A_WRITE = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE records SET body = hex(zeroblob(200000))")
print("writing", flush=True)
sys.stdin.read()
"""


def start(script, path):
    command = [sys.executable, "-c", script, path]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def texts(game):
    return [entry.text for entry in game.file.journal]


def kill_in_mid_write(path):
    before = path.read_bytes()
    with start(HALF_A_WRITE, path) as writer:
        writer.stdout.readline()
        writer.kill()
    assert path.read_bytes() != before


@pytest.mark.parametrize("read_only", [False, True])
def test_a_write_killed_halfway_is_taken_back(game, read_only):
    game.close()
    kill_in_mid_write(game.file.path)
    with Game(game.file.path, read_only=read_only) as again:
        assert list(again.state) == list(game.state)


def test_a_new_campaign_takes_nothing_from_a_crashed_one_of_the_same_name(game):
    game.close()
    kill_in_mid_write(game.file.path)
    game.file.path.unlink()
    with Game.new(game.file.path, "Fresh") as fresh:
        assert fresh.state.campaign.name == "Fresh"


@pytest.mark.posix
def test_a_write_that_the_disk_refuses_changes_nothing_and_play_goes_on(game):
    game.close()
    script = """
import resource, sys
from ironsworn_desktop.errors import FileError
before = game.file.path.read_bytes()
sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before)))
try:
    game.perform(sheet.set_text, "notes", "x" * 100_000)
except FileError as error:
    print(error.cause)
print(game.file.path.read_bytes() == before, len(game.state.character.notes), game.undo_label)
game.perform(journal.write, "Still here")
"""
    with start(PLAYER + script, game.file.path) as player:
        cause, after = player.stdout.read().splitlines()
    assert cause.startswith("the disk ")
    assert after == "True 0 None"
    with Game(game.file.path) as again:
        assert texts(again) == ["Still here"]


def test_half_a_character_is_not_blamed_on_the_file(game):
    with pytest.raises(FileError, match="broken character"):
        game.perform(sheet.set_text, "notes", "\ud83d")
    assert (game.state.character.notes, game.undo_label) == ("", None)


@pytest.mark.posix
def test_a_campaign_deleted_during_play_says_so(game):
    game.file.path.unlink()
    with pytest.raises(FileError, match="moved or replaced"):
        game.perform(journal.write, "Lost?")


def test_a_second_window_cannot_write_over_the_first(game):
    with Game(game.file.path) as second:
        game.perform(sheet.set_text, "name", "Kai")
        for attempt in (second.undo, lambda: second.perform(sheet.set_text, "notes", "Stale")):
            with pytest.raises(FileError, match="another window"):
                attempt()
    game.perform(sheet.set_text, "gear", "Rope")
    with Game(game.file.path) as again:
        assert again.state.character == game.state.character
        assert (again.state.character.name, again.state.character.notes) == ("Kai", "")


def test_a_reader_sees_one_moment_and_never_holds_up_play(game):
    game.perform(journal.write, "One")
    with Game(game.file.path, read_only=True) as reader:
        game.perform(journal.write, "Two")
        assert (texts(reader), texts(game)) == (["One"], ["One", "Two"])


def test_a_file_held_by_another_program_is_given_up_on(game, monkeypatch, home):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 0.01)
    with Game(game.file.path) as second, closing(sqlite3.connect(game.file.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for attempt in (
            lambda: second.perform(sheet.set_text, "name", "Kai"),
            lambda: second.file.copy_to(home / "Copy.ironsworn"),
            lambda: Game(game.file.path, read_only=True),
        ):
            with pytest.raises(FileError, match="another program") as caught:
                attempt()
            assert caught.value.path == game.file.path


@pytest.mark.posix
@pytest.mark.parametrize("name", ["a#b", "a?mode=ro", "100%25 %", "Ása’s 灰", "file:x", ":memory:", "-a b"])
def test_any_file_name_will_do(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    path = (tmp_path / name).relative_to(tmp_path)
    with Game.new(path, "Saga") as game:
        game.perform(journal.write, "One")
    with Game(path, read_only=True) as again:
        assert texts(again) == ["One"]
    assert [each.name for each in tmp_path.iterdir()] == [name]


def test_a_copy_keeps_its_undo_history_and_replaces_only_when_told(game, tmp_path):
    copy = tmp_path / "Copy.ironsworn"
    game.file.copy_to(copy)
    game.perform(journal.write, "One")
    with pytest.raises(FileError, match="already there"):
        game.file.copy_to(copy)
    with pytest.raises(FileError, match="campaign itself"):
        game.file.copy_to(game.file.path, overwrite=True)
    game.file.copy_to(copy, overwrite=True)
    with Game(copy) as again:
        assert (texts(again), again.undo_label) == (["One"], "Write in the journal")

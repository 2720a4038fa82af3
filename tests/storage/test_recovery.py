"""What a crash, or another program, leaves beside a campaign."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from ironsworn_desktop.cli import main
from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import backups, inspection
from ironsworn_desktop.storage.faults import DamagedError, rollback_journal, side_files
from ironsworn_desktop.storage.versions import version_at
from tests.storage.test_bad_files import PAGE, contents, tamper
from tests.storage.test_saving import kill_in_mid_write, texts


@pytest.fixture
def path(game):
    game.perform(journal.write, "Snow")
    game.close()
    return game.file.path


def another_copy(path, home):
    with Game(other := shutil.copy(path, home / "Other.ironsworn")) as game:
        game.perform(sheet.set_text, "notes", "Rain " * 5000)
    return other


def own_crash(path, _home):
    kill_in_mid_write(path)


def another_copys_journal(path, home):
    kill_in_mid_write(other := another_copy(path, home))
    shutil.copy(rollback_journal(other), rollback_journal(path))


def another_copys_log(path, home):
    with closing(sqlite3.connect(other := another_copy(path, home))) as db:
        db.executescript("PRAGMA journal_mode = WAL; UPDATE records SET body = body || ' '")
        shutil.copy(side_files(other)[1], side_files(path)[1])


def wal_mode(path, _home):
    tamper(path, "PRAGMA journal_mode = WAL")


@pytest.mark.parametrize("mishap", [own_crash, another_copys_journal, another_copys_log, wal_mode])
def test_reading_a_campaign_changes_no_file_and_makes_none(path, home, mishap):
    mishap(path, home)
    before = contents(path.parent)
    assert main(["check", str(path)]) == 0
    assert main(["export", str(path), str(home / "out.json")]) == 0
    assert "Snow" in (home / "out.json").read_text(encoding="utf-8")
    assert (version_at(path).last_words, backups.is_sound(path)) == ("Snow", True)
    assert contents(path.parent) == before


@pytest.mark.parametrize("mishap", [own_crash, another_copys_journal, another_copys_log])
def test_play_opens_what_is_sound_and_keeps_both_originals(path, home, mishap):
    mishap(path, home)
    originals = contents(path.parent)
    with Game(path) as game:
        game.file.verify()
        assert (texts(game), game.state.character.notes) == (["Snow"], "")
        assert game.file.kept_by_recovery == path.with_stem("Saga (before recovery)")
    kept = contents(path.parent)
    del kept[path.name]
    assert kept == {name.replace("Saga", "Saga (before recovery)"): raw for name, raw in originals.items()}


def test_a_journal_that_would_take_back_a_finished_step_is_not_applied(path, home):
    with closing(sqlite3.connect(other := shutil.copy(path, home / "Other.ironsworn"))) as db:
        db.executescript("PRAGMA journal_mode = PERSIST; PRAGMA synchronous = OFF")
        with Game(path) as game:
            game.perform(journal.write, "Thaw")
        saved = []
        with closing(sqlite3.connect(path)) as later:
            pages = path.stat().st_size // PAGE
            later.backup(db, pages=pages - 1, progress=lambda *_: saved.append(contents(home)))
    rollback_journal(path).write_bytes(saved[0][rollback_journal(other).name])
    with Game(path) as game:
        assert (texts(game), game.file.kept_by_recovery is not None) == (["Snow", "Thaw"], True)


@pytest.mark.parametrize("first", [texts, lambda game: game.perform(sheet.set_text, "gear", "Rope")])
def test_another_copys_journal_that_arrives_during_play_does_no_harm(path, home, first):
    with Game(path) as game:
        another_copys_journal(path, home)
        assert inspection.begin(path, home).result().copy is None
        first(game)
        game.perform(journal.write, "Thaw")
        game.file.verify()
        assert (texts(game), game.file.kept_by_recovery is not None) == (["Snow", "Thaw"], True)


def test_a_campaign_that_is_unsound_either_way_is_left_alone(path, home):
    tamper(path, "UPDATE entries SET body = replace(body, 'Snow', 'Slow')")
    own_crash(path, home)
    before = contents(path.parent)
    with pytest.raises(DamagedError):
        Game(path)
    assert contents(path.parent) == before


def settings(game):
    return [game.file.pragma(name) for name in ("journal_mode", "synchronous", "fullfsync")]


@pytest.mark.parametrize("when", ["never", "before opening", "during play"])
def test_each_step_is_flushed_to_the_one_file_whatever_mode_another_program_set(path, home, when):
    if when == "before opening":
        wal_mode(path, home)
    with Game(path) as game:
        assert settings(game) == ["delete", 3, 1]
        if when == "during play":
            wal_mode(path, home)
        game.perform(journal.write, "Thaw")
        assert (settings(game), list(path.parent.iterdir())) == (["delete", 3, 1], [path])
        with Game(shutil.copy(path, home / "Copy.ironsworn")) as copy:
            assert texts(copy) == ["Snow", "Thaw"]


def test_steps_that_are_only_in_the_campaigns_own_log_are_kept(path, home):
    with Game(later := shutil.copy(path, home / "Later.ironsworn")) as game:
        game.perform(journal.write, "Thaw")
    with closing(sqlite3.connect(other := shutil.copy(path, home / "Other.ironsworn"))) as db:
        db.execute("PRAGMA journal_mode = WAL")
        with closing(sqlite3.connect(later)) as source:
            source.backup(db)
        for old, new in ((other, path), (side_files(other)[1], side_files(path)[1])):
            shutil.copy(old, new)
    assert b"Thaw" not in path.read_bytes()
    for read_only in (True, False):
        with Game(path, read_only=read_only) as game:
            assert texts(game) == ["Snow", "Thaw"]
    assert list(path.parent.iterdir()) == [path]

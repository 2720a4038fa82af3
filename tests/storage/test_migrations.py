"""From format 1 to today's: whole, or not at all."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import pytest

from ironsworn_desktop.campaign.picture import is_whole
from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.cli import main
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import atomic, backups, database, format_1, migrations, schema
from ironsworn_desktop.storage.faults import DamagedError, UnwritableError, rollback_journal
from ironsworn_desktop.storage.preview import read_preview
from ironsworn_desktop.storage.versions import version_at
from tests.disks import files_limited_to
from tests.fixtures.make_format_1 import CAMPAIGN
from tests.storage.test_bad_files import contents, tamper

KILLED_HALFWAY = """
import os, pathlib, signal, sys
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import database
def copy_over(new, db, path):
    db.execute("PRAGMA cache_size = 1")  # So the write reaches the file long before its commit.
    new.backup(db, pages=15, progress=lambda *_: os.kill(os.getpid(), signal.SIGKILL))
database.copy_over = copy_over
Game(pathlib.Path(sys.argv[1]))
"""


@pytest.fixture
def old(tmp_path):
    return shutil.copyfile(CAMPAIGN, tmp_path / "Saga.ironsworn")


def format_of(path):
    return int.from_bytes(path.read_bytes()[60:64])


def stored_steps(path):
    with closing(sqlite3.connect(path)) as db:
        rows = db.execute("SELECT label, changes FROM steps ORDER BY number").fetchall()
    return [
        (
            label,
            [
                [body and format_1.load(kind, key, body)[0] for body in pair]
                for kind, key, *pair in json.loads(text)
            ],
        )
        for label, text in rows
    ]


def test_every_older_format_has_its_reader():
    assert sorted(migrations.READERS) == list(range(1, schema.FORMAT))


def test_an_old_campaign_is_copied_aside_once_and_brought_up_to_date(old):
    for _ in range(2):
        with Game(old) as game:
            game.file.verify()
    (kept,) = set(old.parent.iterdir()) - {old}
    assert (kept.stem, format_of(kept), format_of(old)) == ("Saga (format 1)", 1, schema.FORMAT)
    assert stored_steps(kept) == stored_steps(CAMPAIGN)
    assert old.stat().st_size < CAMPAIGN.stat().st_size


def test_an_old_portrait_is_previewed_and_comes_back_with_redo(old):
    with Game(old) as game:
        while game.state.all(Portrait):
            (portrait,) = game.state.all(Portrait).values()
            game.undo()
        game.redo()
        assert is_whole(game.state.blob(portrait.picture))
    assert is_whole(read_preview(CAMPAIGN).state.blob(portrait.picture))


def test_each_old_step_is_undone_and_redone_as_it_was_stored(old):
    def told(step):
        return step.label, [[change.before, change.after] for change in step.changes]

    with Game(old) as game:
        game.redo()
        undone = [told(step.reversed()) for step in iter(game.undo, None)]
        redone = [told(step) for step in iter(game.redo, None)]
    assert undone[::-1] == redone == stored_steps(CAMPAIGN)


def test_an_old_history_is_undone_though_its_records_lack_a_field_of_today(old):
    with closing(sqlite3.connect(old)) as db, db:
        db.create_function("checksum_of", 3, schema.checksum)
        db.execute("""UPDATE records SET body = replace(body, '"deadly_weapon":true,', '')""")
        db.execute("UPDATE records SET checksum = checksum_of(kind, id, body)")
        db.execute(r"""UPDATE steps SET changes = replace(changes, '\"deadly_weapon\":true,', '')""")
        assert not db.execute("SELECT 1 FROM steps WHERE changes LIKE '%deadly_weapon%'").fetchall()
    with Game(old) as game:
        game.perform(sheet.set_text, "gear", "A knife")
        assert len(list(iter(game.undo, None))) == len(stored_steps(CAMPAIGN))
        assert (game.state.character.name, game.state.character.deadly_weapon) == ("", True)


@pytest.mark.parametrize(
    "sql",
    [
        """UPDATE entries SET body = replace(body, '"text"', '"texu"') WHERE is_prose""",
        "DELETE FROM steps; UPDATE entries SET body = replace(body, 'waits', 'wails')",
        "DELETE FROM steps; UPDATE entries SET body = replace(body, 'Face Danger', 'Face Manger')",
        """DELETE FROM steps; UPDATE entries SET body = replace(body, '"action":6', '"action":5')""",
        "DELETE FROM steps; DELETE FROM entries WHERE is_prose",
        "UPDATE entries SET body = replace(body, '*landing*.', '*landing*!')",
        "UPDATE entries SET chapter = 'The thew' WHERE chapter IS NOT NULL",
        "UPDATE entries SET is_prose = 0",
        "UPDATE records SET body = replace(body, 'Rope', 'Robe')",
        "DELETE FROM records WHERE kind = 'clock'",
        "UPDATE steps SET changes = replace(changes, 'Rope', 'Robe') WHERE label = 'Set iron'",
        "UPDATE steps SET undone = 1 WHERE number = 20",
        "UPDATE steps SET undone = 0",
        "DELETE FROM steps WHERE label = 'Set iron'",
        "UPDATE mark SET identity = 'x'",
    ],
)
def test_damage_in_an_old_campaign_is_not_given_a_checksum(old, sql):
    tamper(old, sql)
    before = contents(old.parent)
    with pytest.raises(DamagedError):
        Game(old)
    assert (backups.is_sound(old), contents(old.parent)) == (False, before)


def test_an_old_backup_is_restored_in_todays_format(old, home):
    backup = backups.Backup(datetime.now().astimezone(), shutil.copyfile(CAMPAIGN, home / old.name))
    backups.restore(backups.take_out(backup, old), old, "damaged")
    assert (format_of(old), format_of(backup.path)) == (schema.FORMAT, 1)
    with Game(old) as game:
        assert (game.state.campaign.name, game.redo_label) == ("The Reed Ferry", "Set spirit")


def test_an_emoji_that_the_old_index_did_not_know_is_no_damage(old):
    tamper(old, "DELETE FROM steps; UPDATE entries SET body = replace(body, 'waits', 'waits 🪶')")
    with Game(old) as game:
        assert any("waits 🪶" in entry.text for entry in game.file.journal)


@pytest.mark.posix
def test_a_migration_that_is_killed_is_taken_back_and_done_again(old):
    killed = subprocess.run([sys.executable, "-c", KILLED_HALFWAY, old], check=False)
    assert (killed.returncode, rollback_journal(old).exists()) == (-signal.SIGKILL, True)
    assert old.read_bytes() != CAMPAIGN.read_bytes()
    assert old.with_stem("Saga (format 1)").exists()
    with Game(old) as game, Game(CAMPAIGN, read_only=True) as whole:
        game.file.verify()
        assert (list(game.state), game.redo_label) == (list(whole.state), "Set spirit")


@pytest.mark.parametrize("mode", [0o444, 0o644])
def test_an_old_campaign_is_read_and_exported_untouched(old, home, mode):
    old.chmod(mode)
    assert main(["export", str(old), str(home / "out.json")]) == 0
    assert json.loads((home / "out.json").read_bytes())["name"] == "The Reed Ferry"
    assert (version_at(old).last_words[:8], backups.is_sound(old)) == ("The thaw", True)
    assert contents(old.parent) == {old.name: CAMPAIGN.read_bytes()}


def test_no_copy_has_its_name_before_it_is_whole(old, home, monkeypatch):
    """A kill at that moment would leave an empty file, in the guise of a backup."""
    replace, found = atomic._replace, {}

    def looking(path, scratch):
        found[path] = path.exists()
        replace(path, scratch)

    monkeypatch.setattr(atomic, "_replace", looking)
    with Game(old), database.reading(old) as db:
        backups.add(home, old, db, datetime.now().astimezone())
    assert [was_there for path, was_there in found.items() if path.suffix == old.suffix] == [False, False]


def test_a_long_migration_that_fills_the_disk_half_way_is_taken_back_at_once(old):
    """It outgrows SQLite's cache, and so reaches the file before the commit."""
    with closing(database.temporary()) as new, closing(database.connect(old, "rw")) as db:
        new.execute("CREATE TABLE long AS SELECT zeroblob(4000000)")
        with files_limited_to(1_000_000), pytest.raises(sqlite3.OperationalError):
            database.copy_over(new, db, old)
    assert contents(old.parent) == {old.name: CAMPAIGN.read_bytes()}


def test_a_migration_that_finds_the_disk_full_leaves_no_copy(old, monkeypatch):
    def fill_the_disk(_new, _db, path):
        raise UnwritableError(path, "the disk is full.")

    monkeypatch.setattr(database, "copy_over", fill_the_disk)
    with pytest.raises(UnwritableError):
        Game(old)
    assert contents(old.parent) == {old.name: CAMPAIGN.read_bytes()}

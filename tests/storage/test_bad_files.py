import sqlite3
from contextlib import closing

import pytest

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import campaign_file, inspection
from ironsworn_desktop.storage.faults import ReadOnlyError
from ironsworn_desktop.storage.schema import FORMAT

PAGE = 4096


@pytest.fixture
def path(game):
    for text in ("One", "Two", "Three"):
        game.perform(journal.write, text)
    game.close()
    return game.file.path


def contents(folder):
    return {each.name: each.is_file() and each.read_bytes() for each in folder.iterdir()}


def tamper(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def assert_refused(path, cause):
    before = contents(path.parent)
    for read_only in (False, True):
        with pytest.raises(FileError, match=cause) as caught:
            Game(path, read_only=read_only)
        assert caught.value.path == path
    assert contents(path.parent) == before


@pytest.mark.parametrize("raw", [b"Dear diary", b'{"format": 1}' * 50, bytes(8192)], ids=len)
def test_another_kind_of_file_is_no_campaign(path, raw):
    path.write_bytes(raw)
    assert_refused(path, "not an Ironsworn Desktop campaign")


def test_another_programs_database_is_no_campaign(tmp_path):
    tamper(tmp_path / "other.db", "PRAGMA journal_mode = WAL; CREATE TABLE records (a)")
    assert_refused(tmp_path / "other.db", "not an Ironsworn Desktop campaign")


def test_an_empty_file(path):
    path.write_bytes(b"")
    assert_refused(path, "is empty")


def test_a_folder_and_a_missing_file(tmp_path):
    (tmp_path / "folder").mkdir()
    assert_refused(tmp_path / "folder", "is a folder")
    assert_refused(tmp_path / "gone", "no such file")


@pytest.mark.parametrize("length", [1, 16, 99, 100, PAGE, 3 * PAGE + 7, -PAGE, -1])
def test_a_file_cut_short(path, length):
    path.write_bytes(path.read_bytes()[:length])
    assert_refused(path, "cut short")


def test_any_page_lost_inside_is_found_and_never_backed_up(path, home):
    whole = path.read_bytes()
    for start in (100, *range(PAGE, len(whole), PAGE)):
        path.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        before = contents(path.parent)
        with pytest.raises(FileError, match="is damaged"):
            Game(path, read_only=True)
        assert "is damaged" in str(inspection.begin(path, home / "backups").result().fault)
        assert (contents(path.parent), list(home.iterdir())) == (before, [])


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE records SET body = '{'",
        "UPDATE records SET body = CAST(x'ff' AS TEXT)",
        "UPDATE records SET id = 'other' WHERE kind = 'character'",
        "UPDATE records SET kind = 'dragon' WHERE kind = 'play'",
        "DELETE FROM records WHERE kind = 'character'",
        "DROP TABLE records",
        "DROP TABLE steps",
        "DROP TABLE entries",
    ],
)
def test_damaged_records(path, sql):
    tamper(path, sql)
    assert_refused(path, "is damaged")


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE entries SET body = 'x' WHERE position = '000000002'",
        "UPDATE entries SET body = replace(body, '000000003', '000000001')",
        "UPDATE steps SET changes = '[1]'",
    ],
)
def test_a_full_check_finds_damage_in_the_journal_and_the_history(path, sql):
    tamper(path, sql)
    with Game(path, read_only=True) as game, pytest.raises(FileError, match="is damaged"):
        game.file.verify()


def test_a_campaign_from_a_newer_version(path):
    tamper(path, f"PRAGMA user_version = {FORMAT + 1}")
    assert_refused(path, "newer version")


def test_a_record_changed_by_one_digit_is_noticed(path):
    tamper(path, "UPDATE records SET body = replace(body, '\"health\":5', '\"health\":4')")
    assert_refused(path, "damaged")


def test_a_campaign_for_another_game(tmp_path):
    path = tmp_path / "Stars.ironsworn"
    campaign_file.create(path, [Campaign(name="Stars", ruleset="elegy"), Character(name="Kira")])
    assert_refused(path, "ruleset “elegy”")


@pytest.mark.parametrize("locked", ["Saga.ironsworn", pytest.param(".", marks=pytest.mark.posix)])
def test_a_read_only_campaign_can_be_read_and_copied_but_not_played(path, locked, home):
    (path.parent / locked).chmod(0o555)
    before = contents(path.parent)
    with pytest.raises(ReadOnlyError, match="read-only"):
        Game(path)
    with Game(path, read_only=True) as game:
        with pytest.raises(ReadOnlyError):
            game.perform(sheet.set_meter, "health", 1)
        game.file.copy_to(home / "Copy.ironsworn")
    assert contents(path.parent) == before
    with Game(home / "Copy.ironsworn") as copy:
        assert [entry.text for entry in copy.file.journal] == ["One", "Two", "Three"]

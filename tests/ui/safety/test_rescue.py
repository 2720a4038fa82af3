"""The window's way out when a campaign is deleted, locked, left by a crash, or damaged with no backup."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtTest import QTest

from ironsworn_desktop.storage import database
from ironsworn_desktop.ui.controller import TYPING_PAUSE_MS
from ironsworn_desktop.ui.safety.versions import BackupsDialog
from ironsworn_desktop.ui.settings import campaigns_folder
from tests.stage import finish_backups
from tests.storage.test_bad_files import tamper
from tests.storage.test_recovery import another_copys_journal
from tests.ui.driving import Player
from tests.ui.safety.test_safety import backups_of, on_disk


@pytest.fixture
def player(player, qtbot, sample_path):
    """Once the first backup is made."""
    qtbot.waitUntil(lambda: bool(backups_of(sample_path)))
    finish_backups()
    return player


@pytest.mark.parametrize("with_its_folder", [False, True])
def test_a_deleted_campaigns_backups_are_offered(player, launch, sample_path, with_its_folder):
    player.click("Wounded")
    player.window.close()
    finish_backups()
    shutil.rmtree(sample_path.parent) if with_its_folder else sample_path.unlink()
    player = Player(launch())
    player.click("Restore a backup…")
    dialog = player.window.findChild(BackupsDialog)
    assert player.sees("Greyfen.ironsworn has gone", within=dialog)
    player.click("Restore", within=dialog)
    assert player.window.notice.text == "Restored Greyfen.ironsworn."
    restored = campaigns_folder() / sample_path.name if with_its_folder else sample_path
    assert "wounded" in on_disk(restored).debilities


def test_the_file_menu_offers_a_deleted_campaigns_backups_once_the_notice_has_gone(
    player, launch, sample_path
):
    player.window.close()
    sample_path.unlink()
    player = Player(launch())
    player.click("Dismiss message")
    player.menu("File", "Restore a backup…")
    player.press("Return")
    assert player.state.character.name == on_disk(sample_path).name == "Ysolde of Greyfen"


@pytest.mark.parametrize("field", ["Description", "Write in the journal"])
def test_typing_goes_on_while_another_program_locks_the_file(player, qtbot, sample_path, monkeypatch, field):
    monkeypatch.setattr(database, "BUSY_TIMEOUT", 600)  # A key that waited for the lock would hang the test.
    window, failures = player.window, []
    window.controller.failed.connect(failures.append)
    player.click(field, at=(0.5, 0.9))
    with closing(sqlite3.connect(sample_path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        player.type("Warden")
        qtbot.waitUntil(lambda: "another program is using this file" in window.notice.text)
        player.type(" of the fen")
        QTest.qWait(2 * TYPING_PAUSE_MS + 100)
        assert (len(failures), window.controller.is_saved) == (1, False)
        assert len(window.controller.game.file.journal.page_before(None, 9)) == 3
    qtbot.waitUntil(lambda: window.controller.is_saved)
    last_entry = window.controller.game.file.journal.entry_before(None)
    assert "Warden of the fen" in (on_disk(sample_path).description, last_entry.text)
    assert window.notice.text == ""


def test_another_copys_crash_journal_is_set_aside_and_told_of(launch, qtbot, sample_path, home):
    another_copys_journal(sample_path, home)
    player = Player(launch(sample_path))
    qtbot.waitUntil(lambda: "Greyfen (before recovery).ironsworn" in player.window.notice.text)
    player.click("Wounded")
    assert "wounded" in on_disk(sample_path).debilities


def test_one_changed_letter_in_the_journal_brings_the_sound_backup(player, launch, qtbot, sample_path):
    player.window.close()
    tamper(sample_path, """UPDATE entries SET body = replace(body, '"text"', '"texu"')""")
    player = Player(launch(sample_path))
    qtbot.waitUntil(lambda: player.sees("Restore the backup"))
    player.click("Restore the backup")
    assert len(list(player.window.controller.game.file.journal)) == 3


def test_with_no_sound_backup_what_can_be_read_is_saved(launch, qtbot, sample_path):
    tamper(sample_path, "UPDATE entries SET body = '{' WHERE position = '000000002'")
    damaged, player = sample_path.read_bytes(), Player(launch(sample_path))
    qtbot.waitUntil(lambda: player.window.controller.game.file.damage is not None)
    player.click("Save what can be read")
    assert "with 2 journal entries" in player.window.notice.text
    player.click("Wounded")
    assert "wounded" in on_disk(sample_path.with_stem("Greyfen (salvaged)")).debilities
    assert sample_path.read_bytes() == damaged

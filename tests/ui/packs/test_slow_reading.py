import gc
import shutil
from concurrent.futures import CancelledError
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.content import packs
from ironsworn_desktop.engine.oracles.actions import roll_table
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import faults, migrations
from ironsworn_desktop.storage.campaign_file import CampaignFile
from ironsworn_desktop.ui.packs import adding
from tests.exchange.homebrew.brewing import OMENS, SECURE, fenlore, replacing_secure, written
from tests.fixtures import GREYFEN
from tests.ui.packs.test_packs import drop


def threads_of(monkeypatch, module, name):
    """The threads on which a function is called from now on."""
    threads, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: threads.append(current_thread()) or function(*given))
    return threads


@pytest.fixture
def old_campaign(tmp_path):
    return shutil.copy(GREYFEN.with_name("format-1.ironsworn"), tmp_path / "Old.ironsworn")


def test_a_large_pack_is_never_unpacked_on_the_windows_thread(player, tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "_LARGE", 0)
    threads = threads_of(monkeypatch, packs, "unpacked")
    drop(player.page, written(tmp_path, fenlore() | {"title": "Vast"}))
    player.roll_next(1)
    assert player.window.controller.perform(roll_table, OMENS)
    assert threads
    assert main_thread() not in threads


def test_no_garbage_is_collected_during_work_on_a_large_pack(player, tmp_path, monkeypatch):
    def noting(function):
        return lambda *given: seen.append(gc.isenabled()) or function(*given)

    seen = []
    monkeypatch.setattr(packs, "_LARGE", 0)
    monkeypatch.setattr(adding, "read_pack", noting(adding.read_pack))
    monkeypatch.setattr(packs, "unpacked", noting(packs.unpacked))
    drop(player.page, written(tmp_path, fenlore() | {"title": "Vaster"}))
    assert seen == [False, False]
    assert gc.isenabled()


def test_no_change_of_rules_beside_a_large_pack_is_written_on_the_windows_thread(
    player, tmp_path, monkeypatch
):
    monkeypatch.setattr(packs, "_LARGE", 0)
    window, threads = player.window, threads_of(monkeypatch, CampaignFile, "_apply")

    def is_replaced():
        return SECURE in window.controller.game.ruleset.library.replaced

    drop(player.page, written(tmp_path, replacing_secure()))
    player.click("Replace")
    assert is_replaced()
    window.dialogs.show_packs()
    player.click("Use the versions of Fenlore*")
    assert not is_replaced()
    player.click("Undo", within=QApplication.activeModalWidget())
    player.click("Remove Fenlore")
    player.click("Close", within=QApplication.activeModalWidget())
    assert not player.state.packs
    window.controller.undo()
    player.menu("Play", "Rules", "Ironsworn: Delve")
    window.controller.undo()
    window.controller.redo()
    assert len(threads) == 8
    assert main_thread() not in threads

    player.roll_next(1)
    assert window.controller.perform(roll_table, "oracle_rollable:classic/action_and_theme/action")
    window.controller.undo()
    assert threads[8:] == [main_thread()] * 2
    assert is_replaced()
    with Game(window.current.path, read_only=True) as saved:
        saved.file.verify()
        assert list(saved.state) == list(player.state)


def test_nothing_interrupts_a_large_packs_step_and_its_failure_is_named(player, tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "_LARGE", 0)
    window, has_tried, outcomes = player.window, Event(), []

    def interrupt():
        if not window.controller.game.file.is_lent:
            return
        timer.stop()
        job = QApplication.activeModalWidget()
        QTest.keyClick(job, Qt.Key.Key_Escape)
        outcomes.extend([job.close(), window.current.close(), not job.isVisible()])
        has_tried.set()

    def write(file, *_):
        has_tried.wait(30)
        raise faults.UnwritableError(file.path, "the disk is full.")

    timer = QTimer(interval=5, timeout=interrupt)
    timer.start()
    with monkeypatch.context() as patches:
        patches.setattr(CampaignFile, "_apply", write)
        drop(player.page, written(tmp_path, fenlore()))
    assert outcomes == [False, False, False]
    assert "the disk is full" in window.notice.text
    assert not player.state.packs
    drop(player.page, written(tmp_path, fenlore()))
    assert window.notice.text.startswith("Added Fenlore")


def test_a_long_migration_is_not_made_on_the_windows_thread(window, old_campaign, monkeypatch):
    monkeypatch.setattr(faults, "_SLOW_TO_UPGRADE", 0)
    threads = threads_of(monkeypatch, migrations, "upgrade_file")
    window.current.open(old_campaign)
    assert window.current.path == old_campaign
    assert len(threads) == 1
    assert threads != [main_thread()]


def test_a_cancelled_migration_leaves_the_file_as_it_was(old_campaign):
    def cancel_half_way(done, total):
        if done > total / 2:
            raise CancelledError

    before = old_campaign.read_bytes()
    with pytest.raises(CancelledError):
        CampaignFile(old_campaign, progress=cancel_half_way)
    assert old_campaign.read_bytes() == before

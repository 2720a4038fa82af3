import shutil
from concurrent.futures import CancelledError
from threading import current_thread, main_thread

import pytest

from ironsworn_desktop.content import packs
from ironsworn_desktop.engine.oracles.actions import roll_table
from ironsworn_desktop.storage import faults, migrations
from ironsworn_desktop.storage.campaign_file import CampaignFile
from tests.exchange.homebrew.brewing import OMENS, fenlore, written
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

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from PySide6.QtCore import QTimer

from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import backups, inspection
from ironsworn_desktop.ui.files.locks import CampaignLocks, locks_folder
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.safety import watch
from ironsworn_desktop.ui.safety.versions import BackupsDialog, ConflictDialog
from ironsworn_desktop.ui.widgets.item_list import LineList
from tests.disks import files_limited_to
from tests.stage import finish_backups
from tests.ui.driving import Player

APP = [sys.executable, "-m", "ironsworn_desktop"]


def on_disk(path):
    with Game(path, read_only=True) as game:
        return game.state.character


def backups_of(path):
    return backups.of(watch.backups_folder(), path)


@pytest.fixture
def player(player, qtbot, sample_path):
    """Once the first backup is made."""
    qtbot.waitUntil(lambda: bool(backups_of(sample_path)))
    return player


def no_room(_path, room=1024):
    return files_limited_to(room)


@contextmanager
def read_only(path):
    """Windows writes in a folder that is marked read-only, so there the file is marked."""
    marked = path if sys.platform == "win32" else path.parent
    marked.chmod(0o555)
    yield
    marked.chmod(0o755)


@pytest.mark.parametrize(("mishap", "cause"), [(no_room, "the disk"), (read_only, "read-only")])
def test_typing_that_cannot_be_saved_goes_on_elsewhere(player, window, sample_path, home, mishap, cause):
    player.click("Wounded")
    player.type("Warden", into="Description")
    with mishap(sample_path):
        player.type("!")
        player.click("Cursed")
        assert cause in window.notice.text
        assert player.sees("Not saved")

    player.will_save_as(home / "Spare")
    player.click("Save elsewhere…")
    assert window.notice.text == "Play goes on in Spare.ironsworn."
    player.click("Cursed")
    spare = on_disk(home / "Spare.ironsworn")
    assert (spare.description, set(spare.debilities)) == ("Warden!", {"shaken", "wounded", "cursed"})
    assert "cursed" not in on_disk(sample_path).debilities


def test_a_copy_that_lacks_the_last_typing_says_so(player, window, sample_path, home):
    with read_only(sample_path):
        player.type("Warden", into="Description")
        player.menu("File")
        player.will_save_as(home / "Spare")
        player.choose("Save a copy…")
        assert window.notice.text == "Saved Spare.ironsworn, but without your last typing."


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", disk]
    if subprocess.run(mount, check=False, capture_output=True).returncode:
        pytest.skip("mounting is not allowed here")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.linux
def test_a_full_disk_is_named_and_the_typing_is_saved_once_there_is_room(small_disk, launch, sample_path):
    player = Player(launch(path := shutil.copy(sample_path, small_disk / sample_path.name)))
    with pytest.raises(OSError, match="No space"):
        (small_disk / "ballast").write_bytes(bytes(300_000))
    player.type("Warden", into="Description")
    player.click("Wounded")
    assert player.window.notice.text == f"{path}: the disk is full."
    assert player.sees("Save elsewhere…")
    (small_disk / "ballast").unlink()
    player.click("Wounded")
    assert (on_disk(path).description, player.window.notice.text) == ("Warden", "")


@pytest.mark.posix
def test_a_vanished_folder_is_noticed_without_a_click(player, window, qtbot, sample_path):
    shutil.rmtree(sample_path.parent)
    qtbot.waitUntil(lambda: player.sees("Save it anew"))


@pytest.fixture
def theirs(player, sample_path, home):
    with Game(path := shutil.copy(sample_path, home / "Theirs.ironsworn")) as other:
        other.perform(sheet.set_meter, "health", 1)
        other.perform(journal.write, "Rain on the other side of the hills.")
    return path


def compare(player, qtbot):
    qtbot.waitUntil(lambda: "Both versions are kept" in player.window.notice.text)
    player.click("Compare and choose…")
    return player.window.findChild(ConflictDialog)


@pytest.mark.parametrize("replace", [shutil.move, shutil.copyfile])
@pytest.mark.parametrize(
    ("choice", "ours", "other"),
    [
        ("Play this window's", "Greyfen", "Greyfen (from elsewhere)"),
        ("Play the other", "Greyfen (this window)", "Greyfen"),
    ],
)
def test_a_replaced_file_leaves_both_versions_and_a_choice(
    player, qtbot, sample_path, theirs, replace, choice, ours, other
):
    player.click("Wounded")
    player.type("Warden", into="Description")
    replace(theirs, sample_path)
    dialog = compare(player, qtbot)
    assert player.sees("Rain on the other side", within=dialog)
    assert player.sees(": health", within=dialog)
    player.click(choice, within=dialog)
    player.click("Cursed")
    found = {path.stem: on_disk(path) for path in sample_path.parent.iterdir()}
    assert {name: (each.description, each.meters["health"]) for name, each in found.items()} == {
        ours: ("Warden", 4),
        other: ("", 1),
    }
    assert [name for name, each in found.items() if "cursed" in each.debilities] == ["Greyfen"]


def test_the_choice_of_versions_outlasts_other_messages(player, window, qtbot, sample_path, theirs):
    shutil.move(theirs, sample_path)
    qtbot.waitUntil(lambda: player.sees("Compare and choose…"))
    window.notice.hint("Text size: 100%")
    player.click("Dismiss message")
    player.menu("Play", "Rules", "Ironsworn: Delve")
    assert player.sees("Compare and choose…")
    player.click("Dismiss message")
    assert window.notice.text == ""


def test_a_file_half_written_by_a_sync_tool_costs_nothing(player, qtbot, sample_path, theirs):
    player.click("Wounded")
    sample_path.write_bytes(theirs.read_bytes()[:5000])
    dialog = compare(player, qtbot)
    assert not player.find("Play the other", within=dialog).isEnabled()
    player.click("Play this window's", within=dialog)
    assert "wounded" in on_disk(sample_path).debilities


def test_a_backup_is_restored_from_the_file_menu(player, window, qtbot, sample_path, monkeypatch):
    monkeypatch.setattr(watch, "BACKUP_PAUSE_MS", 1)
    player.click("Wounded")
    qtbot.waitUntil(lambda: len(backups_of(sample_path)) == 2)
    player.menu("File", "Restore a backup…")
    lines = window.findChild(BackupsDialog).findChild(LineList)
    assert all(words in lines.model().index(0).data() for words in ("Today", "Ysolde", "journal entries"))
    player.press("Down", "Return")
    assert "wounded" not in player.state.character.debilities
    assert "wounded" in on_disk(sample_path.with_stem("Greyfen (before restoring)")).debilities


def lose_a_page_of_the_index(path):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'entry_words_idx'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


@pytest.mark.parametrize("spoil", [lose_a_page_of_the_index, lambda path: path.write_bytes(b"")])
def test_a_damaged_file_is_kept_aside_for_the_newest_sound_backup(player, launch, qtbot, sample_path, spoil):
    for count, debility in enumerate(("Wounded", "Cursed"), 2):
        player.click(debility)
        player = Player(launch(sample_path))
        qtbot.waitUntil(lambda count=count: len(backups_of(sample_path)) == count)
    player.window.close()
    finish_backups()
    for path in (sample_path, backups_of(sample_path)[0].path):
        spoil(path)
    damaged = sample_path.read_bytes()
    player = Player(launch(sample_path))
    qtbot.waitUntil(lambda: player.sees("Restore the backup"))
    if player.window.campaign_view:
        player.click("Maimed")
    player.click("Restore the backup")
    assert set(player.state.character.debilities) == {"shaken", "wounded"}
    assert sample_path.with_stem("Greyfen (damaged)").read_bytes() == damaged


def test_the_oldest_backup_is_restored_though_closing_makes_a_newer(player, window, sample_path, monkeypatch):
    for count in range(backups.RECENT - 1):
        window.controller.perform(sheet.set_text, "notes", str(count))
        inspection.begin(sample_path, watch.backups_folder()).result().close()
    first = on_disk(backups_of(sample_path)[backups.RECENT - 1].path)
    player.click("Wounded")
    put_away = window.current.close
    monkeypatch.setattr(window.current, "close", lambda: (put_away(), finish_backups())[0])
    player.menu("File", "Restore a backup…")
    player.press("End", "Return")
    assert window.notice.text.startswith("Restored.")
    assert player.state.character == first


def test_a_change_of_rules_is_backed_up_on_closing(player, window, sample_path):
    player.menu("Play", "Rules", "Ironsworn: Delve")
    options = player.state.campaign.options
    window.close()
    finish_backups()
    with Game(backups_of(sample_path)[0].path, read_only=True) as newest:
        assert newest.state.campaign.options == options


@pytest.mark.posix
def test_a_file_that_cannot_take_its_new_name_stays_open(launch):
    player = Player(window := launch())
    player.click("New character")
    player.type("Bran")
    window.current.flush()
    with read_only(path := window.controller.game.file.path):
        player.press("Ctrl+N")
        assert "read-only" in window.notice.text
    player.click("Wounded")
    assert "wounded" in on_disk(path).debilities


def test_more_typing_that_cannot_be_saved_brings_another_warning(player, window, sample_path):
    with read_only(sample_path):
        player.type("Warden", into="Description")
        assert not window.close()
        player.type(" of the fen", into="Description")
        assert not window.close()
        assert window.close()


@pytest.mark.posix
@pytest.mark.parametrize("is_replaced", [False, True])
def test_the_last_steps_are_backed_up_though_the_file_has_gone(player, window, sample_path, is_replaced):
    player.click("Wounded")
    sample_path.unlink()
    if is_replaced:
        shutil.copy(backups_of(sample_path)[0].path, sample_path)
    assert window.close()
    finish_backups()
    assert "wounded" in on_disk(backups_of(sample_path)[0].path).debilities


def test_an_idle_window_has_no_timer_of_ours_running(player, window):
    assert [each for each in window.watch.findChildren(QTimer) if each.isActive()] == []


@pytest.mark.parametrize("link", [None, pytest.param(os.symlink, marks=pytest.mark.posix), os.link])
def test_a_second_launch_raises_the_first_window(player, window, qtbot, sample_path, home, link):
    if link:
        link(sample_path, home / "Link.ironsworn")
    window.showMinimized()
    subprocess.run([*APP, *[home / "Link.ironsworn"] * bool(link)], check=True, timeout=30)
    qtbot.waitUntil(lambda: not window.isMinimized())


def test_a_second_launch_lends_the_first_window_its_wayland_token(player, window, qtbot):
    name, seen = "XDG_ACTIVATION_TOKEN", []
    window.activateWindow = lambda: seen.append(os.environ.get(name))
    subprocess.run(APP, env=os.environ | {name: "from-the-desktop"}, check=True, timeout=30)
    qtbot.waitUntil(lambda: seen == ["from-the-desktop"])
    assert name not in os.environ


def test_a_window_that_was_killed_blocks_nothing_and_one_that_lives_lets_export_work(
    qtbot, launch, sample_path, home
):
    with subprocess.Popen([*APP, sample_path]) as first:
        try:
            qtbot.waitUntil(lambda: bool(backups_of(sample_path)), timeout=30_000)
            assert not CampaignLocks().take(sample_path)
            subprocess.run([*APP, "export", sample_path, home / "out.json"], check=True)
        finally:
            first.kill()
    assert list(locks_folder().glob("*.lock"))
    assert launch(sample_path).campaign_view


def test_settings_that_cannot_be_saved_are_named_once_and_hold_meanwhile(player, window, sample_path):
    with no_room(sample_path, 0):
        player.menu("View", "Hide the odds")
        assert "settings.ini: your settings could not be saved" in window.notice.text
        window.notice.dismiss()
        player.menu("View", "Hide the text on the move card")
    assert (window.notice.text, window.controller.preferences[Switch.HIDE_ODDS]) == ("", True)


def test_enter_on_cancel_restores_no_backup(player, window, sample_path):
    player.click("Wounded")
    player.menu("File", "Restore a backup…")
    player.tab_to(player.find("Cancel", within=window.findChild(BackupsDialog)))
    player.press("Return")
    assert (player.sees("Cancel"), "wounded" in on_disk(sample_path).debilities) == (False, True)

import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from ironsworn_desktop.game import Game
from ironsworn_desktop.ui.journal.recap import RecapCard
from ironsworn_desktop.ui.settings import campaigns_folder
from ironsworn_desktop.ui.shell.window import MainWindow
from tests.fixtures import GREYFEN
from tests.ui.driving import Player, wait_for_jobs


def on_disk(path):
    with Game(path, read_only=True) as game:
        return game.state


@pytest.fixture
def open_file(player, monkeypatch):
    def open_file(path):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        player.press("Ctrl+O")

    return open_file


def test_the_first_launch_reaches_a_sheet_in_one_click(launch):
    player = Player(launch())
    with pytest.raises(AssertionError, match="disabled"):
        player.menu("Character")
    player.click("New character")
    player.type("Bran")
    assert player.clicks == 1
    assert Player(launch()).find("Character name").text() == "Bran"


def test_the_sample_is_a_copy_to_play_in(launch):
    player = Player(launch())
    player.click("Sample campaign")
    wait_for_jobs(player.window)
    player.click("Wounded")
    assert "wounded" in on_disk(campaigns_folder() / "The Greyfen Oath.ironsworn").character.debilities


def test_the_sample_opens_on_its_story_and_offers_no_recap(launch):
    player = Player(launch())
    player.click("Sample campaign")
    wait_for_jobs(player.window)
    assert (player.sees("Bridge raider"), player.window.findChildren(RecapCard)) == (True, [])


def test_the_sample_opens_as_it_was_left_until_it_is_renamed(launch):
    def saved():
        return sorted(path.stem for path in campaigns_folder().glob("*.ironsworn"))

    player = Player(launch())
    player.click("Sample campaign")
    wait_for_jobs(player.window)
    player.click("Wounded")
    player.menu("File", "Open the sample campaign")
    assert (saved(), "wounded" in player.state.character.debilities) == (["The Greyfen Oath"], True)
    player.window.campaigns.rename("Mine")
    player.menu("File", "Open the sample campaign")
    wait_for_jobs(player.window)
    assert (saved(), "wounded" in player.state.character.debilities) == (["Mine", "The Greyfen Oath"], False)


def test_the_first_window_leaves_room_on_the_screen_for_its_title_bar(qtbot):
    qtbot.addWidget(window := MainWindow())
    assert window.height() <= window.screen().availableSize().height() - 32


def test_undo_and_redo_name_their_step_after_a_restart(player, launch):
    player.click("Wounded")
    player.click("Cursed")
    player.press("Ctrl+Z")
    player = Player(launch())
    player.menu("Edit", "Redo: Mark cursed")
    player.menu("Edit", "Undo: Mark cursed")
    player.menu("Edit", "Undo: Mark wounded")
    assert player.state.character.debilities == ("shaken",)


def test_renaming_moves_the_apps_own_file_and_play_goes_on(launch):
    player = Player(launch())
    player.press("Ctrl+N")
    player.menu("File", "Rename campaign")
    player.type("Ash/Iron\n")
    player.click("Close the guide")
    player.type("Snow fell.\n", into="Write in the journal")
    player.click("Wounded")
    assert [path.name for path in campaigns_folder().iterdir()] == ["Ash Iron.ironsworn"]
    assert Player(launch()).find("Wounded").isChecked()


def test_a_new_name_that_differs_only_in_case_needs_no_number(launch):
    player = Player(window := launch())
    player.press("Ctrl+N")
    for name in ("the saga", "The Saga"):
        player.menu("File", "Rename campaign")
        player.type(f"{name}\n")
        assert [path.stem for path in (window.current.path, *window.settings.recent)] == [name, name]
        assert list(campaigns_folder().iterdir()) == [window.current.path]


def test_a_recent_campaign_is_reopened(player, window):
    player.press("Ctrl+N")
    player.menu("File", "Open recent", "Greyfen*")
    assert window.windowTitle().startswith("The Greyfen Oath")


def test_opening_the_open_campaign_keeps_the_last_typing(player, window, open_file, sample_path):
    player.type("Warden", into="Description")
    open_file(sample_path)
    player.click("Wounded")
    assert (player.find("Description").text(), window.notice.text) == ("Warden", "")


@pytest.mark.parametrize(
    ("command", "name"), [("Save a copy…", "Spare.ironsworn"), ("Export campaign as JSON…", "Spare.json")]
)
def test_a_copy_holds_the_last_typing(qtbot, player, window, launch, tmp_path, command, name):
    player.type("Warden", into="Description")
    player.menu("File")
    player.will_save_as(tmp_path / "Spare")
    player.choose(command)
    assert window.notice.text == f"Saved {name}."
    copy = launch(tmp_path / name)
    qtbot.waitUntil(lambda: copy.campaign_view is not None)
    assert copy.controller.state.character.description == "Warden"


def test_a_name_typed_without_its_ending_replaces_no_campaign_unasked(player, sample_path, monkeypatch):
    (other := sample_path.with_stem("St. Olaf")).write_text("Months of play")
    answers, offered = [str(other.with_suffix("")), ""], []

    def choose(_parent, _title, suggested, kind):
        offered.append(suggested)
        return answers.pop(0), kind

    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    player.menu("File", "Save a copy…")
    assert (offered[1], other.read_text()) == (str(other), "Months of play")


def test_an_export_given_at_launch_opens_as_a_new_campaign(launch, qtbot):
    window = launch(GREYFEN)
    qtbot.waitUntil(lambda: window.campaign_view is not None)
    assert window.controller.game.file.path.parent == campaigns_folder()


def test_a_missing_last_campaign_is_named_on_the_welcome_page(window, launch, sample_path):
    window.close()
    sample_path.unlink()
    window = launch()
    assert window.notice.text == f"{sample_path}: there is no such file."
    Player(window).click("New character")
    assert (window.notice.text, sample_path.exists()) == ("", False)


def from_a_newer_version(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("A shopping list"), "not an Ironsworn Desktop campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "cut short"),
        (lambda path: path.chmod(0o444), "read-only"),
        (from_a_newer_version, "newer version"),
    ],
)
def test_a_bad_file_is_explained_and_left_alone(window, open_file, sample_path, spoil, cause):
    bad = shutil.copy(sample_path, sample_path.with_stem("Bad"))
    spoil(bad)
    before = bad.read_bytes()
    open_file(bad)
    assert window.notice.text.startswith(str(bad))
    assert cause in window.notice.text
    assert (bad.read_bytes(), window.controller.game.file.path) == (before, sample_path)


def test_a_read_only_campaign_can_be_played_as_a_copy(launch, sample_path):
    sample_path.chmod(0o444)
    player = Player(launch(sample_path))
    player.click("Open a copy")
    player.click("Wounded")
    assert "wounded" in on_disk(campaigns_folder() / sample_path.name).character.debilities


@pytest.mark.posix
def test_a_failed_write_keeps_typing_and_puts_controls_back(player, window, sample_path):
    shutil.rmtree(sample_path.parent)
    player.type("!", into="Name of Free the valley")
    player.type("Warden", into="Description")
    for control in ("Wounded", "Health", "Free the valley"):
        player.click(control)
    assert window.notice.text.startswith(str(sample_path))
    assert player.sees("Not saved")
    assert not player.find("Wounded").isChecked()
    assert [player.find(name).value() for name in ("Health", "Free the valley")] == [4, 3]
    assert player.find("Name of Free the valley").text() == "Free the valley!"
    assert player.find("Description").text() == "Warden"


@pytest.mark.posix
def test_a_campaign_whose_folder_vanished_is_saved_anew_with_its_typing(player, window, launch, sample_path):
    player.click("Wounded")
    shutil.rmtree(sample_path.parent)
    player.type("Warden", into="Description")
    player.press("Ctrl+Q")
    assert window.isVisible()
    assert "Your last typing is not saved" in window.notice.text
    player.click("Save it anew")
    player = Player(launch())
    assert (player.find("Description").text(), player.find("Wounded").isChecked()) == ("Warden", True)


@pytest.mark.posix
def test_the_message_of_a_failed_write_goes_once_writing_works(player, window, sample_path):
    away = sample_path.rename(sample_path.with_stem("Away"))
    player.click("Wounded")
    assert window.notice.text
    away.rename(sample_path)
    player.click("Wounded")
    assert (window.notice.text, player.find("Wounded").isChecked()) == ("", True)

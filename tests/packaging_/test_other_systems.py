"""What Windows and macOS do differently, as far as any system can show it."""

import ast
import subprocess
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

import ironsworn_desktop
from ironsworn_desktop.cli import main
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.storage import atomic, faults
from ironsworn_desktop.storage.database import sqlite_uri
from ironsworn_desktop.storage.file_names import safe_stem
from ironsworn_desktop.ui import settings
from ironsworn_desktop.ui.files.folders import backups_folder
from ironsworn_desktop.ui.widgets.basic import add_item, live_menu
from tests.stage import sample_campaign

DOUBLE_CLICK = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from ironsworn_desktop.ui.shell import app

def launch_and_double_click(application, window, path, launch=app.launch):
    application.postEvent(application, QFileOpenEvent(sys.argv[1]))
    QTimer.singleShot(0, lambda: (print(ascii(window.windowTitle())), application.quit()))
    return launch(application, window, path)

app.launch = launch_and_double_click
sys.exit(app.run(None))
"""


def test_a_campaign_that_the_system_hands_over_is_opened(tmp_path):
    campaign = sample_campaign(tmp_path).rename(tmp_path / "Ása #1.ironsworn")
    title = subprocess.check_output([sys.executable, "-c", DOUBLE_CLICK, campaign], text=True, timeout=60)
    assert title.startswith("'The Greyfen Oath")


def test_all_that_the_app_writes_goes_to_the_home_that_it_is_given(tmp_path, monkeypatch):
    monkeypatch.setenv("IRONSWORN_DESKTOP_HOME", str(stick := tmp_path / "stick"))
    settings.Settings().put("theme", "dark")
    assert (stick / "config/ironsworn-desktop/settings.ini").is_file()
    assert settings.campaigns_folder() == stick / "Documents/Ironsworn"
    assert backups_folder() == stick / "data/ironsworn-desktop/backups"


def test_the_native_menu_bar_neither_hides_a_menu_nor_moves_an_item(qapp):
    menu = live_menu(QMenu(), lambda menu: add_item(menu, "Exit the Bold", print))
    assert not menu.isEmpty()
    menu.aboutToShow.emit()
    assert [each.menuRole() for each in menu.actions()] == [QAction.MenuRole.NoRole]


@pytest.mark.parametrize(("call", "status"), [("--version", 0), ("--help", 0), ("check gone", 1), ("-x", 2)])
@pytest.mark.parametrize("missing", [("stdout", "stderr"), ("stderr",)])
def test_the_commands_work_with_no_terminal(capsys, monkeypatch, call, status, missing):
    with monkeypatch.context() as patch:
        for name in missing:
            patch.setattr(sys, name, None)
        assert main(call.split()) == status
    assert bool(capsys.readouterr().out) == (status == 0 and "stdout" not in missing)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"C:\Ása\a #1%.ironsworn"), "file:///C:/%C3%81sa/a%20%231%25.ironsworn"),
        (PureWindowsPath(r"\\shelf\games\a.ironsworn"), "file:////shelf/games/a.ironsworn"),
        (PurePosixPath("/games/a?.ironsworn"), "file:///games/a%3F.ironsworn"),
    ],
)
def test_sqlite_is_given_drives_and_network_folders_with_no_host(path, uri):
    assert sqlite_uri(path) == uri


@pytest.mark.parametrize("name", ["Con", "nul.txt", "AUX .old", "COM1", "lpt²", "CONOUT$"])
def test_no_file_is_named_after_a_device(name):
    assert safe_stem(name) == f"_{name}"


def test_a_name_loses_only_what_windows_forbids():
    assert safe_stem('Conan: "Who?" <a|b> c/d\\e*. ') == "Conan Who a b c d e"


def test_a_folder_that_windows_marks_read_only_can_be_played_in(tmp_path, monkeypatch):
    campaign = sample_campaign(tmp_path)
    tmp_path.chmod(0o555)
    monkeypatch.setattr(sys, "platform", "win32")
    assert faults.is_writable(campaign)
    campaign.chmod(0o444)
    assert not faults.is_writable(campaign)


@pytest.fixture
def write_while_held(tmp_path, monkeypatch):
    """Windows refuses to replace a file that another program has open."""
    monkeypatch.setattr(atomic, "_PAUSES", (0, 0, 0))
    replace = Path.replace

    def write(refusals, *, overwrite):
        errors = [PermissionError(13, "Access is denied")] * refusals

        def refuse(scratch, path):
            if errors:
                raise errors.pop()
            return replace(scratch, path)

        monkeypatch.setattr(Path, "replace", refuse)
        with atomic.written_whole(tmp_path / "sheet.pdf", overwrite=overwrite) as scratch:
            scratch.write_bytes(b"new")

    return write


def test_a_file_that_is_held_for_a_moment_is_written(write_while_held, tmp_path):
    write_while_held(2, overwrite=False)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize("before", [[], [b"old"]])
def test_a_file_that_stays_open_elsewhere_says_so_and_is_unchanged(write_while_held, tmp_path, before):
    for content in before:
        (tmp_path / "sheet.pdf").write_bytes(content)
    with pytest.raises(FileError, match=r"sheet\.pdf: .* another program has it open"):
        write_while_held(3, overwrite=bool(before))
    assert [each.read_bytes() for each in tmp_path.iterdir()] == before


def test_text_is_written_with_the_same_letters_and_line_ends_everywhere():
    """ruff checks only the calls whose receiver it can tell is a path, and no line ends."""
    unsaid = [
        f"{file}:{call.lineno}"
        for file in Path(ironsworn_desktop.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "write_text"
        if not {"encoding", "newline"} <= {keyword.arg for keyword in call.keywords}
    ]
    assert unsaid == []

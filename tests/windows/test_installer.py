"""The installer, and the program that it installs."""

import json
import re
import shutil
import subprocess

import pefile
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QFileInfo
from PySide6.QtGui import QImage

from ironsworn_desktop import __version__
from tests.bundle.screen import wait_until
from tests.stage import TRACK
from tests.windows import system
from tests.windows.system import APP_DATA, COMMANDS, FOLDER, PROGRAM, SETUP, SHORTCUT, registered, run

pytestmark = pytest.mark.usefixtures("installed")


def export(campaign, suffix):
    run([COMMANDS, "export", campaign, out := campaign.with_suffix(suffix)])
    return out


def saved_ticks(campaign):
    tracks = json.loads(export(campaign, ".json").read_bytes())["tracks"]
    return next(track["ticks"] for track in tracks if track["name"] == TRACK)


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_start_menu_and_installed_apps_have_an_entry():
    assert QFileInfo(SHORTCUT).symLinkTarget() == PROGRAM.as_posix()
    entry = registered(system.APP_KEY)
    assert (entry["DisplayName"], entry["DisplayVersion"]) == ("Ironsworn Desktop", __version__)
    assert entry["EstimatedSize"] * 1024 == pytest.approx(sum(map(len, contents(FOLDER).values())), rel=0.05)


def test_a_campaign_has_the_apps_icon():
    assert registered(system.TYPE_KEY + r"\DefaultIcon") == {"": f"{PROGRAM},0"}


@pytest.mark.parametrize("program", [PROGRAM, COMMANDS, SETUP], ids=lambda path: path.name)
def test_each_program_has_the_icon_and_the_version_and_asks_for_no_administrator(program):
    content = program.read_bytes()
    (fields,) = (each.StringTable[0].entries for each in resources(content) if each.Key == b"StringFileInfo")
    assert (fields[b"ProductName"], fields[b"FileVersion"]) == (b"Ironsworn Desktop", __version__.encode())
    assert b'level="asInvoker"' in content
    pictures = [QImage.fromData(content[png.start() :]) for png in re.finditer(b"\x89PNG\r\n", content)]
    assert QImage.fromData(system.packaging("icons.py")["png"](48)) in pictures


def resources(content):
    image = pefile.PE(data=content, fast_load=True)
    image.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_RESOURCE"]])
    return image.FileInfo[0]


def test_a_click_in_a_campaign_that_was_double_clicked_survives_a_kill(campaign, twin):
    with system.double_clicked(campaign) as app:
        twin.wait_for_ticks(10, app)
        twin.click_box(7)
        twin.wait_for_ticks(28, app)
    assert saved_ticks(campaign) == 28


def test_the_exported_sheet_has_its_text_in_the_bundled_fonts(campaign):
    page = PdfReader(export(campaign, ".pdf")).pages[0]
    assert TRACK in " ".join(page.extract_text().split())
    assert any("Alegreya" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values())


@pytest.mark.parametrize(
    "command",
    # With _?= the uninstaller does not copy itself, so its status can be seen.
    [f'"{SETUP}" /S', f'"{FOLDER / "uninstall.exe"}" /S _?={FOLDER}'],
    ids=["installer", "uninstaller"],
)
def test_nothing_is_changed_while_the_app_runs(campaign, twin, command):
    before = contents(FOLDER)
    with system.double_clicked(campaign) as app:
        twin.wait_for_ticks(10, app)
        with pytest.raises(subprocess.CalledProcessError, match="status 2"):
            run(command)
    assert contents(FOLDER) == before
    assert registered(system.APP_KEY)


def test_an_upgrade_replaces_the_old_files_and_leaves_none_behind():
    fresh = contents(FOLDER)
    for old in (PROGRAM, FOLDER / "_internal/python311.dll", FOLDER / "_internal/PySide6/Qt5Core.dll"):
        old.write_bytes(b"of an older version")
    run(["reg", "add", rf"HKCU\{system.APP_KEY}", "/v", "DisplayVersion", "/d", "0.1.0", "/f"])
    system.install()
    assert contents(FOLDER) == fresh
    assert registered(system.APP_KEY)["DisplayVersion"] == __version__


def test_an_upgrade_goes_to_the_folder_that_was_chosen_before(tmp_path):
    system.uninstall()
    run(f'"{SETUP}" /S /D={(chosen := tmp_path / "My games")}')
    (chosen / PROGRAM.name).unlink()
    system.install()
    assert ((chosen / PROGRAM.name).exists(), PROGRAM.exists()) == (True, False)
    system.uninstall()
    assert not chosen.exists()


def test_removing_the_app_leaves_only_what_is_the_players(campaign, twin):
    with system.double_clicked(campaign) as app:
        twin.wait_for_ticks(10, app)
        wait_until(lambda: any(APP_DATA.glob("backups/*/*.ironsworn")), "a backup")
    beside_the_program = shutil.copy(campaign, FOLDER / "Saga.ironsworn")
    settings_and_backups = contents(APP_DATA)
    system.uninstall()
    assert list(FOLDER.iterdir()) == [beside_the_program]
    assert contents(APP_DATA) == settings_and_backups
    assert not SHORTCUT.exists()
    assert (registered(system.SUFFIX_KEY), registered(system.TYPE_KEY)) == (None, None)

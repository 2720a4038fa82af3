"""The welcome page's recent campaigns."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import QDate

from ironsworn_desktop.ui.shell.recent_card import last_played

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1.ironsworn"


def test_a_closed_campaign_is_listed_and_a_click_opens_it(player):
    player.menu("File", "Close campaign")
    assert player.window.campaign_view is None
    player.click("The Greyfen Oath · Ysolde of Greyfen · Played today")
    assert player.state.character.name == "Ysolde of Greyfen"


def test_files_that_are_old_damaged_or_gone_are_listed_and_left_as_they_are(player, sample_path, tmp_path):
    (folder := tmp_path / "100% #odd").mkdir()
    shutil.copy(FORMAT_1, folder / "Old.ironsworn")
    whole = sample_path.read_bytes()
    (folder / "Cut.ironsworn").write_bytes(whole[:5000])
    (folder / "Changed.ironsworn").write_bytes(whole.replace(b"Ysolde", b"Isolde"))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    for path in (*before, folder / "Gone.ironsworn"):
        player.window.settings.remember(path)
    player.menu("File", "Close campaign")
    assert not player.window.grab().isNull()
    for name, fault in (("Cut", "Cannot be read"), ("Changed", "Cannot be read"), ("Gone", "Not found")):
        assert player.sees(f"{name} · {folder} · {fault}")
    assert sum(text.endswith("Played today") for text in player.texts()) == 2
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_the_page_fits_a_low_window_however_many_campaigns_are_recent(player, tmp_path):
    for n in range(6):
        player.window.settings.remember(tmp_path / f"{n}.ironsworn")
    player.menu("File", "Close campaign")
    player.window.resize(1024, 640)
    last = player.find("Preferences…")
    assert last.mapTo(player.window, last.rect().bottomLeft()).y() < player.window.height() == 640


@pytest.mark.parametrize(
    ("days", "words"),
    [(-3, "today"), (0, "today"), (1, "yesterday"), (6, "6 days ago"), (7, "on 3 March 2025")],
)
def test_when_a_campaign_was_last_played(days, words):
    moment = datetime(2025, 3, 10, 23, 30).astimezone() - timedelta(days)
    assert last_played(moment, QDate(2025, 3, 10)) == f"Played {words}"

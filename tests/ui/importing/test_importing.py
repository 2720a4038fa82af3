import json
from threading import Event

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar

from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.importing.importer import Chooser, StartDialog
from ironsworn_desktop.ui.importing.report import ReportDialog
from ironsworn_desktop.ui.settings import campaigns_folder
from ironsworn_desktop.ui.widgets.job import Job
from tests.exchange.importing import saves
from tests.ui.driving import Player, settle


@pytest.fixture
def wait_for(qtbot):
    def wait_for(window, kind):
        def showing():
            return [each for each in window.findChildren(kind) if each.isVisible()]

        qtbot.waitUntil(lambda: bool(showing()), timeout=20_000)
        settle()
        return Player(showing()[0])

    return wait_for


def drop(window, *paths):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(5, 5), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(5, 5), *how))


def test_the_file_menu_imports_files_and_shows_the_report(player, wait_for, tmp_path, monkeypatch):
    path = saves.saved(tmp_path / "save.json", [saves.journal_campaign(saves.AWKWARD)])
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    player.menu("File", "Import…")
    wait_for(player.window, StartDialog).click("Choose files…")
    report = wait_for(player.window, ReportDialog)
    assert report.sees(saves.AWKWARD)
    assert report.sees("The asset Tidecaller is now a card of your own.")
    report.click("Play")
    assert QApplication.activeModalWidget() is None
    assert player.state.character.name == "Éowa"
    assert player.window.controller.game.file.path.parent == campaigns_folder()


def test_the_welcome_page_imports_a_folder(launch, wait_for, tmp_path, monkeypatch):
    folder = saves.saved(tmp_path / "actors" / "torvi.json", saves.foundry_character()).parent
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    Player(window := launch()).click("Import from another app…")
    wait_for(window, StartDialog).click("Choose a folder…")
    assert wait_for(window, ReportDialog).sees("The Saga of Torvi")


def test_dropped_files_folders_and_zips_make_one_campaign(window, wait_for, tmp_path):
    drop(
        window,
        saves.saved(tmp_path / "torvi.json", saves.foundry_character()),
        saves.saved(tmp_path / "more" / "ulf.json", saves.old_foundry_character()).parent,
        saves.zipped(tmp_path / "last.zip", {"eir.json": json.dumps(saves.foundry_character("Eir"))}),
    )
    assert wait_for(window, ReportDialog).sees("Torvi, Ulf, Eir")
    assert len(list(campaigns_folder().iterdir())) == 1


def test_one_of_several_campaigns_is_chosen_by_keyboard(window, wait_for, tmp_path):
    campaigns = [saves.journal_campaign("Saga", "Ash"), saves.journal_campaign("Saga", "Birch")]
    drop(window, saves.saved(tmp_path / "all.json", campaigns))
    listed = wait_for(window, Chooser).find("Campaigns")
    QTest.keyClick(listed, Qt.Key.Key_Down)
    QTest.keyClick(listed, Qt.Key.Key_Return)
    wait_for(window, ReportDialog)
    assert window.controller.state.character.name == "Birch"


def test_a_refusal_is_told_and_play_goes_on(window, qtbot, tmp_path):
    drop(window, saves.saved(tmp_path / "juno.json", {"$id": "A", "Table": []}))
    qtbot.waitUntil(lambda: "juno.json: this holds custom oracles" in window.notice.text, timeout=20_000)
    assert window.controller.state.character.name == "Ysolde of Greyfen"


def test_a_slow_import_shows_progress_and_cancelling_leaves_nothing(
    window, wait_for, qtbot, tmp_path, monkeypatch
):
    create, go_on = campaign_file.create, Event()

    def on_a_slow_disk(path, records):
        def slowly():
            for record in records:
                yield record
                go_on.wait(20)

        create(path, slowly())

    monkeypatch.setattr(campaign_file, "create", on_a_slow_disk)
    drop(window, saves.saved(tmp_path / "save.json", [saves.journal_campaign()]))
    job = wait_for(window, Job)
    bar = job.find("Importing save.json", QProgressBar)
    qtbot.waitUntil(lambda: bar.value() == bar.maximum() / 2 > 0, timeout=20_000)
    job.click("Cancel")
    go_on.set()
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is None, timeout=20_000)
    assert list(campaigns_folder().iterdir()) == []
    assert (window.controller.state.character.name, window.notice.text) == ("Ysolde of Greyfen", "")

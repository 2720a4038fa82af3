"""Takes an import from the player's files to the new campaign and its report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.importing.report import Report
from ironsworn_desktop.exchange.importing.request import SeveralCampaignsError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.importing.chooser import Chooser
from ironsworn_desktop.ui.importing.report import ReportDialog
from ironsworn_desktop.ui.importing.start import StartDialog
from ironsworn_desktop.ui.look.portrait_image import report_damaged_portraits
from ironsworn_desktop.ui.qt.file_dialogs import Place, usual_folder
from ironsworn_desktop.ui.qt.jobs import Job, Progress
from ironsworn_desktop.ui.shell.file_commands import free_path

if TYPE_CHECKING:
    from ironsworn_desktop.ui.shell.window import MainWindow


def ask_what_to_import(window: MainWindow) -> None:
    StartDialog(window, partial(_ask_for_files, window), partial(_ask_for_folder, window)).open()


def _ask_for_files(window: MainWindow) -> None:
    kinds = tr("Saves and exports (*.json *.zip *.pdf *.html);;All files (*)")
    folder = str(usual_folder(Place.DownloadLocation))
    names, _ = QFileDialog.getOpenFileNames(window, tr("Import files"), folder, kinds)
    if names:
        start_import(window, [Path(name) for name in names])


def _ask_for_folder(window: MainWindow) -> None:
    if name := QFileDialog.getExistingDirectory(window, tr("Import a folder"), str(Path.home())):
        start_import(window, [Path(name)])


def start_import(
    window: MainWindow, sources: Sequence[Path], packs: Sequence[Path] = (), pick: str | None = None
) -> None:
    def opened(made: tuple[Path, Report]) -> None:
        path, report = made
        try:
            window.show_game(game := Game(path))
            if window.desk and window.controller.game is game:  # Typing that cannot be saved holds it back.
                ReportDialog(report, window).open()
            report_damaged_portraits(game.state, sources[0])
        except PlainError as error:
            failed(error)

    def failed(error: PlainError) -> None:
        if isinstance(error, SeveralCampaignsError):
            Chooser(error, window, partial(start_import, window, sources, packs)).open()
        else:
            window.notice.alert(str(error))

    title = tr("Importing {name}", name=sources[0].name) if len(sources) == 1 else tr("Importing")
    Job(window, title, partial(_make_campaign, sources, packs, pick), opened, failed)


def _make_campaign(
    sources: Sequence[Path], packs: Sequence[Path], pick: str | None, progress: Progress
) -> tuple[Path, Report]:
    """Reading is the first half of the bar, and writing the second. A cancelled write leaves no file."""
    from ironsworn_desktop.exchange.homebrew.reader import read_pack
    from ironsworn_desktop.exchange.importing.readers import import_campaign

    imported = import_campaign(
        sources, pick, lambda done, total: progress(done, 2 * total), [read_pack(path) for path in packs]
    )

    def watched() -> Iterator[Record]:
        total = len(imported.records)
        for done, record in enumerate(imported.records):
            progress(total + done, 2 * total)
            yield record

    path = free_path(imported.report.campaign)
    campaign_file.create(path, watched())
    return path, imported.report

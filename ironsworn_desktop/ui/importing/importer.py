"""Takes an import from the player's files to the new campaign and its report."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.importing.report import Report
from ironsworn_desktop.exchange.importing.request import SeveralCampaignsError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.files.folders import free_path
from ironsworn_desktop.ui.importing.report import ReportDialog
from ironsworn_desktop.ui.look.picture_intake import decoded, take_picture
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, Type
from ironsworn_desktop.ui.qt.file_dialogs import Place, usual_folder
from ironsworn_desktop.ui.qt.jobs import Progress
from ironsworn_desktop.ui.qt.screen import room_for
from ironsworn_desktop.ui.widgets.basic import Button, label, row, table
from ironsworn_desktop.ui.widgets.dialog_frame import Dialog, fit_to_screen, framed, head
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.job import Job
from ironsworn_desktop.ui.widgets.notice import Notice


class StartDialog(Dialog):
    def __init__(self, parent: QWidget, files: Callable[[], object], folder: Callable[[], object]) -> None:
        super().__init__(parent, tr("Import"))
        tools = table(MARGIN, GAP)
        for line, (tool, advice) in enumerate(_advice().items()):
            tools.addWidget(label(tool, Type.HEADING), line, 0)
            tools.addWidget(label(advice, wrap=True), line, 1)
        promise = tr(
            "It makes a new campaign and leaves your files alone. You can also drop them on the window."
        )
        first = Button(tr("Choose files…"), lambda: self.close_for(files), "primary")
        buttons = row(
            Button(tr("Cancel"), self.reject),
            "stretch",
            Button(tr("Choose a folder…"), lambda: self.close_for(folder)),
            first,
        )
        heading = head("shield/ship", tr("Bring your saga with you"), promise)
        self.setLayout(framed(heading, tools, footer=buttons))
        self.ensurePolished()
        width = min(680, room_for(self).width())
        self.setFixedSize(width, self.heightForWidth(width))
        first.setFocus()


def _advice() -> dict[str, str]:
    return {
        "Iron Vault": tr("The campaign's folder in your Obsidian vault, or a zip of it."),
        tr("Iron Journal or Stargazer"): tr("The JSON file that it saves of your campaigns."),
        "Foundry VTT": tr("Right-click each actor and Export Data. Choose all the files at once."),
        "Ironsworn Desktop": tr("Exported JSON, or a sheet's PDF with its character attached."),
    }


class Chooser(Dialog):
    def __init__(
        self, several: SeveralCampaignsError, parent: QWidget, picked: Callable[[str], object]
    ) -> None:
        super().__init__(parent, tr("Import"))
        choices = several.choices

        def choose(index: int | None) -> None:
            self.accept()
            picked(several.pick_for(index or 0))

        campaigns: LineList[int] = LineList(tr("Campaigns"), int, lambda index: Line(*choices[index]))
        campaigns.show_items(range(len(choices)))
        campaigns.chosen.connect(choose)
        advice = tr(
            "{name} holds {n} campaigns. Each is imported by itself.",
            name=shortened(several.path.name),
            n=len(choices),
        )
        heading = head("shield/ship", tr("Which campaign?"), advice)
        buttons = row(
            "stretch",
            Button(tr("Cancel"), self.reject),
            Button(tr("Import"), lambda: choose(campaigns.current), "primary"),
        )
        self.setLayout(framed(heading, campaigns, footer=buttons))
        fit_to_screen(self, 520, 180 + 48 * min(len(choices), 7))
        campaigns.setFocus()


class Importer:
    def __init__(self, parent: QWidget, notice: Notice, play: Callable[[Game], bool]) -> None:
        """`play` shows the new campaign, and says whether it could."""
        self._parent, self._notice, self._play = parent, notice, play

    def ask(self) -> None:
        StartDialog(self._parent, self._ask_for_files, self._ask_for_folder).open()

    def start(self, sources: Sequence[Path], packs: Sequence[Path] = (), pick: str | None = None) -> None:
        def opened(made: tuple[Path, Report]) -> None:
            path, report = made
            with self._notice.reporting():
                if self._play(game := Game(path)):
                    ReportDialog(report, self._parent).open()
                _report_damaged_portraits(game.state, sources[0])

        def failed(error: PlainError) -> None:
            if isinstance(error, SeveralCampaignsError):
                Chooser(error, self._parent, partial(self.start, sources, packs)).open()
            else:
                self._notice.alert(str(error))

        title = tr("Importing {name}", name=sources[0].name) if len(sources) == 1 else tr("Importing")
        Job(self._parent, title, partial(_make_campaign, sources, packs, pick), opened, failed)

    def _ask_for_files(self) -> None:
        kinds = tr("Saves and exports (*.json *.zip *.pdf *.html);;All files (*)")
        folder = str(usual_folder(Place.DownloadLocation))
        if names := QFileDialog.getOpenFileNames(self._parent, tr("Import files"), folder, kinds)[0]:
            self.start([Path(name) for name in names])

    def _ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._parent, tr("Import a folder"), str(Path.home())):
            self.start([Path(name)])


def _report_damaged_portraits(state: State, source: Path) -> None:
    """An import checks only a portrait's two ends. If it is broken between them, the shield shows."""
    for character in state.characters:
        if (portrait := state.portrait_of(character)) and decoded(state.blob(portrait.picture), 64).isNull():
            cause = tr("the portrait of {name} is damaged. All else was imported.", name=character.title)
            raise FileError(source, cause)


def _make_campaign(
    sources: Sequence[Path], packs: Sequence[Path], pick: str | None, progress: Progress
) -> tuple[Path, Report]:
    """Reading is the first half of the bar, and writing the second. A cancelled write leaves no file."""
    from ironsworn_desktop.exchange.homebrew.reader import read_pack
    from ironsworn_desktop.exchange.importing.readers import import_campaign

    imported = import_campaign(
        sources,
        pick,
        lambda done, total: progress(done, 2 * total),
        {path: read_pack(path) for path in packs},
        take_picture,
    )

    def watched() -> Iterator[Record]:
        total = len(imported.records)
        for done, record in enumerate(imported.records):
            progress(total + done, 2 * total)
            yield record

    path = free_path(imported.report.campaign)
    campaign_file.create(path, watched())
    return path, imported.report

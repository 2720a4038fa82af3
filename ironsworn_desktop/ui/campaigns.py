"""Making, opening, copying and exporting campaigns: the work behind the File menu."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.engine.edits.characters import rename_campaign, turn_guide_to, untitled
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.storage.faults import ReadOnlyError, explained
from ironsworn_desktop.storage.file_names import safe_stem, unused_path
from ironsworn_desktop.storage.schema import SUFFIX
from ironsworn_desktop.ui.settings import campaigns_folder

if TYPE_CHECKING:
    from ironsworn_desktop.ui.window import MainWindow


def _free_path(name: str) -> Path:
    with explained(campaigns_folder()):
        campaigns_folder().mkdir(parents=True, exist_ok=True)
    return unused_path(campaigns_folder(), name, SUFFIX)


def show_in_folder(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent))


class Campaigns:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def new(self, *, guided: bool = True) -> None:
        self.name_the_file()
        with self._reported():
            game = Game.new(_free_path(untitled()), untitled())
            if guided:
                game.perform(turn_guide_to, Stage.NAME)
            self._window.show_game(game)

    def surprise(self) -> None:
        from ironsworn_desktop.engine.rulesets.classic.surprise import surprise

        self.new()
        if self._window.desk:
            self._window.controller.perform(surprise, self._window.controller.game.dice)

    def name_the_file(self) -> None:
        """A campaign that took its character's name gives it to its file, when the name has settled."""
        if self._window.desk and self._window.controller.flush():
            self._refile(untitled())

    def open_sample(self) -> None:
        self.import_json(RESOURCES / "greyfen.json")

    def open(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            self.import_json(path)
            return
        self._window.save_typing()  # It may be this very campaign, which is about to be read.
        with self._reported():
            try:
                self._window.show_game(Game(path.absolute()))
            except ReadOnlyError as error:
                self._window.notice.alert(str(error), (tr("Open a copy"), partial(self._open_copy, path)))

    def ask_and_open(self) -> None:
        kinds = tr("Campaigns (*{suffix} *.json);;All files (*)", suffix=SUFFIX)
        name, _ = QFileDialog.getOpenFileName(
            self._window, tr("Open a campaign"), str(campaigns_folder()), kinds
        )
        if name:
            self.open(Path(name))

    def import_json(self, source: Path) -> None:
        from ironsworn_desktop.campaign.state import State
        from ironsworn_desktop.exchange.native import read_json
        from ironsworn_desktop.ui.portrait_image import report_damaged_portraits

        with self._reported():
            records = read_json(source)
            path = _free_path(State(records).campaign.name)
            campaign_file.create(path, records)
            self._window.show_game(game := Game(path))
            report_damaged_portraits(game.state, source)

    def rename(self, name: str) -> None:
        """A file that the app named, in its own folder, takes the new name too."""
        old_name = self._window.controller.state.campaign.name
        if self._window.controller.perform(rename_campaign, name):
            self._refile(old_name, untitled())

    def _refile(self, *old_names: str) -> None:
        controller = self._window.controller
        old, name = controller.game.file.path, controller.state.campaign.name
        is_ours = old.parent == campaigns_folder() and old.stem.startswith(tuple(map(safe_stem, old_names)))
        if is_ours and name != untitled() and old.stem != safe_stem(name):
            with self._reported():
                controller.game.move_to(_free_path(name))
                self._window.settings.remember(controller.game.file.path, instead_of=old)

    def save_anew(self) -> None:
        """The file has gone from its place, but can still be read: play goes on in a copy of it."""
        controller = self._window.controller
        game, lost = controller.game, controller.game.file
        with self._reported():
            path = _free_path(game.state.campaign.name)
            lost.copy_to(path)
            game.file = campaign_file.CampaignFile(path)
            game.state = game.file.load()
            lost.close()
            self._window.settings.remember(path, instead_of=lost.path)
            if controller.flush():
                self._tell_saved(path)

    def save_copy(self) -> None:
        game = self._window.controller.game
        name = tr("{name} (copy)", name=game.state.campaign.name)
        self._save_as(name, SUFFIX, tr("Campaign"), partial(game.file.copy_to, overwrite=True))

    def export_json(self) -> None:
        from ironsworn_desktop.exchange.native import write_json

        game = self._window.controller.game
        self._save_as(
            game.state.campaign.name,
            ".json",
            "JSON",
            lambda path: write_json(path, game.state, game.file.journal),
        )

    def export_sheet(self, suffix: str) -> None:
        from ironsworn_desktop.ui.printing.dialog import ask_and_export

        self._window.controller.flush()
        with self._reported():
            if path := ask_and_export(self._window.controller.game, self._window, suffix):
                self._tell_saved(path)

    def print_sheet(self) -> None:
        from ironsworn_desktop.ui.printing.dialog import PrintDialog

        self._window.controller.flush()
        dialog = PrintDialog(self._window.controller.game, self._window)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _open_copy(self, source: Path) -> None:
        with self._reported(), Game(source, read_only=True) as original:
            path = _free_path(source.stem)
            original.file.copy_to(path)
            self._window.show_game(Game(path))

    def _save_as(self, name: str, suffix: str, kind: str, write: Callable[[Path], None]) -> None:
        self._window.controller.flush()
        dialog = QFileDialog(
            self._window, tr("Save as"), str(campaigns_folder().parent), f"{kind} (*{suffix})"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(safe_stem(name) + suffix)
        if dialog.exec():
            with self._reported():
                path = Path(dialog.selectedFiles()[0])
                self._window.controller.game.file.refuse_as_target(path)
                write(path)
                self._tell_saved(path)
        dialog.deleteLater()

    def _tell_saved(self, path: Path) -> None:
        self._window.notice.hint(
            tr("Saved {name}.", name=path.name), (tr("Show in folder"), partial(show_in_folder, path))
        )

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except PlainError as error:
            self._window.notice.alert(str(error))

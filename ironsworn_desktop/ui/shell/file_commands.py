"""Making, opening, copying and exporting campaigns: the work behind the File menu."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.engine.edits.characters import rename_campaign, turn_guide_to, untitled
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.storage.faults import DamagedError, MissingError, ReadOnlyError, os_errors
from ironsworn_desktop.storage.file_names import safe_stem, unused_path
from ironsworn_desktop.storage.schema import SUFFIX
from ironsworn_desktop.ui.settings import campaigns_folder
from ironsworn_desktop.ui.shell.dropping import is_campaign, take_files

if TYPE_CHECKING:
    from ironsworn_desktop.ui.printing.saving import Outcomes
    from ironsworn_desktop.ui.shell.window import MainWindow


def free_path(name: str) -> Path:
    with os_errors(campaigns_folder()):
        campaigns_folder().mkdir(parents=True, exist_ok=True)
    return unused_path(campaigns_folder(), name, SUFFIX)


def show_in_folder(path: Path) -> None:
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices

    QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent))


class Campaigns:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def new(self, *, guided: bool = True) -> None:
        self.name_the_file()
        with self.reported():
            game = Game.new(free_path(untitled()), untitled())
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
        from ironsworn_desktop.campaign.state import State
        from ironsworn_desktop.exchange.own_format.native import read_json

        with self.reported():
            records = read_json(RESOURCES / "greyfen.json")
            name = State(records).campaign.name
            path = campaigns_folder() / (safe_stem(name) + SUFFIX)
            if not path.exists():
                campaign_file.create(path := free_path(name), records)
            self.open(path)

    def open(self, path: Path) -> None:
        if path.suffix.lower() == ".json" and not is_campaign(path):
            self.start_import([path])
            return
        self._window.save_typing()  # It may be this very campaign, which is about to be read.
        if self._window.safety.hand_over(path):
            self._window.notice.hint(tr("{name} is open in another window.", name=path.name))
            return
        with self.reported():
            try:
                self._window.show_game(Game(path.absolute()))
            except ReadOnlyError as error:
                self._window.notice.alert(str(error), (tr("Open a copy"), partial(self._open_copy, path)))
            except (DamagedError, MissingError) as error:
                self._window.safety.rescue.meet(error)
        self._window.safety.follow()

    def ask_and_open(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        kinds = tr("Campaigns (*{suffix} *.json);;All files (*)", suffix=SUFFIX)
        name, _ = QFileDialog.getOpenFileName(
            self._window, tr("Open a campaign"), str(campaigns_folder()), kinds
        )
        if name:
            take_files(self._window, [Path(name)])

    def ask_and_import(self) -> None:
        from ironsworn_desktop.ui.importing.importer import ask_what_to_import

        ask_what_to_import(self._window)

    def start_import(self, sources: Sequence[Path], packs: Sequence[Path] = ()) -> None:
        from ironsworn_desktop.ui.importing.importer import start_import

        start_import(self._window, sources, packs)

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
            with self.reported():
                controller.game.move_to(free_path(name))
                self._window.settings.remember(controller.game.file.path, instead_of=old)
            self._window.safety.follow()

    def save_copy(self) -> None:
        game = self._window.controller.game
        name = tr("{name} (copy)", name=game.state.campaign.name)
        self._save_as(name, SUFFIX, tr("Campaign"), partial(game.file.copy_to, overwrite=True))

    def export_json(self) -> None:
        from ironsworn_desktop.exchange.own_format.native import write_json

        game = self._window.controller.game
        self._save_as(
            game.state.campaign.name,
            ".json",
            "JSON",
            lambda path: write_json(path, game.state, game.file.journal),
        )

    def export_vault(self) -> None:
        from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault
        from ironsworn_desktop.ui.printing.saving import save_in_the_background
        from ironsworn_desktop.ui.qt.file_dialogs import ask_where_to_save

        window, kind = self._window, tr("A new folder for Iron Vault")
        window.controller.flush()
        game, state = window.controller.game, window.controller.state
        if path := ask_where_to_save(window, tr("Save as"), state.campaign.name, "", kind):
            save_in_the_background(
                window, game, path, lambda journal, _: write_vault(path, state, journal), self._outcomes
            )

    def export_sheet(self, suffix: str) -> None:
        from ironsworn_desktop.ui.printing.choices import remembered_sheet
        from ironsworn_desktop.ui.printing.saving import ask_and_export

        window = self._window
        window.controller.flush()
        game = window.controller.game
        ask_and_export(window, game, remembered_sheet(game.state), suffix, outcomes=self._outcomes)

    def print_sheet(self) -> None:
        from ironsworn_desktop.ui.printing.dialog import PrintDialog

        self._window.controller.flush()
        dialog = PrintDialog(self._window.controller.game, self._window)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _open_copy(self, source: Path) -> None:
        with self.reported(), Game(source, read_only=True) as original:
            path = free_path(source.stem)
            original.file.copy_to(path)
            self._window.show_game(Game(path))

    def _save_as(self, name: str, suffix: str, kind: str, write: Callable[[Path], None]) -> None:
        from ironsworn_desktop.ui.qt.file_dialogs import ask_where_to_save

        self._window.controller.flush()
        if path := ask_where_to_save(self._window, tr("Save as"), name, suffix, kind):
            with self.reported():
                self._window.controller.game.file.refuse_as_target(path)
                write(path)
                self._tell_saved(path)

    @property
    def _outcomes(self) -> Outcomes:
        return self._tell_saved, lambda error: self._window.notice.alert(str(error))

    def _tell_saved(self, path: Path) -> None:
        notice, remedy = self._window.notice, (tr("Show in folder"), partial(show_in_folder, path))
        if self._window.desk and not self._window.controller.is_saved:
            notice.alert(tr("Saved {name}, but without your last typing.", name=path.name), remedy)
        else:
            notice.hint(tr("Saved {name}.", name=path.name), remedy)

    @contextmanager
    def reported(self) -> Iterator[None]:
        try:
            yield
        except PlainError as error:
            self._window.notice.alert(str(error))

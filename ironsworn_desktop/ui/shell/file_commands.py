"""Making, opening, copying and exporting campaigns: the work behind the File menu."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.engine.edits.characters import open_guide, rename_campaign, untitled
from ironsworn_desktop.engine.rulesets.registry import DEFAULT, EDITIONS, Edition, edition_of
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.storage.faults import is_database
from ironsworn_desktop.storage.file_names import safe_stem
from ironsworn_desktop.storage.schema import SUFFIX
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.files.current import CurrentCampaign
from ironsworn_desktop.ui.files.folders import folder_button, free_path
from ironsworn_desktop.ui.settings import Settings, campaigns_folder
from ironsworn_desktop.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.record import Record
    from ironsworn_desktop.ui.importing.importer import Importer
    from ironsworn_desktop.ui.printing.saving import Callbacks
    from ironsworn_desktop.ui.qt.jobs import Progress


def _is_campaign(path: Path) -> bool:
    """A file that is damaged or missing goes by its name, so that it is refused as a campaign."""
    with suppress(FileError):
        if is_database(path):
            return True
    return path.suffix.lower() == SUFFIX


class FileCommands:
    def __init__(self, parent: QWidget, current: CurrentCampaign, notice: Notice) -> None:
        self._parent, self._current, self._notice = parent, current, notice
        self.last_edition = EDITIONS[DEFAULT]  # chosen on the welcome page, or played before it

    @property
    def edition(self) -> Edition:
        """The game that a new campaign or a sample is of, unless another is asked for."""
        return (
            edition_of(self._current.controller.state.campaign) if self._current.path else self.last_edition
        )

    def new(self, edition: Edition | None = None, *, guided: bool = True) -> None:
        edition = edition or self.edition
        self.name_the_file()
        with self._notice.reporting():
            game = Game.new(free_path(untitled()), untitled(), edition.ruleset, edition.options)
            if guided:
                game.perform(open_guide)
            self._current.play(game)

    def surprise(self) -> None:
        self.new()
        if self._current.path:
            game = self._current.controller.game
            self._current.controller.perform(game.ruleset.creation().surprise, game.dice)

    def name_the_file(self) -> None:
        """A campaign that took its character's name gives it to its file, when the name has settled."""
        if self._current.path and self._current.flush():
            self._rename_file(untitled())

    def open_sample(self) -> None:
        """The first time, its map has to be drawn, which takes a moment."""
        from ironsworn_desktop.exchange import lenient_json
        from ironsworn_desktop.exchange.own_format.native import records_in
        from ironsworn_desktop.ui.widgets.job import Job

        def read(progress: Progress) -> list[Record]:
            records = records_in(sample, source)
            progress(1, 1)  # It raises if the player has cancelled.
            return records

        def keep(records: list[Record]) -> None:
            with self._notice.reporting():
                campaign_file.create(made := free_path(sample["name"]), records)
                self.open(made)

        with self._notice.reporting():
            sample = lenient_json.read(source := game_extension(self.edition.key).sample)
            if (path := campaigns_folder() / (safe_stem(sample["name"]) + SUFFIX)).exists():
                self.open(path)
            elif not self._parent.findChildren(Job):
                title = tr("Drawing the sample's map")
                Job(self._parent, title, read, keep, lambda error: self._notice.alert(str(error)))

    def open(self, path: Path) -> None:
        if path.suffix.lower() == ".json" and not _is_campaign(path):
            self._importer().start([path])
        else:
            self._current.open(path)

    def open_any(self, paths: list[Path]) -> None:
        """By their content, campaigns open and other files are imported as one. Packs join that campaign."""
        from ironsworn_desktop.exchange.homebrew.reader import is_pack
        from ironsworn_desktop.ui.packs.dialog import add_and_report

        packs, campaigns = list(filter(is_pack, paths)), list(filter(_is_campaign, paths))
        for path in campaigns:
            self._current.open(path)
        if sources := [path for path in paths if path not in packs and path not in campaigns]:
            self._importer().start(sources, packs)
        else:
            add_and_report(self._parent, self._current, self._notice, packs)

    def close(self) -> None:
        """Put the campaign away, for the welcome page."""
        self.name_the_file()
        self.last_edition = self.edition
        if self._current.close():
            self._current.left_empty.emit()

    def ask_and_add_packs(self) -> None:
        from ironsworn_desktop.ui.packs.adding import ask_for_packs
        from ironsworn_desktop.ui.packs.dialog import add_and_report

        add_and_report(self._parent, self._current, self._notice, ask_for_packs(self._parent))

    def ask_and_open(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        kinds = tr("Campaigns (*{suffix} *.json);;All files (*)", suffix=SUFFIX)
        name, _ = QFileDialog.getOpenFileName(
            self._parent, tr("Open a campaign"), str(campaigns_folder()), kinds
        )
        if name:
            self.open_any([Path(name)])

    def ask_and_import(self) -> None:
        self._importer().ask()

    def _importer(self) -> Importer:
        from ironsworn_desktop.ui.importing.importer import Importer

        return Importer(self._parent, self._notice, self._current.play)

    def rename(self, name: str) -> None:
        """A file that the app named, in its own folder, takes the new name too."""
        old_name = self._current.controller.state.campaign.name
        if self._current.controller.perform(rename_campaign, name):
            self._rename_file(old_name, untitled())

    def _rename_file(self, *old_names: str) -> None:
        controller = self._current.controller
        old, name = controller.game.file.path, controller.state.campaign.name
        is_ours = old.parent == campaigns_folder() and old.stem.startswith(tuple(map(safe_stem, old_names)))
        if is_ours and name != untitled() and old.stem != safe_stem(name):
            with self._notice.reporting():
                controller.game.move_to(free_path(name, renaming=old))
                Settings().remember(controller.game.file.path, instead_of=old)
            self._current.follow_file()

    def save_copy(self) -> None:
        game = self._current.controller.game
        name = tr("{name} (copy)", name=game.state.campaign.name)
        self._save_as(name, SUFFIX, tr("Campaign"), partial(game.file.copy_to, overwrite=True))

    def export_json(self) -> None:
        from ironsworn_desktop.exchange.own_format.native import write_json

        game = self._current.controller.game
        name = game.state.campaign.name
        self._save_as(name, ".json", "JSON", lambda path: write_json(path, game.state, game.file.journal))

    def export_vault(self) -> None:
        from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault
        from ironsworn_desktop.ui.files.save_as import ask_where_to_save
        from ironsworn_desktop.ui.printing.saving import save_in_the_background

        kind = tr("A new folder for Iron Vault")
        self._current.flush()
        game, state = self._current.controller.game, self._current.controller.state
        if path := ask_where_to_save(self._parent, tr("Save as"), state.campaign.name, "", kind):
            save_in_the_background(
                self._parent,
                game,
                path,
                lambda journal, _: write_vault(path, state, journal),
                self._callbacks,
            )

    def export_sheet(self, suffix: str) -> None:
        from ironsworn_desktop.ui.printing.choices import remembered_sheet
        from ironsworn_desktop.ui.printing.saving import ask_and_export

        self._current.flush()
        game = self._current.controller.game
        ask_and_export(self._parent, game, remembered_sheet(game.state), suffix, callbacks=self._callbacks)

    def print_sheet(self) -> None:
        from ironsworn_desktop.ui.printing.dialog import PrintDialog

        self._current.flush()
        dialog = PrintDialog(self._current.controller.game, self._parent)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _save_as(self, name: str, suffix: str, kind: str, write: Callable[[Path], None]) -> None:
        from ironsworn_desktop.ui.files.save_as import ask_where_to_save

        self._current.flush()
        if path := ask_where_to_save(self._parent, tr("Save as"), name, suffix, kind):
            with self._notice.reporting():
                self._current.controller.game.file.refuse_as_target(path)
                write(path)
                self._report_saved(path)

    @property
    def _callbacks(self) -> Callbacks:
        return self._report_saved, lambda error: self._notice.alert(str(error))

    def _report_saved(self, path: Path) -> None:
        if self._current.path and not self._current.controller.is_saved:
            text = tr("Saved {name}, but without your last typing.", name=path.name)
            self._notice.alert(text, folder_button(path))
        else:
            self._notice.hint(tr("Saved {name}.", name=path.name), folder_button(path))

"""The ways out when a campaign's file cannot be written, was replaced, is damaged, or has gone."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.storage import backups, faults
from ironsworn_desktop.storage.backups import Backup
from ironsworn_desktop.storage.file_names import beside
from ironsworn_desktop.storage.salvage import salvage
from ironsworn_desktop.storage.schema import SUFFIX
from ironsworn_desktop.ui.files.current import CurrentCampaign
from ironsworn_desktop.ui.files.folders import backups_folder, folder_button, free_path
from ironsworn_desktop.ui.files.save_as import ask_where_to_save
from ironsworn_desktop.ui.safety.versions import BackupsDialog, ConflictDialog, when
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.widgets.notice import Notice, Remedy


def _looks_like_a_campaign(path: Path) -> bool:
    try:
        with faults.os_errors(path):
            faults.check_header(path)
    except FileError:
        return False
    return True


class Rescue:
    def __init__(self, parent: QWidget, current: CurrentCampaign, notice: Notice) -> None:
        self._parent, self._current, self._notice = parent, current, notice
        self._unopened: Path | None = None  # the last campaign that was found damaged or missing

    def report(self, error: FileError, postscript: str = "") -> None:
        """Show a fault in a campaign's file, with the way out that fits it."""
        text, remedy = str(error), None
        if isinstance(error, faults.DamagedError | faults.MissingError):
            self._unopened = error.path
        if isinstance(error, faults.DamagedError):
            text, remedy = self._offer_a_backup(error)
        elif isinstance(error, faults.MissingError) and not self._is_open(error.path):
            if self._backups_of(error.path):
                remedy = tr("Restore a backup…"), partial(self._show_backups_of, error.path)
        elif isinstance(error, faults.MovedError):
            remedy = tr("Save it anew"), self._save_anew
        elif isinstance(error, faults.UnwritableError | faults.ReplacedError):
            remedy = tr("Save elsewhere…"), partial(self._ask_where, error)
            if isinstance(error, faults.BusyError) and not self._current.controller.is_saved:
                postscript = postscript or tr("Your typing is saved once the file is free.")
        self._notice.alert(f"{text}\n{postscript}".strip(), remedy)
        if isinstance(error, faults.ReplacedError):  # Not from inside the step that has just failed.
            QTimer.singleShot(0, self._parent, partial(self._keep_both, error.path))

    def show_backups(self) -> None:
        """List the backups of the open campaign, or of the one that would not open, or of the last played."""
        if path := self._current.path or self._unopened or next(iter(Settings().recent), None):
            self._show_backups_of(path)
        else:
            self._notice.hint(tr("There are no backups yet. One is made when a campaign opens."))

    def _show_backups_of(self, path: Path) -> None:
        self._current.flush()
        is_damaged = (
            self._current.controller.game.file.damage if self._is_open(path) else path == self._unopened
        )
        label = tr("damaged") if is_damaged else tr("before restoring")
        if os.path.lexists(path):
            advice = tr("The campaign as it is now is kept beside the restored one, as a file of its own.")
        else:
            advice = tr("{name} has gone. The backup that you choose takes its place.", name=path.name)
        BackupsDialog(
            self._parent, self._backups_of(path), advice, partial(self._restore, path, label)
        ).open()

    def _backups_of(self, path: Path) -> list[Backup]:
        identity = self._current.controller.game.file.identity if self._is_open(path) else None
        try:
            return backups.of(backups_folder(), path, identity)
        except FileError:
            return []

    def _is_open(self, path: Path) -> bool:
        return self._current.path == path

    def _play_on_in(self, path: Path, *, overwrite: bool = False) -> bool:
        """Go on in another file, and say whether the typing that was waiting is saved too."""
        old = self._current.controller.game.file.path
        self._current.controller.game.continue_in(path, overwrite=overwrite)
        Settings().remember(path, instead_of=None if old.is_file() else old)
        self._current.follow_file()
        return self._current.controller.flush()

    def _save_in(self, path: Path, *, overwrite: bool = False) -> None:
        if self._play_on_in(path, overwrite=overwrite):
            self._hint(tr("Play goes on in {name}.", name=path.name), path)

    def _save_anew(self) -> None:
        try:
            self._save_in(free_path(self._current.controller.state.campaign.name))
        except FileError as error:
            self._offer_elsewhere(error)

    def _offer_elsewhere(self, error: PlainError) -> None:
        self._notice.alert(str(error), (tr("Save elsewhere…"), partial(self._ask_where, error)))

    def _ask_where(self, cause: PlainError) -> None:
        name = self._current.controller.state.campaign.name
        if not (
            path := ask_where_to_save(self._parent, tr("Save and play on in"), name, SUFFIX, tr("Campaign"))
        ):
            self._offer_elsewhere(cause)
            return
        try:
            self._lock(path)
            self._save_in(path, overwrite=True)
        except FileError as error:
            self._offer_elsewhere(error)

    def _lock(self, path: Path) -> None:
        if not self._current.locks.take(path):
            raise FileError(path, tr("another window has this campaign open."))

    def _keep_both(self, path: Path) -> None:
        """This window's version becomes a file at once, so neither depends on an answer."""
        if not self._is_open(path):
            return
        try:
            self._play_on_in(ours := beside(path, tr("this window")))
        except FileError as error:
            self._offer_elsewhere(PlainError(f"{faults.ReplacedError(path)}\n{error}"))
        else:
            self._offer_the_choice(ours, path)

    def _offer_the_choice(self, ours: Path, theirs: Path) -> None:
        text = tr(
            "Another program, such as a sync tool, replaced {theirs}. Both versions are kept. "
            "Until you choose, you are playing in {ours}.",
            theirs=theirs.name,
            ours=ours.name,
        )
        self._notice.pin(text, (tr("Compare and choose…"), partial(self._compare, ours, theirs)))

    def _compare(self, ours: Path, theirs: Path) -> None:
        self._current.flush()
        with self._notice.reporting():
            keep, take = partial(self._keep_ours, theirs), partial(self._take_theirs, ours, theirs)
            dialog = ConflictDialog(self._parent, ours, theirs, keep, take)
            dialog.rejected.connect(partial(self._offer_the_choice, ours, theirs))
            dialog.open()

    def _keep_ours(self, path: Path) -> None:
        game = self._current.controller.game
        ours = game.file.path
        with self._notice.reporting():
            self._lock(path)
            try:
                game.move_to(path, aside=(aside := beside(path, tr("from elsewhere"))))
            finally:
                self._current.follow_file()
            Settings().remember(path, instead_of=ours)
            if aside.exists():
                self._hint(tr("The other version is kept as {name}.", name=aside.name), aside)

    def _take_theirs(self, ours: Path, theirs: Path) -> None:
        self._current.open(theirs)
        if self._is_open(theirs):
            self._hint(tr("This window's version is kept as {name}.", name=ours.name), ours)

    def _offer_a_backup(self, error: faults.DamagedError) -> tuple[str, Remedy | None]:
        path = error.path
        if not (
            backup := next((each for each in self._backups_of(path) if backups.is_sound(each.path)), None)
        ):
            text = tr("{fault} There is no sound backup of it on this computer.", fault=error)
            salvaging = tr("Save what can be read"), partial(self._salvage, path)
            return text, salvaging if _looks_like_a_campaign(path) else None
        text = tr(
            "{fault} The newest sound backup: {when}. Restoring it keeps the damaged file aside.",
            fault=error,
            when=when(backup.made),
        )
        return text, (tr("Restore the backup"), partial(self._restore, path, tr("damaged"), backup))

    def _restore(self, path: Path, label: str, backup: Backup) -> None:
        try:
            if not path.parent.is_dir():
                path = free_path(path.stem)
            copy = backups.take_out(backup, path)
            if not self._current.close():
                copy.unlink()
                return
            aside = backups.restore(copy, path, label)
        except FileError as error:
            if self._current.path is None:
                self._current.reopen(path)
            self._notice.alert(str(error))
            return
        if not self._current.reopen(path):
            return
        if aside.exists():
            self._hint(tr("Restored. The version before it is kept as {name}.", name=aside.name), aside)
        else:
            self._hint(tr("Restored {name}.", name=path.name), path)

    def _salvage(self, path: Path) -> None:
        try:
            entries = salvage(path, new := beside(path, tr("salvaged")))
        except FileError as error:
            self._notice.alert(tr("Nothing could be saved. {fault}", fault=error))
            return
        self._current.open(new)
        text = trn(
            "{name} holds what could be read, with {n:,} journal entry and no undo history.",
            "{name} holds what could be read, with {n:,} journal entries and no undo history.",
            entries,
            name=new.name,
        )
        advice = tr("Look it over: something may be missing or changed.")
        self._notice.alert(f"{text} {advice}", folder_button(new))

    def _hint(self, text: str, path: Path) -> None:
        self._notice.hint(text, folder_button(path))

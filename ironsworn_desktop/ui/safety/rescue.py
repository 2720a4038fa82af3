"""What the window offers when a campaign's file cannot be written, was replaced, or is damaged."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import backups
from ironsworn_desktop.storage.backups import Backup
from ironsworn_desktop.storage.faults import DamagedError, MovedError, ReplacedError, UnwritableError
from ironsworn_desktop.storage.file_names import beside
from ironsworn_desktop.storage.schema import SUFFIX
from ironsworn_desktop.ui.campaigns import free_path, show_in_folder
from ironsworn_desktop.ui.file_dialogs import ask_where_to_save
from ironsworn_desktop.ui.safety.backups import BackupsDialog, when
from ironsworn_desktop.ui.safety.conflicts import ConflictDialog
from ironsworn_desktop.ui.safety.watch import backups_folder
from ironsworn_desktop.ui.widgets.notice import Remedy

if TYPE_CHECKING:
    from ironsworn_desktop.ui.window import MainWindow


class Rescue:
    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def meet(self, error: FileError, postscript: str = "") -> None:
        """Tell of a fault in a campaign's file, with the way out that fits it."""
        text, remedy = str(error), None
        if isinstance(error, DamagedError):
            text, remedy = self._offer_a_backup(error)
        elif isinstance(error, MovedError):
            remedy = tr("Save it anew"), self._save_anew
        elif isinstance(error, UnwritableError | ReplacedError):
            remedy = tr("Save elsewhere…"), partial(self._ask_where, error)
        self._window.notice.alert(f"{text}\n{postscript}".strip(), remedy)
        if isinstance(error, ReplacedError):  # Not from inside the step that has just failed.
            QTimer.singleShot(0, self._window, partial(self._keep_both, error.path))

    def show_backups(self) -> None:
        window = self._window
        file = window.controller.game.file
        window.save_typing()
        with window.campaigns.reported():
            found = backups.of(backups_folder(), file.path, file.identity)
            label = tr("damaged") if file.damage else tr("before restoring")
            BackupsDialog(window, found, partial(self._restore, file.path, label)).open()

    def _is_open(self, path: Path) -> bool:
        return self._window.desk is not None and self._window.controller.game.file.path == path

    def _play_on_in(self, path: Path, *, overwrite: bool = False) -> bool:
        """Says whether the typing that was waiting is saved too."""
        window = self._window
        old = window.controller.game.file.path
        window.controller.game.continue_in(path, overwrite=overwrite)
        window.settings.remember(path, instead_of=None if old.is_file() else old)
        window.safety.follow()
        return window.controller.flush()

    def _save_in(self, path: Path, *, overwrite: bool = False) -> None:
        if self._play_on_in(path, overwrite=overwrite):
            self._tell(tr("Play goes on in {name}.", name=path.name), path)

    def _save_anew(self) -> None:
        try:
            self._save_in(free_path(self._window.controller.state.campaign.name))
        except FileError as error:
            self._offer_elsewhere(error)

    def _offer_elsewhere(self, error: PlainError) -> None:
        self._window.notice.alert(str(error), (tr("Save elsewhere…"), partial(self._ask_where, error)))

    def _ask_where(self, cause: PlainError) -> None:
        window, name = self._window, self._window.controller.state.campaign.name
        if not (path := ask_where_to_save(window, tr("Save and play on in"), name, SUFFIX, tr("Campaign"))):
            self._offer_elsewhere(cause)
            return
        try:
            self._claim(path)
            self._save_in(path, overwrite=True)
        except FileError as error:
            self._offer_elsewhere(error)

    def _claim(self, path: Path) -> None:
        if not self._window.safety.claims.take(path):
            raise FileError(path, tr("another window has this campaign open."))

    def _keep_both(self, path: Path) -> None:
        """This window's version becomes a file at once, so neither depends on an answer."""
        if not self._is_open(path):
            return
        try:
            self._play_on_in(ours := beside(path, tr("this window")))
        except FileError as error:
            self._offer_elsewhere(PlainError(f"{ReplacedError(path)}\n{error}"))
        else:
            self._offer_the_choice(ours, path)

    def _offer_the_choice(self, ours: Path, theirs: Path) -> None:
        text = tr(
            "Another program, such as a sync tool, replaced {theirs}. Both versions are kept. "
            "Until you choose, you are playing in {ours}.",
            theirs=theirs.name,
            ours=ours.name,
        )
        self._window.notice.insist(text, (tr("Compare and choose…"), partial(self._compare, ours, theirs)))

    def _compare(self, ours: Path, theirs: Path) -> None:
        window = self._window
        window.save_typing()
        with window.campaigns.reported():
            keep, take = partial(self._keep_ours, theirs), partial(self._take_theirs, ours, theirs)
            dialog = ConflictDialog(window, ours, theirs, keep, take)
            dialog.rejected.connect(partial(self._offer_the_choice, ours, theirs))
            dialog.open()

    def _keep_ours(self, path: Path) -> None:
        window = self._window
        game = window.controller.game
        ours = game.file.path
        with window.campaigns.reported():
            self._claim(path)
            try:
                game.move_to(path, aside=(aside := beside(path, tr("from elsewhere"))))
            finally:
                window.safety.follow()
            window.settings.remember(path, instead_of=ours)
            if aside.exists():
                self._tell(tr("The other version is kept as {name}.", name=aside.name), aside)

    def _take_theirs(self, ours: Path, theirs: Path) -> None:
        self._window.campaigns.open(theirs)
        if self._is_open(theirs):
            self._tell(tr("This window's version is kept as {name}.", name=ours.name), ours)

    def _offer_a_backup(self, error: DamagedError) -> tuple[str, Remedy | None]:
        path = error.path
        identity = self._window.controller.game.file.identity if self._is_open(path) else None
        try:
            found = backups.of(backups_folder(), path, identity)
        except FileError:
            found = []
        if not (backup := next((each for each in found if backups.is_sound(each.path)), None)):
            return tr("{fault} There is no backup of it on this computer.", fault=error), None
        text = tr(
            "{fault} The newest sound backup: {when}. Restoring it keeps the damaged file aside.",
            fault=error,
            when=when(backup.made),
        )
        return text, (tr("Restore the backup"), partial(self._restore, path, tr("damaged"), backup))

    def _restore(self, path: Path, label: str, backup: Backup) -> None:
        window = self._window
        try:
            copy = backups.take_out(backup, path)
            if not window.put_desk_away():
                copy.unlink()
                return
            aside = backups.restore(copy, path, label)
        except FileError as error:
            if window.desk is None:
                self._reopen(path)
            window.notice.alert(str(error))
            return
        if self._reopen(path) and aside.exists():
            self._tell(tr("Restored. The version before it is kept as {name}.", name=aside.name), aside)

    def _reopen(self, path: Path) -> bool:
        self._window.campaigns.open(path)
        if self._window.desk is None:
            self._window.show_welcome()
        return self._is_open(path)

    def _tell(self, text: str, path: Path) -> None:
        self._window.notice.hint(text, (tr("Show in folder"), partial(show_in_folder, path)))

"""Watches over the open campaign: its file, its backups, and knocks from a second launch. Nothing polls."""

from __future__ import annotations

from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import inspection
from ironsworn_desktop.storage.campaign_file import CampaignFile
from ironsworn_desktop.storage.faults import DamagedError, MovedError, ReplacedError
from ironsworn_desktop.storage.inspection import Findings
from ironsworn_desktop.storage.mirror import Mirror
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.safety.instances import doors_folder
from ironsworn_desktop.ui.settings import log_path

if TYPE_CHECKING:
    from ironsworn_desktop.ui.shell.window import MainWindow

BACKUP_PAUSE_MS = 10 * 60_000  # from the first step that no backup holds
_QUIET_MS = 300  # A sync tool takes several goes to replace a file.


def backups_folder() -> Path:
    return log_path().with_name("backups")


class _Courier(QObject):
    arrived = Signal(object, object)


@cache
def _courier() -> _Courier:
    """It outlives every window, so the inspecting thread never signals from an object that has gone."""
    return _Courier()


class Watch(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._file: CampaignFile | None = None
        self._told = ""
        self._has_told_of_backups = False
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._stir)
        self._watcher.directoryChanged.connect(self._stir)
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._look)
        self._backup_due = QTimer(self, singleShot=True, interval=BACKUP_PAUSE_MS)
        self._backup_due.timeout.connect(self._inspect)
        _courier().arrived.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    def follow(self, controller: Controller | None) -> None:
        file = controller.game.file if controller else None
        if controller:
            for signal in (controller.changed, controller.rules_changed):
                signal.connect(self._plan_a_backup, Qt.ConnectionType.UniqueConnection)
        if file is self._file:
            return
        if self._backup_due.isActive() and not file:
            self._inspect()  # The last of a sitting.
        self._file, self._told = file, ""
        self._watch()
        self._inspect()
        self._answer_a_knock()
        self._tell_of_recovery()

    def take_leave(self) -> None:
        """Before the campaign closes. If its file has gone, the last steps are in the mirror alone."""
        if not (file := self._file):
            return
        with suppress(FileError):
            try:
                file.check_in_place()
            except (MovedError, ReplacedError):
                if mirror := file.mirrored():
                    self._backup_due.stop()
                    inspection.back_up(mirror, file.path, backups_folder())

    def _plan_a_backup(self) -> None:
        if not self._backup_due.isActive():
            self._backup_due.start(BACKUP_PAUSE_MS)

    def _inspect(self) -> None:
        self._backup_due.stop()
        if not (file := self._file):
            return
        courier, begun = _courier(), inspection.begin(file.path, backups_folder())
        if file.mirrored() is None:
            file.mirror_in(Mirror(begun))
        else:
            begun.add_done_callback(lambda done: done.result().close())
        begun.add_done_callback(lambda done: courier.arrived.emit(file, done))

    def _hear(self, file: CampaignFile, done: Future[Findings]) -> None:
        if file is not self._file:
            return
        findings = done.result()
        if isinstance(findings.fault, DamagedError) and not findings.copy:
            if self._look():  # A file that is being replaced looks damaged too.
                file.damage = findings.fault
                self._window.show_failure(findings.fault)
        elif findings.fault and not self._has_told_of_backups and self._look():
            self._has_told_of_backups = True
            self._window.notice.hint(tr("No backup could be made. {cause}", cause=findings.fault))

    def _watch(self) -> None:
        """Afresh each time, because a watch ends with the file that is replaced."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if self._file:
            real = self._file.path.resolve()
            self._watcher.addPaths([str(each) for each in (real, real.parent, doors_folder())])

    def _stir(self, path: str) -> None:
        if path == str(doors_folder()):
            self._answer_a_knock()
        else:
            self._quiet.start()

    def _answer_a_knock(self) -> None:
        window = self._window
        if window.safety.locks.was_asked_to_raise():
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()

    def _look(self) -> bool:
        """Says whether the file is still the one that this window wrote."""
        if not self._file:
            return False
        self._watch()
        try:
            with self._file.hurried():
                self._file.check_in_place()
        except (MovedError, ReplacedError) as error:
            if str(error) != self._told:
                self._told = str(error)
                self._window.show_failure(error)
            return False
        except FileError:
            return False  # It is busy, or the disk is. The next step will say so if that lasts.
        if self._told and self._window.notice.text == self._told:
            self._window.notice.dismiss()
        self._told = ""
        self._tell_of_recovery()
        self._window.safety.follow()
        return True

    def _tell_of_recovery(self) -> None:
        if self._file and (kept := self._file.kept_by_recovery):
            self._file.kept_by_recovery = None
            self._window.safety.rescue.tell_of_recovery(kept)

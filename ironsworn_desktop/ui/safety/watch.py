"""Watches the open campaign's file, backs it up, and answers a second launch. Nothing polls."""

from concurrent.futures import Future
from contextlib import suppress
from functools import cache

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import inspection
from ironsworn_desktop.storage.campaign_file import CampaignFile
from ironsworn_desktop.storage.faults import DamagedError, MovedError, ReplacedError
from ironsworn_desktop.storage.inspection import Findings, Mirror
from ironsworn_desktop.ui.files.current import CurrentCampaign
from ironsworn_desktop.ui.files.folders import backups_folder, folder_button
from ironsworn_desktop.ui.files.locks import locks_folder
from ironsworn_desktop.ui.widgets.notice import Notice

BACKUP_PAUSE_MS = 10 * 60_000  # from the first step that no backup holds
_QUIET_MS = 300  # A sync tool takes several goes to replace a file.


class _Relay(QObject):
    arrived = Signal(object, object)


@cache
def _relay() -> _Relay:
    """The relay outlives every window, so the inspecting thread never signals from a deleted object."""
    return _Relay()


class FileWatch(QObject):
    def __init__(self, parent: QWidget, current: CurrentCampaign, notice: Notice) -> None:
        """`parent` is raised when a second launch asks for the campaign."""
        super().__init__(parent)
        self._parent, self._current, self._notice = parent, current, notice
        self._file: CampaignFile | None = None
        self._reported = ""
        self._has_reported_backups = False
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._path_changed)
        self._watcher.directoryChanged.connect(self._path_changed)
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._check_file)
        self._backup_due = QTimer(self, singleShot=True, interval=BACKUP_PAUSE_MS)
        self._backup_due.timeout.connect(self._inspect)
        _relay().arrived.connect(self._report_findings, Qt.ConnectionType.QueuedConnection)
        current.file_changed.connect(self._follow_file)
        current.closing.connect(self._back_up_if_gone)

    def _follow_file(self) -> None:
        controller = self._current.controller if self._current.path else None
        file = controller.game.file if controller else None
        if controller:
            for signal in (controller.changed, controller.rules_changed):
                signal.connect(self._plan_a_backup, Qt.ConnectionType.UniqueConnection)
        if file is self._file:
            return
        if self._backup_due.isActive() and not file:
            self._inspect()  # The last of a sitting.
        self._file, self._reported = file, ""
        self._watch()
        self._inspect()
        self._current.locks.raise_if_asked(self._parent)
        self._report_recovery()

    def _back_up_if_gone(self) -> None:
        """If the file of a closing campaign has gone, the last steps are in the mirror alone."""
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
        relay, begun = _relay(), inspection.begin(file.path, backups_folder())
        if file.mirrored() is None:
            file.mirror_in(Mirror(begun))
        else:
            begun.add_done_callback(lambda done: done.result().close())
        begun.add_done_callback(lambda done: relay.arrived.emit(file, done))

    def _report_findings(self, file: CampaignFile, done: Future[Findings]) -> None:
        if file is not self._file:
            return
        findings = done.result()
        if isinstance(findings.fault, DamagedError) and not findings.copy:
            if self._check_file():  # A file that is being replaced looks damaged too.
                file.damage = findings.fault
                self._current.report(findings.fault)
        elif findings.fault and not self._has_reported_backups and self._check_file():
            self._has_reported_backups = True
            self._notice.hint(tr("No backup could be made. {cause}", cause=findings.fault))

    def _watch(self) -> None:
        """Set the paths afresh each time, because a watch ends with the file that is replaced."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if self._file:
            real = self._file.path.resolve()
            self._watcher.addPaths([str(each) for each in (real, real.parent, locks_folder())])

    def _path_changed(self, path: str) -> None:
        if path == str(locks_folder()):
            self._current.locks.raise_if_asked(self._parent)
        else:
            self._quiet.start()

    def _check_file(self) -> bool:
        """Say whether the file is still the one that this window wrote."""
        if not self._file:
            return False
        self._watch()
        try:
            with self._file.short_timeout():
                self._file.check_in_place()
        except (MovedError, ReplacedError) as error:
            if str(error) != self._reported:
                self._reported = str(error)
                self._current.report(error)
            return False
        except FileError:
            return False  # It is busy, or the disk is. The next step will say so if that lasts.
        if self._reported and self._notice.text == self._reported:
            self._notice.dismiss()
        self._reported = ""
        self._report_recovery()
        self._current.follow_file()
        return True

    def _report_recovery(self) -> None:
        if self._file and (kept := self._file.kept_by_recovery):
            self._file.kept_by_recovery = None
            text = tr(
                "A crash left an unfinished step behind. The campaign was checked, and is sound. "
                "The files as they were found are kept as {name}.",
                name=kept.name,
            )
            self._notice.alert(text, folder_button(kept))

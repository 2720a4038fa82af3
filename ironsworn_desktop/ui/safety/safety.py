"""The window's door to all that keeps a campaign safe. Only the lock is taken before the first frame."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer

from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.safety.instances import CampaignLocks, ask_to_raise

if TYPE_CHECKING:
    from ironsworn_desktop.ui.safety.rescue import Rescue
    from ironsworn_desktop.ui.safety.watch import Watch
    from ironsworn_desktop.ui.shell.desk import Desk
    from ironsworn_desktop.ui.shell.window import MainWindow

_AFTER_THE_FRAME_MS = 50  # The play pane comes first.


class Safety(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.locks = CampaignLocks()
        self.watch: Watch | None = None

    @cached_property
    def rescue(self) -> Rescue:
        from ironsworn_desktop.ui.safety.rescue import Rescue

        return Rescue(self._window)

    def hand_over(self, path: Path) -> bool:
        """If another window has this campaign, raise that one. If not, it is now this window's to open."""
        is_taken = not self.locks.take(path)
        if is_taken:
            ask_to_raise(path)
        return is_taken

    def look_after(self, desk: Desk) -> None:
        self.locks.keep_only(desk.controller.game.file.path)
        desk.installEventFilter(self)

    def take_leave(self) -> None:
        if self.watch:
            self.watch.take_leave()

    def follow(self) -> None:
        """For when play may have moved to another file, or ended."""
        desk = self._window.desk
        self.locks.keep_only(desk.controller.game.file.path if desk else None)
        if self.watch:
            self.watch.follow(desk.controller if desk else None)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(_AFTER_THE_FRAME_MS, self, self._start)
        return False

    def _start(self) -> None:
        from ironsworn_desktop.ui.safety.watch import Watch

        self.watch = self.watch or Watch(self._window)
        self.follow()

"""One window for each campaign. A lock file says that it is open; a second launch leaves a request there."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QLockFile, Qt
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.paths import data_folder

# Wayland lets a window come forward only with the token that the desktop gave to a launch.
_TOKEN_VARIABLE = "XDG_ACTIVATION_TOKEN"


def locks_folder() -> Path:
    return data_folder() / "open"


def _lock_path(path: Path) -> Path:
    """Named for the file's number, so that all paths to it share a lock. Some network disks give none."""
    found = path.stat()
    number = found.st_ino or crc32(os.fsencode(os.path.normcase(path.resolve())))
    return locks_folder() / f"{found.st_dev}-{number}"


class CampaignLocks:
    def __init__(self) -> None:
        self._locks: dict[Path, QLockFile] = {}

    def take(self, path: Path) -> bool:
        """False only if another window has the campaign. A lock that cannot be made stops nobody."""
        try:
            lock_path = _lock_path(path)
            lock_path.parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return True
        if lock_path in self._locks:
            return True
        lock = QLockFile(str(lock_path.with_suffix(".lock")))
        # Any age counts as stale, and then the system decides: it lets no living process's lock be removed.
        lock.setStaleLockTime(1)
        if lock.tryLock(0):
            self._locks[lock_path] = lock
            self._take_request()  # A request to an earlier window is not for this one.
            return True
        return lock.error() != QLockFile.LockError.LockFailedError

    def keep_only(self, path: Path | None) -> None:
        try:
            kept = _lock_path(path) if path and self.take(path) else None
        except OSError:
            return  # The file has gone from its place, and may come back.
        for lock_path in self._locks.keys() - {kept}:
            self._locks.pop(lock_path).unlock()

    def raise_if_asked(self, window: QWidget) -> None:
        """Bring the window forward if a second launch has asked for it. Each request is answered once."""
        if (token := self._take_request()) is None:
            return
        os.environ[_TOKEN_VARIABLE] = token  # where Qt looks for it
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        del os.environ[_TOKEN_VARIABLE]

    def _take_request(self) -> str | None:
        """The token of a waiting request, which may be empty, or None if there is no request."""
        for lock_path in self._locks:
            with suppress(OSError):
                request = lock_path.with_suffix(".knock")
                token = request.read_bytes()
                request.unlink()
                return os.fsdecode(token)
        return None


def ask_to_raise(path: Path) -> None:
    """Ask the window that has the campaign to come forward."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(-1)  # Or it could only flash in the task bar.
    with suppress(OSError):
        draft = _lock_path(path).with_suffix(".draft")  # The window must not read half a request.
        draft.write_bytes(os.fsencode(os.environ.get(_TOKEN_VARIABLE, "")))
        draft.replace(draft.with_suffix(".knock"))

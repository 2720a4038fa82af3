"""One window for each campaign. A lock file says that it is open, and a second launch knocks beside it."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QLockFile

from ironsworn_desktop.ui.settings import log_path


def doors_folder() -> Path:
    return log_path().with_name("open")


def _door(path: Path) -> Path:
    """Named for the file itself, so that every path to it leads here. Some network disks number no file."""
    found = path.stat()
    number = found.st_ino or crc32(os.fsencode(os.path.normcase(path.resolve())))
    return doors_folder() / f"{found.st_dev}-{number}"


class Claims:
    def __init__(self) -> None:
        self._locks: dict[Path, QLockFile] = {}

    def take(self, path: Path) -> bool:
        """False only if another window has the campaign. A lock that cannot be made stops nobody."""
        try:
            door = _door(path)
            door.parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return True
        if door in self._locks:
            return True
        lock = QLockFile(str(door.with_suffix(".lock")))
        # Any age counts as stale, and then the system decides: it lets no living process's lock be removed.
        lock.setStaleLockTime(1)
        if lock.tryLock(0):
            self._locks[door] = lock
            self.was_knocked_for()  # A knock for an earlier window is not for this one.
            return True
        return lock.error() != QLockFile.LockError.LockFailedError

    def keep_only(self, path: Path | None) -> None:
        try:
            kept = _door(path) if path and self.take(path) else None
        except OSError:
            return  # The file has gone from its place, and may come back.
        for door in self._locks.keys() - {kept}:
            self._locks.pop(door).unlock()

    def was_knocked_for(self) -> bool:
        """Each knock is heard once."""
        for door in self._locks:
            with suppress(OSError):
                door.with_suffix(".knock").unlink()
                return True
        return False


def knock(path: Path) -> None:
    """Ask the window that has the campaign to come forward."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(-1)  # Or it could only flash in the task bar.
    with suppress(OSError):
        _door(path).with_suffix(".knock").touch()

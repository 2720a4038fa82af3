"""Settings that last between launches, outside any campaign."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, QStandardPaths, Signal

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import APP_ID, own_home

_RECENT = 8


def _folder(place: QStandardPaths.StandardLocation, name_in_home: str) -> Path:
    return home / name_in_home if (home := own_home()) else Path(QStandardPaths.writableLocation(place))


def campaigns_folder() -> Path:
    """Where campaigns are made, so that nobody has to choose a file name."""
    return _folder(QStandardPaths.StandardLocation.DocumentsLocation, "Documents") / "Ironsworn"


class Failures(QObject):
    unsaved = Signal(object)  # a FileError; the setting holds until the app closes


@cache
def failures() -> Failures:
    """Settings are put from all over the window, and none of those places can do anything about a failure."""
    return Failures()


class Settings:
    def __init__(self) -> None:
        folder = _folder(QStandardPaths.StandardLocation.GenericConfigLocation, "config") / APP_ID
        self._store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)

    @property
    def recent(self) -> list[Path]:
        """The last campaign comes first."""
        stored = self._store.value("recent", [], list)
        names = stored if isinstance(stored, list) else []
        return [Path(each) for each in names if each and isinstance(each, str)]

    def remember(self, path: Path, *, instead_of: Path | None = None) -> None:
        paths = [path, *(each for each in self.recent if each not in (path, instead_of))]
        self.put("recent", [str(each) for each in paths[:_RECENT]])

    def layout(self, key: str) -> QByteArray:
        stored = self._store.value(key)
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def flag(self, key: str) -> bool:
        return bool(self._store.value(key, False, bool))

    def number(self, key: str, default: int) -> int:
        stored = str(self._store.value(key))
        return int(stored) if stored.isdecimal() and len(stored) < 6 else default

    def word(self, key: str) -> str:
        stored = self._store.value(key)
        return stored if isinstance(stored, str) else ""

    def put(self, key: str, value: object) -> None:
        """The value is written at once, so that a crash forgets nothing."""
        if not self._holds(key, value):
            self._store.setValue(key, value)
            self._store.sync()
            if self._store.status() is QSettings.Status.AccessError:
                cause = tr("your settings could not be saved. The disk may be full, or the folder read-only.")
                failures().unsaved.emit(FileError(Path(self._store.fileName()), cause))

    def _holds(self, key: str, value: object) -> bool:
        """In the file, a flag, a number and a list of one are all text."""
        is_text = isinstance(value, int | list)
        stored = self._store.value(key, type=type(value)) if is_text else self._store.value(key)
        return self._store.contains(key) and stored == value

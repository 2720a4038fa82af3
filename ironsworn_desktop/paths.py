"""The app's names, the files that ship with it, and the folder of those that it keeps."""

import os
import sys
from pathlib import Path

APP_NAME = "Ironsworn Desktop"
APP_ID = "ironsworn-desktop"

_PACKAGE = Path(__file__).parent

# A wheel or a bundle holds them inside the package; a checkout keeps them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def own_home() -> Path | None:
    """One folder for all that the app writes, if the environment names one."""
    named = os.environ.get("IRONSWORN_DESKTOP_HOME")
    return Path(named).absolute() if named else None


def data_folder() -> Path:
    """The folder of the log, backups and locks. Qt is not asked, so that its own failure can be logged."""
    if home := own_home():
        return home / "data" / APP_ID
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support" / APP_ID
    variable, usual = (
        ("LOCALAPPDATA", "AppData/Local") if sys.platform == "win32" else ("XDG_DATA_HOME", ".local/share")
    )
    chosen = Path(os.environ.get(variable, ""))
    return (chosen if chosen.is_absolute() else Path.home() / usual) / APP_ID

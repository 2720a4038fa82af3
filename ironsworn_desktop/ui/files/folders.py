"""Where campaigns and their backups are kept."""

from functools import partial
from pathlib import Path

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import data_folder
from ironsworn_desktop.storage.faults import os_errors
from ironsworn_desktop.storage.file_names import unused_path
from ironsworn_desktop.storage.schema import SUFFIX
from ironsworn_desktop.ui.settings import campaigns_folder
from ironsworn_desktop.ui.widgets.notice import Remedy


def backups_folder() -> Path:
    return data_folder() / "backups"


def free_path(name: str, *, renaming: Path | None = None) -> Path:
    with os_errors(campaigns_folder()):
        campaigns_folder().mkdir(parents=True, exist_ok=True)
    return unused_path(campaigns_folder(), name, SUFFIX, renaming=renaming)


def show_in_folder(path: Path) -> None:
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices

    QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent))


def folder_button(path: Path) -> Remedy:
    return tr("Show in folder"), partial(show_in_folder, path)

"""Files that are dropped on the window. What a file holds, not its name, decides what is done with it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.storage.faults import is_database
from ironsworn_desktop.storage.schema import SUFFIX

if TYPE_CHECKING:
    from ironsworn_desktop.ui.shell.window import MainWindow


def files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]


def welcome_files(event: QDropEvent) -> None:
    """As a copy: after a move, a file manager would delete the original."""
    if files_in(event.mimeData()):
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()


def receive_files(widget: QWidget, event: QDropEvent, take: Callable[[list[Path]], None]) -> None:
    """They are taken once the drop is over, since the file manager is frozen until then."""
    welcome_files(event)
    QTimer.singleShot(0, widget, partial(take, files_in(event.mimeData())))


def is_campaign(path: Path) -> bool:
    """One that is damaged or missing goes by its name, so that it is refused as a campaign."""
    with suppress(FileError):
        if is_database(path):
            return True
    return path.suffix.lower() == SUFFIX


def take_files(window: MainWindow, paths: list[Path]) -> None:
    """A campaign opens, and all other files but packs are imported as one. Packs join that campaign."""
    from ironsworn_desktop.exchange.homebrew.reader import is_pack
    from ironsworn_desktop.ui.packs.adding import add_and_tell

    packs = list(filter(is_pack, paths))
    campaigns = list(filter(is_campaign, paths))
    for path in campaigns:
        window.campaigns.open(path)
    if sources := [path for path in paths if path not in packs and path not in campaigns]:
        window.campaigns.start_import(sources, packs)
    elif packs:
        add_and_tell(window, packs)

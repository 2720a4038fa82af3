"""Files that are dragged onto a widget."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


def files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]


def accept_files(event: QDropEvent) -> None:
    """Accept files as a copy: after a move, a file manager would delete the original."""
    if files_in(event.mimeData()):
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()


def receive_files(widget: QWidget, event: QDropEvent, take: Callable[[list[Path]], None]) -> None:
    """Call `take` once the drop is over, since the file manager is frozen until then."""
    accept_files(event)
    QTimer.singleShot(0, widget, partial(take, files_in(event.mimeData())))

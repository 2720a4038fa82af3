"""The application object, which hears what the system asks of the app."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.ui.qt.guard import guarded


class Application(QApplication):
    # On macOS a double-clicked file comes as an event, not on the command line.
    asked_to_open = Signal(Path)

    @guarded(bool)
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.asked_to_open.emit(Path(event.file()))
            return True
        return super().event(event)

"""Lists the application's widgets without letting any be freed on the way."""

from PySide6.QtWidgets import QApplication, QWidget

from ironsworn_desktop.ui.qt.collector import collector_paused


def all_widgets() -> list[QWidget]:
    """Wrapping Qt's list can set off a garbage collection, which may free a widget further down it."""
    with collector_paused():
        return QApplication.allWidgets()

"""Lists the application's widgets without letting any be freed on the way."""

import gc

from PySide6.QtWidgets import QApplication, QWidget


def all_widgets() -> list[QWidget]:
    """Wrapping Qt's list can set off a garbage collection, which may free a widget further down it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return QApplication.allWidgets()
    finally:
        if was_enabled:
            gc.enable()

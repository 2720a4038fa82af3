"""How large a window can be and still lie wholly on its screen."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

# A window's size leaves out its title bar and borders, which are not known until it shows.
_FRAME = QSize(16, 40)
# Wayland does not say where the desktop's panels are, and there the frame includes a shadow.
_WAYLAND_FRAME_AND_PANEL = QSize(32, 104)


def room_for(window: QWidget) -> QSize:
    is_wayland = QGuiApplication.platformName() == "wayland"
    return window.screen().availableSize() - (_WAYLAND_FRAME_AND_PANEL if is_wayland else _FRAME)

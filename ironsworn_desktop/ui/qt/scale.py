"""Changes the scale of a running app, as Qt does when a window is moved to a denser screen.

Qt reads QT_SCALE_FACTOR only as it starts, and has no public way to set it later. The three functions
here are exported from its GUI library for its platform plugins, but PySide does not wrap them.
"""

import ctypes
import sys
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import QCoreApplication, QRect, QSize, qInstallMessageHandler
from PySide6.QtGui import QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import getCppPointer

from ironsworn_desktop.ui.qt.screen import room_for

# Elsewhere than on Windows, a library's names are found through any module that links to it.
_LIBRARY = "Qt6Gui.dll" if sys.platform == "win32" else QtGui.__file__


class _Function(NamedTuple):
    """A static C++ function, by the names that compilers give it."""

    on_unix: str
    on_windows: str

    def __call__(self, *arguments: object) -> None:
        ctypes.CDLL(_LIBRARY)[self.on_windows if sys.platform == "win32" else self.on_unix](*arguments)


_set_global_factor = _Function(
    "_ZN15QHighDpiScaling15setGlobalFactorEd", "?setGlobalFactor@QHighDpiScaling@@SAXN@Z"
)
_forget_highest_ratio = _Function(
    "_ZN22QGuiApplicationPrivate27resetCachedDevicePixelRatioEv",
    "?resetCachedDevicePixelRatio@QGuiApplicationPrivate@@SAXXZ",
)
_tell_of_new_ratio = _Function(
    "_ZN22QWindowSystemInterface35handleWindowDevicePixelRatioChangedINS_19SynchronousDeliveryEEEvP7QWindow",
    "??$handleWindowDevicePixelRatioChanged@USynchronousDelivery@QWindowSystemInterface@@"
    "@QWindowSystemInterface@@SAXPEAVQWindow@@@Z",
)


def set_scale(factor: float) -> None:
    """A main window keeps its place on the screen. A dialog grows or shrinks with its contents."""
    sizes = {top: top.size() for top in QApplication.topLevelWidgets() if top.windowHandle()}
    usual_handler = qInstallMessageHandler(lambda *_: None)  # Qt warns that it leaves open windows to us.
    _set_global_factor(ctypes.c_double(factor))
    qInstallMessageHandler(usual_handler)
    _forget_highest_ratio()
    for top in sizes:
        _follow_scale(top)
    for top, size in sizes.items():
        if not (top.isMaximized() or top.isFullScreen()):
            _fit(top, size)


def _follow_scale(top: QWidget) -> None:
    """The window covers the same pixels as before, which Qt now counts differently."""
    window = top.windowHandle()
    _tell_of_new_ratio(ctypes.c_void_p(getCppPointer(window)[0]))
    QCoreApplication.sendEvent(window, QMoveEvent(window.position(), top.pos()))
    QCoreApplication.sendEvent(window, QResizeEvent(window.size(), top.size()))
    least = window.minimumSize()
    window.setMinimumSize(QSize(0, 0))  # The desktop is told only of a change.
    window.setMinimumSize(least)


def _fit(top: QWidget, former_size: QSize) -> None:
    if parent := top.parentWidget():
        place = QRect(top.pos(), former_size.boundedTo(room_for(top)))
        place.moveCenter(parent.window().geometry().center())
    else:
        place = QRect(top.geometry().topLeft(), top.size().expandedTo(top.minimumSize()))
    if place != top.geometry():
        room = top.screen().availableGeometry() - top.windowHandle().frameMargins()
        place.moveLeft(max(min(place.left(), room.right() + 1 - place.width()), room.left()))
        place.moveTop(max(min(place.top(), room.bottom() + 1 - place.height()), room.top()))
        top.setGeometry(place)

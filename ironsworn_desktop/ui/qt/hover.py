"""Puts out the highlights that Qt leaves lit when a menu closes."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QCursor, QHoverEvent, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget

from ironsworn_desktop.ui.qt.all_widgets import all_widgets
from ironsworn_desktop.ui.qt.guard import guarded

_TYPE = QEvent.Type
_MAY_OPEN_A_MENU = {_TYPE.MouseButtonPress, _TYPE.MouseButtonRelease, _TYPE.KeyPress, _TYPE.KeyRelease}


class HoverReset(QObject):
    """A menu takes the pointer, so the control under it never hears that the pointer has left.

    Only windows and open menus are watched: a filter on the application would be called for every event.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._was_open = False
        cast("QApplication", QApplication.instance()).focusWindowChanged.connect(self._watch)
        self._watch(QApplication.focusWindow())

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MAY_OPEN_A_MENU or event.type() == _TYPE.Hide:
            QTimer.singleShot(0, self, self._follow_menus)
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _follow_menus(self) -> None:
        if menu := QApplication.activePopupWidget():
            self._was_open = True
            menu.installEventFilter(self)
        elif self._was_open:
            self._was_open = False
            _put_out_highlights()


def _put_out_highlights() -> None:
    if isinstance(bar := QApplication.focusWidget(), QMenuBar):  # After Esc it would stay lit, with the keys.
        escape = QKeyEvent(_TYPE.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(bar, escape)
    pointer, nowhere = QPointF(QCursor.pos()), QPointF(-1, -1)
    # Even a control that is still under the pointer: Qt has forgotten it, and would never put it out.
    for widget in filter(QWidget.underMouse, all_widgets()):
        widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, on=False)
        QApplication.sendEvent(widget, QEvent(_TYPE.Leave))
        QApplication.sendEvent(widget, QHoverEvent(_TYPE.HoverLeave, nowhere, pointer, nowhere))

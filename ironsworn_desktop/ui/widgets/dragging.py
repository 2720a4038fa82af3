"""Reordering rows by dragging them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import TIGHT, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import set_tip, surface
from ironsworn_desktop.ui.widgets.rows import RowsView
from ironsworn_desktop.ui.widgets.scroll import Scroll

_SLACK = 10  # how far a press may stray from its handle before it is a drag


class Grip(QWidget):
    """Six dots that say a row can be dragged."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(14, 28)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        native = QKeySequence.SequenceFormat.NativeText
        up, down = (QKeySequence(keys).toString(native) for keys in ("Alt+Up", "Alt+Down"))
        set_tip(self, tr("Drag to reorder, or press {up} or {down}.", up=up, down=down))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours().line)
            for x in (5, 9):
                for y in (10, 14, 18):
                    painter.drawEllipse(QPointF(x, y), 1.1, 1.1)


class RowDragger(QObject):
    """A line shows where the row will land. `drop` is given its old place and its new one."""

    def __init__(self, view: RowsView[Any], scroll: Scroll, drop: Callable[[int, int], object]) -> None:
        super().__init__(view)
        self._view, self._scroll, self._drop = view, scroll, drop
        self._line = surface("drop")
        self._line.setParent(view)
        self._line.hide()

    def watch(self, *handles: QWidget) -> None:
        """A field may be a handle too: within it, the pointer selects text as usual."""
        for handle in handles:
            handle.installEventFilter(self)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QPlainTextEdit):
            # No sooner: the first `viewport()` has PySide load every kind of widget that Qt has.
            if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
                watched.viewport().installEventFilter(self)
            return False
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWidget):
            return False
        is_dragging, point = self._line.isVisible(), event.position().toPoint()
        y = watched.mapTo(self._view, point).y()
        if event.type() == QEvent.Type.MouseMove and event.buttons() == Qt.MouseButton.LeftButton:
            if is_dragging or not -_SLACK <= point.y() <= watched.height() + _SLACK:
                self._show_landing(y)
                return True
        elif event.type() == QEvent.Type.MouseButtonRelease and is_dragging:
            self._line.hide()
            source = next(n for n, row in enumerate(self._view.rows) if row.isAncestorOf(watched))
            gap = self._gap_at(y)
            self._drop(source, gap - (gap > source))
        # A press that nobody takes would send the moves that follow it elsewhere.
        return isinstance(watched, Grip)

    def _gap_at(self, y: int) -> int:
        return sum(row.geometry().center().y() < y for row in self._view.rows)

    def _show_landing(self, y: int) -> None:
        if (focused := self._view.focusWidget()) and focused.hasFocus():
            focused.clearFocus()
        rows, gap = self._view.rows, self._gap_at(y)
        top = max(rows[gap].y() - TIGHT, 0) if gap < len(rows) else self._view.height() - 2
        self._line.setGeometry(0, top, self._view.width(), 2)
        self._line.show()
        self._line.raise_()
        self._scroll.ensureVisible(0, self._view.y() + y, 0, 2 * _SLACK)

"""A view that gives each row of a short list a real widget, and a way to reorder those rows."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPointF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QPlainTextEdit, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import TIGHT, colours
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.qt.tab_order import tab_stops
from ironsworn_desktop.ui.widgets.basic import CloseButton, column, discard, set_tip, surface
from ironsworn_desktop.ui.widgets.scroll import Scroll

T = TypeVar("T")
_SLACK = 10  # how far a press may stray from its handle before it is a drag


class Row(QWidget, Generic[T]):
    def show_item(self, item: T) -> None:
        raise NotImplementedError


class RowsView(QWidget, Generic[T]):
    """Qt's item views hide their editors from screen readers; these rows are ordinary children."""

    def __init__(self, model: ItemList[T], make_row: Callable[[T], Row[T]], gap: int) -> None:
        super().__init__()
        self._model, self._make_row = model, make_row
        self._column = column(gap=gap)
        self.setLayout(self._column)
        self.rows: list[Row[T]] = []
        self.dragged: Row[T] | None = None
        model.rowsInserted.connect(self._insert)
        model.rowsRemoved.connect(self._remove)
        model.rowsMoved.connect(self._move)
        model.dataChanged.connect(self._update)

    def _insert(self, _parent: QModelIndex, place: int) -> None:
        item = self._model.items[place]
        row = self._make_row(item)
        row.show_item(item)
        self.rows.insert(place, row)
        self._column.insertWidget(place, row)
        if self.isVisible():  # Or it would be styled and laid out now, and again with the window.
            row.show()

    def _remove(self, _parent: QModelIndex, place: int) -> None:
        row = self.rows.pop(place)
        if (focused := self.window().focusWidget()) and row.isAncestorOf(focused):
            self._pass_focus(focused, row, self.rows[place : place + 1] or self.rows[-1:])
        self._column.removeWidget(row)  # Or it would keep its place until it is deleted.
        self._drop_row(row)

    def _drop_row(self, row: Row[T]) -> None:
        discard(row)

    def _pass_focus(self, focused: QWidget, row: Row[T], neighbours: list[Row[T]]) -> None:
        """To the same button of the next row. Never to a field or a cross, which stray keys would act on."""
        if focused is row or isinstance(focused, CloseButton):
            self.setFocus()
            return
        if not isinstance(focused, QAbstractButton):
            focused.clearFocus()
            return
        for neighbour in neighbours:
            for old, new in zip(tab_stops(row), tab_stops(neighbour), strict=False):
                if old is focused and not isinstance(new, CloseButton):
                    new.setFocus()

    def _move(self, _parent: QModelIndex, source: int, _end: int, _to: QModelIndex, place: int) -> None:
        row = self.rows.pop(source)
        self.rows.insert(place, row)
        self._column.removeWidget(row)
        self._column.insertWidget(place, row)

    def _update(self, index: QModelIndex) -> None:
        self.rows[index.row()].show_item(self._model.items[index.row()])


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
    """Reorders rows by a drag, or by Alt with an arrow. `drop` is given the old place and the new one."""

    def __init__(self, view: RowsView[Any], scroll: Scroll, drop: Callable[[int, int], object]) -> None:
        super().__init__(view)
        self._view, self._scroll, self._drop = view, scroll, drop
        self._line = surface("drop")  # shows where the row will land
        self._line.setParent(view)
        self._line.hide()
        for keys, by in (("Alt+Up", -1), ("Alt+Down", 1)):
            context = Qt.ShortcutContext.WidgetWithChildrenShortcut
            QShortcut(QKeySequence(keys), view, context=context).activated.connect(
                partial(self._move_focused, by)
            )

    def watch(self, *handles: QWidget) -> None:
        """A field may be a handle too: within it, the pointer selects text as usual."""
        for handle in handles:
            (handle.viewport() if isinstance(handle, QPlainTextEdit) else handle).installEventFilter(self)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWidget):
            return False
        is_dragging, point = self._line.isVisible(), event.position().toPoint()
        y = watched.mapTo(self._view, point).y()
        if event.type() == QEvent.Type.MouseMove and event.buttons() == Qt.MouseButton.LeftButton:
            if is_dragging or not -_SLACK <= point.y() <= watched.height() + _SLACK:
                self._view.dragged = self._view.rows[self._place_of(watched)]
                self._show_landing(y)
                return True
        elif event.type() == QEvent.Type.MouseButtonRelease and is_dragging:
            self._line.hide()
            self._view.dragged = None
            source, gap = self._place_of(watched), self._gap_at(y)
            self._drop(source, gap - (gap > source))
        # A press that nobody takes would send the moves that follow it elsewhere.
        return isinstance(watched, Grip)

    def _move_focused(self, by: int) -> None:
        source = self._place_of(self._view.focusWidget())
        self._drop(source, source + by)

    def _place_of(self, part: QWidget) -> int:
        return next(n for n, row in enumerate(self._view.rows) if row.isAncestorOf(part))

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

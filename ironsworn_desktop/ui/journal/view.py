"""The journal's entries, and what the mouse and keyboard do on them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QMenu

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.text.links import links_in
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.engine.edits.journal import delete
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.delegate import menu_button_rect
from ironsworn_desktop.ui.journal.editing import CHAPTER, EntryEditor
from ironsworn_desktop.ui.journal.model import JournalModel
from ironsworn_desktop.ui.journal.scroll import AnchoredView
from ironsworn_desktop.ui.look.theme import MARGIN
from ironsworn_desktop.ui.targets import PageNameTarget
from ironsworn_desktop.ui.widgets.basic import add_item, shortened
from ironsworn_desktop.ui.widgets.keys import latin_key


class _Command(NamedTuple):
    name: str
    keys: tuple[str, ...]
    run: Callable[[Entry], object]


class JournalView(AnchoredView):
    hit_chosen = Signal(str)  # the id of an entry among a search's results
    escaped = Signal()

    def __init__(self, controller: Controller, model: JournalModel) -> None:
        super().__init__(model)
        self._controller = controller
        self.editing = EntryEditor(controller, self)
        self.setAccessibleName(tr("Journal"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMouseTracking(True)

    def select_row(self, row: int) -> None:
        """Make a row the current one, and bring it into view."""
        if 0 <= row < len(self.rows.entries):
            self.setCurrentIndex(self.rows.index(row))
            top = self.rowViewportPosition(row)
            self.scroll_to_span(top, top + self.rowHeight(row))

    def scroll_to_hit(self) -> None:
        """The words that were searched for may lie far down the current entry."""
        row = self.currentIndex().row()
        if row >= 0 and (line := self.delegate.layout_of(self.rows.entries[row]).first_hit()):
            top = self.rowViewportPosition(row)
            self.scroll_to_span(top + line[0], top + line[1] + MARGIN)

    def go_to(self, position: str | None, above: int = 0) -> None:
        if self.editing.finish():  # The editor's row may be about to leave the model.
            super().go_to(position, above)

    def row_heights(self) -> list[int]:
        heights = super().row_heights()
        row = self.rows.row_of(self.delegate.edited or "")
        if row is not None and self.editing.field:
            heights[row] = self.editing.field.heightForWidth(self.viewport().width()) + 2
        return heights

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self._shows_current():
            self.setCurrentIndex(self.rows.index(self.rows_in_view()[1]))
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.editing.field:
            event.ignore()
            return
        plain = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        pressed = QKeySequence(plain.value | latin_key(event)).toString().replace("Enter", "Return")
        commands = (*self._commands(), _Command("", ("L",), self._follow_link))
        command = next((command for command in commands if pressed in command.keys), None)
        if command and self._shows_current():
            command.run(self.rows.entries[self.currentIndex().row()])
        elif command:  # A key never acts on an entry that the player cannot see.
            self._move_current(-1)
        elif not self._navigate(event.key()):
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        shapes = Qt.CursorShape
        self.viewport().setCursor(
            shapes.PointingHandCursor if self._link_under(event) else shapes.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        index = self.indexAt(point)
        if event.button() is Qt.MouseButton.LeftButton and index.isValid() and not self.editing.field:
            entry, button = self.rows.entries[index.row()], menu_button_rect(self.visualRect(index))
            if button.contains(point):
                self._open_menu(entry, button.bottomLeft())
            elif link := self._link_under(event):
                self._controller.follow_link(link)
            elif self.rows.journal_filter.phrases:
                self.hit_chosen.emit(entry.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        row = self.rowAt(event.position().toPoint().y())
        if event.button() is Qt.MouseButton.LeftButton and row >= 0 and row == self.currentIndex().row():
            self.editing.edit(self.rows.entries[row])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self.setCurrentIndex(index)
            point = event.pos() if by_mouse else menu_button_rect(self.visualRect(index)).bottomLeft()
            self._open_menu(self.rows.entries[index.row()], point)

    def _link_under(self, event: QMouseEvent) -> str:
        index = self.indexAt(event.position().toPoint())
        if not index.isValid():
            return ""
        return self.delegate.link_at(index.row(), event.position() - self.visualRect(index).topLeft())

    def _links(self, entry: Entry) -> list[_Command]:
        def opening(name: str) -> _Command:
            title = tr("Open {name}", name=shortened(name))
            return _Command(title, (), lambda _entry: self._controller.go_to(PageNameTarget(name)))

        names = [link.name for link in links_in(entry.text)] if entry.kind is EntryKind.PROSE else []
        return [opening(name) for name in dict.fromkeys(names)]

    def _follow_link(self, entry: Entry) -> None:
        links = self._links(entry)
        if len(links) == 1:
            links[0].run(entry)
        elif links:
            self._open_menu(entry, menu_button_rect(self.visualRect(self.currentIndex())).bottomLeft(), links)

    def _commands(self) -> list[_Command]:
        editing = self.editing
        if self.rows.journal_filter.phrases:
            show = _Command(tr("Show in the journal"), ("Return",), lambda hit: self.hit_chosen.emit(hit.id))
            opening = [show, _Command(tr("Edit"), ("F2",), editing.edit)]
        else:
            opening = [
                _Command(tr("Edit"), ("Return", "F2"), editing.edit),
                _Command(tr("Write above"), ("Shift+Return",), editing.insert),
                _Command(tr("Write below"), ("Ctrl+Return",), editing.insert_after),
                _Command(tr("Start a chapter here"), (), lambda entry: editing.insert(entry, CHAPTER)),
            ]
        return [
            *opening,
            _Command(tr("Copy"), ("Ctrl+C",), self._copy),
            _Command(tr("Delete"), ("Del", "Backspace"), self._delete),
        ]

    def _open_menu(self, entry: Entry, point: QPoint, commands: list[_Command] | None = None) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for command in commands or (*self._commands(), *self._links(entry)):
            action = add_item(menu, command.name, partial(command.run, entry))
            action.setShortcuts([QKeySequence(key) for key in command.keys])
            action.setShortcutVisibleInContextMenu(True)
        menu.popup(self.viewport().mapToGlobal(point))

    def _navigate(self, key: int) -> bool:
        bar = self.verticalScrollBar()
        match key:
            case Qt.Key.Key_Up | Qt.Key.Key_Down:
                self._move_current(-1 if key == Qt.Key.Key_Up else 1)
            case Qt.Key.Key_PageUp | Qt.Key.Key_PageDown:
                bar.setValue(bar.value() + bar.pageStep() * (-9 if key == Qt.Key.Key_PageUp else 9) // 10)
            case Qt.Key.Key_Home:
                self.go_to("")
                self.select_row(0)
            case Qt.Key.Key_End:
                self.go_to(None)
                self.setCurrentIndex(self.rows.index(len(self.rows.entries) - 1))
            case Qt.Key.Key_Escape if self.delegate.phrases:
                self.escaped.emit()
            case _:
                return False
        return True

    def _move_current(self, rows: int) -> None:
        first, last = self.rows_in_view()
        if self._shows_current():
            self.select_row(self.currentIndex().row() + rows)
        else:
            self.select_row(first if rows > 0 else last)

    def _shows_current(self) -> bool:
        first, last = self.rows_in_view()
        return first <= self.currentIndex().row() <= last

    def _copy(self, entry: Entry) -> None:
        QGuiApplication.clipboard().setText(plain_text(entry, named=self.rows.names_actors))

    def _delete(self, entry: Entry) -> None:
        if self._controller.perform(delete, entry):
            self._controller.hinted.emit(tr("Entry deleted. Undo brings it back."))

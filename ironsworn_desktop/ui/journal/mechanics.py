"""What the player can do to a roll, an answer or any other entry on the page that is not prose."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.engine.edits.journal import divide, editable_text, replace_picture, rewrite, swap
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.caret import Caret
from ironsworn_desktop.ui.journal.saving import Saver
from ironsworn_desktop.ui.journal.typeset import PictureLayout
from ironsworn_desktop.ui.journal.view import PageView
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, add_item, discard
from ironsworn_desktop.ui.widgets.keys import latin_key
from ironsworn_desktop.ui.widgets.picture_input import PictureInput
from ironsworn_desktop.ui.widgets.text import TextField, will_come_back

CHAPTER = "# "
_MOST_LINES = 8


class _Command(NamedTuple):
    name: str
    keys: tuple[str, ...]
    run: Callable[[], object]


class _EntryField(TextField):
    """Enter finishes the text, and Shift+Enter breaks the line."""

    finished = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self.finished.emit()
        else:
            super().keyPressEvent(event)
        event.accept()  # or the page would hear of it

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not will_come_back(event):
            self.finished.emit()


class Mechanics(QObject):
    """Each command acts on the entry that the caret stands on."""

    def __init__(self, controller: Controller, view: PageView, caret: Caret, saver: Saver) -> None:
        super().__init__(view)
        self._controller, self._view, self._caret, self._saver = controller, view, caret, saver
        self.field: TextField | None = None
        self._edited = ""  # the id of the entry under the field
        controller.acted.connect(self._close_field)  # An action, or an undo, may have changed that entry.
        view.moved.connect(self._place_field)

    def command_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        pressed = QKeySequence(modifiers.value | latin_key(event)).toString().replace("Enter", "Return")
        return next((command.run for command in self._commands() if pressed in command.keys), None)

    def fill_menu(self, menu: QMenu) -> None:
        for command in self._commands():
            action = add_item(menu, command.name, command.run)
            action.setShortcuts([QKeySequence(key) for key in command.keys])
            action.setShortcutVisibleInContextMenu(True)

    def toggle_fold(self) -> None:
        row = self._caret.row
        if row.entry and self._view.blocks.layout_of(row, row.entry).can_unfold:
            with self._view.changing():
                row.is_unfolded = not row.is_unfolded
            self._view.reveal_caret()

    def edit(self) -> None:
        if not (entry := self._caret.row.entry):
            return
        if self._caret.row.is_excerpt:
            self._divide(entry)
            return
        if any(move.id == entry.id for move in self._controller.state.play.moves):
            self._controller.hinted.emit(tr("This move is still open. Finish it, then edit its entry."))
            return
        name, placeholder = (
            (tr("Caption"), tr("What does the picture show?"))
            if entry.picture
            else (tr("Journal entry"), tr("A title, then a note on each line"))
        )
        self.field = field = _EntryField(name, placeholder, Type.CONTROL, _MOST_LINES)
        self._edited = entry.id
        field.setParent(self._view.viewport())
        field.set_text(editable_text(entry))
        field.moveCursor(QTextCursor.MoveOperation.End)
        field.edited.connect(lambda text: self._controller.type(entry.id, rewrite, entry, text))
        field.textChanged.connect(self._place_field)
        field.finished.connect(self._finish)
        self._place_field()
        field.show()
        field.setFocus()

    def _commands(self) -> list[_Command]:
        row, index, write = self._caret.row, self._caret.index, self._caret.open_blank
        if not (entry := row.entry):
            return []
        fold = _Command(
            tr("Hide the sums") if row.is_unfolded else tr("Show the sums"), ("Space",), self.toggle_fold
        )
        edit = tr("Edit the caption") if entry.picture else tr("Edit")
        copied = entry.text if row.is_excerpt else row.text
        return [
            *([fold] if self._view.blocks.layout_of(row, entry).can_unfold else []),
            _Command(tr("Divide into passages") if row.is_excerpt else edit, ("Return", "F2"), self.edit),
            *(self._picture_commands(entry) if entry.picture else []),
            _Command(tr("Write above"), ("Shift+Return",), partial(write, index)),
            _Command(tr("Write below"), ("Ctrl+Return",), partial(write, index + 1)),
            _Command(tr("Start a chapter here"), (), partial(write, index, CHAPTER)),
            _Command(tr("Move up"), ("Alt+Up",), partial(self._move, entry, -1)),
            _Command(tr("Move down"), ("Alt+Down",), partial(self._move, entry, 1)),
            _Command(tr("Copy"), ("Ctrl+C",), partial(QGuiApplication.clipboard().setText, copied)),
            _Command(tr("Delete"), ("Del", "Backspace"), self._delete),
        ]

    def _picture_commands(self, entry: Entry) -> list[_Command]:
        controller = self._controller
        pictures = PictureInput(
            self._view, lambda new: controller.perform(replace_picture, entry.id, new), controller.failed.emit
        )
        return [
            _Command(tr("Choose another picture…"), (), pictures.choose),
            _Command(tr("Paste another picture"), (), pictures.paste),
        ]

    def _divide(self, entry: Entry) -> None:
        if self._controller.flush():
            stretch, index = self._view.stretch, self._caret.index
            if self._controller.perform(
                divide, entry, stretch.hidden_after(index) or stretch.following(index)
            ):
                self._caret.visit(entry.position, self._view.height() // 3)

    def _move(self, entry: Entry, step: int) -> None:
        if self._controller.flush():
            rows, index = self._view.rows, self._caret.index
            beyond = rows[index + 1 :] if step > 0 else reversed(rows[:index])
            neighbour = next((row.entry for row in beyond if row.entry), None)
            if neighbour and self._controller.perform(swap, entry, neighbour):
                self._caret.put(self._view.stretch.index_at(neighbour.position))

    def _delete(self) -> None:
        """Only the record goes: what a move did to the sheet stands."""
        with self._view.changing():
            self._saver.replace(self._caret.index, self._caret.index + 1, [])
        if self._controller.flush():
            self._controller.hinted.emit(tr("Entry deleted. Undo brings it back."))

    def _place_field(self) -> None:
        if not (field := self.field):
            return
        if (index := self._view.stretch.index_of(self._edited)) is None:
            self._finish()
            return
        row, height = self._view.rows[index], field.heightForWidth(self._view.blocks.width) + 2
        layout = self._view.blocks.layout_of(row, row.entry) if row.entry else None
        whole = self._view.rect_of(index)
        whole.setHeight(layout.height(self._view.blocks.width) if layout else 0)
        rect = (layout.caption_rect(whole) if isinstance(layout, PictureLayout) else whole).toRect()
        rect.setHeight(max(rect.height(), height))
        below = rect.top() - round(whole.top())
        self._make_room(below + rect.height())
        rect.moveTop(round(self._view.rect_of(index).top()) + below)
        field.setGeometry(rect)

    def _make_room(self, height: int) -> None:
        row = next((row for row in self._view.rows if row.id == self._edited), None)
        if row and row.least_height != height:
            with self._view.changing():
                row.least_height = height
            self._view.reveal_caret()

    def _finish(self) -> None:
        """Text that cannot be saved stays open."""
        if self.field and self._controller.flush():
            self._close_field()

    def _close_field(self) -> None:
        field, self.field = self.field, None
        if field:
            if field.hasFocus():
                self._view.setFocus()
            discard(field)
            self._make_room(0)

"""The page as it is written on: what the keys and the mouse do among paragraphs and rolls."""

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragLeaveEvent,
    QDropEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.engine.edits.journal import add_picture, write_on
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.blocks import is_heading
from ironsworn_desktop.ui.journal.caret import Caret
from ironsworn_desktop.ui.journal.mechanics import CHAPTER, Mechanics
from ironsworn_desktop.ui.journal.painting import dots_rect
from ironsworn_desktop.ui.journal.saving import Saver
from ironsworn_desktop.ui.journal.stretch import Row
from ironsworn_desktop.ui.journal.view import PageView
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.prose.blocks import Paragraph
from ironsworn_desktop.ui.qt.file_drops import files_in
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, add_item
from ironsworn_desktop.ui.widgets.keys import types_text
from ironsworn_desktop.ui.widgets.picture_input import PictureInput, holds_picture

Key, Keys = Qt.Key, QKeySequence.StandardKey

_ERASING: dict[int, int] = {Key.Key_Backspace: -1, Key.Key_Delete: 1}
_SIDEWAYS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}
_ARROWS = range(Key.Key_Left, Key.Key_Down + 1)
_MOVING = range(Key.Key_Home, Key.Key_PageDown + 1)
_KEYPAD = Qt.KeyboardModifier.KeypadModifier
_MOST_SELECTED = 1000  # rows, by Select all


def _is_picture(source: QMimeData) -> bool:
    """A word processor offers a picture of the text that it copies."""
    return holds_picture(source) and bool(files_in(source) or not source.text().strip())


class JournalPage(PageView):
    """Qt edits the prose, and the rows follow. Any edit that touches a roll is made in the rows first."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._saver = Saver(controller, self.stretch)
        self.caret = Caret(controller, self, self._saver)
        self.mechanics = Mechanics(controller, self, self.caret, self._saver)
        self._pictures = PictureInput(self, self._add_picture, controller.failed.emit)
        self._pressed_roll: Row | None = None
        self.edited.connect(self._follow_edit)
        self.stretch.prose_only = controller.preferences[Switch.HIDE_MECHANICS]
        self.load(None, afresh=True)
        self.caret.go_to_end()

    def can_edit(self, cursor: QTextCursor) -> bool:
        return all(self.rows[index].is_prose for index in self._touched(cursor))

    def fill_menu(self, menu: QMenu, cursor: QTextCursor) -> None:
        if cursor.hasSelection() or self.is_prose(cursor.block()):
            super().fill_menu(menu, cursor)
            add_item(
                menu, tr("Start a chapter here"), lambda: self.caret.open_blank(self.caret.index, CHAPTER)
            )
            add_item(menu, tr("Add a picture…"), self._pictures.choose)
        else:
            self.mechanics.fill_menu(menu)

    def selected_markdown(self) -> str:
        """An excerpt is copied as its whole entry, or cutting it would lose the rest."""
        text = super().selected_markdown()
        for index in self._touched(self.textCursor()):
            if (row := self.rows[index]).is_excerpt and row.entry:
                text = text.replace(row.text, row.entry.text, 1)
        return text

    def before_leaving(self, indexes: range) -> None:
        self.caret.before_leaving(indexes)

    def new_paragraph(self) -> None:
        """An empty paragraph is not saved, so there is no use for two in a row."""
        cursor = self.textCursor()
        if self._controller.state.play.moves and self.caret.row.is_written and self.caret.landing is None:
            self._controller.perform(write_on)
            self.setFocus()  # A move that follows on must not take the keys in mid-sentence.
            if self.textCursor() != cursor:
                return
        if cursor.hasSelection() or not cursor.atBlockEnd():
            super().new_paragraph()
        elif not self.caret.row.is_blank:
            self.caret.open_blank(self.caret.past_hand_edits())

    def cut(self) -> None:
        self.copy()
        self._erase_selection()

    # The keyboard.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if types_text(event) and self.caret.row.is_prose:
            self._make_room()
            self.caret.note_placed()
            super().keyPressEvent(event)
            self.reveal_caret()
            return
        key = event.key()
        is_writing = types_text(event) or key in (*ENTER_KEYS, *_ERASING)
        is_writing = is_writing or event.matches(Keys.Cut) or event.matches(Keys.Paste)
        is_plainly_on_a_roll = not (
            self.caret.row.is_prose or self.caret.is_parked or event.modifiers() & ~_KEYPAD
        )
        if event.matches(Keys.MoveToEndOfDocument) or (is_plainly_on_a_roll and key == Key.Key_End):
            self.caret.go_to_end(in_a_new_paragraph=False)
        elif event.matches(Keys.MoveToStartOfDocument) or (is_plainly_on_a_roll and key == Key.Key_Home):
            self.caret.visit("", 0)
        elif not (is_writing or key in _MOVING or event.matches(Keys.SelectAll)):
            self._press(event)
        else:
            self.caret.come_back()
            if is_writing or key in _ARROWS:
                self.caret.note_placed()
            self._press(event)
            self.reveal_caret()
            if key in _MOVING:
                self.slide()
            self.caret.moved.emit()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString() or event.preeditString():
            self._make_room()
        super().inputMethodEvent(event)

    @guarded(bool)
    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return _is_picture(source) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if _is_picture(source):
            self._pictures.receive(source)
            return
        self._make_room()
        super().insertFromMimeData(source)

    def dropEvent(self, event: QDropEvent) -> None:
        """Only prose can be dragged, and only into prose."""
        moves_a_roll = event.source() in (self, self.viewport()) and not self.can_edit(self.textCursor())
        if _is_picture(event.mimeData()):
            super().dragLeaveEvent(QDragLeaveEvent())  # or the drop's caret would stay
            self.caret.put_at_end_of(self.index_at(event.position().y()))
            self.caret.note_placed()
            self._pictures.drop(event)
        elif moves_a_roll or not self.can_edit(self.cursorForPosition(event.position().toPoint())):
            event.ignore()
        else:
            self.caret.note_placed()
            super().dropEvent(event)

    def _press(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        is_on_a_roll = not (self.caret.row.is_prose or self.caret.is_parked)
        if is_on_a_roll and not cursor.hasSelection() and (command := self.mechanics.command_for(event)):
            if not event.isAutoRepeat():  # A held Backspace stops at a roll.
                command()
        elif event.matches(Keys.SelectAll):
            self._select_more()
        elif event.matches(Keys.Cut):
            self.cut()
        elif key in _ERASING and cursor.hasSelection():
            self._erase_selection()
        elif key in _ERASING and (roll := self._roll_beside(_ERASING[key])) is not None:
            self._select_roll(roll)
        else:
            if types_text(event) or key in ENTER_KEYS:
                self._make_room()
            elif is_on_a_roll and key in _SIDEWAYS:
                self._go_to_edge_of_roll(event)
            super().keyPressEvent(event)
            if key in _MOVING:
                self.viewport().update()

    def _roll_beside(self, step: int) -> int | None:
        cursor, index = self.textCursor(), self.caret.index + step
        is_at_edge = cursor.atBlockStart() if step < 0 else cursor.atBlockEnd()
        return index if is_at_edge and 0 <= index < len(self.rows) and not self.rows[index].is_prose else None

    def _select_roll(self, index: int) -> None:
        """An empty paragraph goes on the way, unless it is the last."""
        blank = self.caret.row if self.caret.row.is_blank and self.caret.row is not self.rows[-1] else None
        self.caret.put(index)
        if blank:
            with self.changing():
                self.rows.remove(blank)
        self.viewport().update()

    def _go_to_edge_of_roll(self, event: QKeyEvent) -> None:
        """One press of an arrow crosses all the words that stand in for the picture."""
        cursor, block = self.textCursor(), self.textCursor().block()
        edge = block.position() + (block.length() - 1 if _SIDEWAYS[event.key()] > 0 else 0)
        is_selecting = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if is_selecting or not cursor.hasSelection():
            self.select(cursor.anchor() if is_selecting else edge, edge)

    def _select_more(self) -> None:
        """Select the paragraph, and then its chapter. All of a long journal is never on the page."""
        cursor, block = self.textCursor(), self.textCursor().block()
        if not cursor.hasSelection() and block.text():
            self.select(block.position(), block.position() + block.length() - 1)
            return
        while self._controller.flush() and len(self.rows) < _MOST_SELECTED:
            first, last = self._chapter()
            if self.stretch.has_earlier and not is_heading(self.rows[first]):
                read = self.stretch.read_earlier
            elif self.stretch.has_later and last == len(self.rows) - 1:
                read = self.stretch.read_later
            else:
                break
            with self.changing():
                read(len(self.rows))
        opening, closing = (self.blocks[index] for index in self._chapter())
        self.select(opening.position(), closing.position() + closing.length() - 1)

    def _chapter(self) -> tuple[int, int]:
        """The first and last of the rows that are in the caret's chapter."""
        headings, here = [n for n, row in enumerate(self.rows) if is_heading(row)], self.caret.index
        first = max((index for index in headings if index <= here), default=0)
        return first, min((index for index in headings if index > here), default=len(self.rows)) - 1

    # Editing.

    def _add_picture(self, new: NewPicture) -> None:
        """The picture lands where a roll would."""
        if self._controller.perform(add_picture, new):
            self._controller.hinted.emit(
                tr("Double-click the picture, or press Enter on it, to write its caption.")
            )

    def _touched(self, cursor: QTextCursor) -> range:
        first, last = (
            self.document().findBlock(at) for at in (cursor.selectionStart(), cursor.selectionEnd())
        )
        return range(first.blockNumber(), last.blockNumber() + 1)

    def _make_room(self) -> None:
        """Leave the caret where words can go. Those typed on a roll start a paragraph below it."""
        self.caret.come_back()
        cursor = self.textCursor()
        if not (self.can_edit(cursor) if cursor.hasSelection() else self.rows[cursor.blockNumber()].is_prose):
            if cursor.hasSelection():
                self._erase_selection()
            else:
                self.caret.open_blank(self.caret.index + 1)

    def _erase_selection(self) -> None:
        """A roll in the selection goes with it. What the roll did to the sheet stands."""
        cursor = self.textCursor()
        if not cursor.hasSelection():
            return
        self._saver.end_run()
        if self.can_edit(cursor):
            cursor.removeSelectedText()
            self._saver.end_run()
            return
        touched = self._touched(cursor)
        start, stop, first, last = touched.start, touched.stop, self.rows[touched[0]], self.rows[touched[-1]]
        head = first.text[: Paragraph(self.blocks[start]).index(cursor.selectionStart())]
        tail = last.text[Paragraph(self.blocks[stop - 1]).index(cursor.selectionEnd()) :]
        offset = cursor.selectionStart() - self.blocks[start].position() if first.is_prose else 0
        if not first.is_prose:
            start, head = start + (head == first.text), ""
        if not last.is_prose:
            stop, tail = stop - (tail == last.text), ""
        joined = next((row for row in (first, last) if row.is_prose), Row())
        with self.changing():
            self._saver.replace(start, stop, [(joined, head + tail)])
        self.caret.put(start, offset)

    def _follow_edit(self) -> None:
        position, _, added = self.changed_span
        cursor = self.textCursor()
        block = cursor.block()
        is_in_one_paragraph = (
            self.document().blockCount() == len(self.rows)
            and block.contains(position)
            and position + added <= block.position() + block.length()
            and (row := self.caret.row).is_prose
        )
        if not is_in_one_paragraph:
            self._saver.follow(self.blocks.contents())
            self._reshape()
        elif (text := block.text()) != row.text:
            index, was_heading = block.blockNumber(), is_heading(row)
            self._saver.retype(index, text, Paragraph(block).index(cursor.position()))
            if (was_heading or is_heading(row)) and block.blockFormat() != self.blocks.format_of(index):
                self._reshape()
            elif len(text) <= added or not text:
                self.viewport().update()  # The prompt comes or goes.

    def _reshape(self) -> None:
        self.stretch.leave_room()
        with self.loading():
            self.blocks.follow_rows()
        self.viewport().update()

    # The mouse.

    def _roll_at(self, point: QPointF) -> int | None:
        index = self.index_at(point.y())
        rect = self.rect_of(index)
        return None if self.rows[index].is_prose or not rect.top() <= point.y() <= rect.bottom() else index

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, is_left = event.position(), event.button() == Qt.MouseButton.LeftButton
        index = None if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else self._roll_at(point)
        self._pressed_roll = self.rows[index] if index is not None and is_left else None
        if index is not None:
            if is_left:
                self.caret.visit_row(index)
        elif (
            is_left
            and not event.modifiers()
            and point.y() > self.rect_of(len(self.rows) - 1).bottom() + self.fontMetrics().height()
        ):
            self.caret.go_to_end()
        else:
            super().mousePressEvent(event)
            if is_left:
                self.caret.note_placed()
                self.caret.moved.emit()
        self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._pressed_roll:
            super().mouseMoveEvent(event)
        index = self._roll_at(event.position())
        self._hover(None if index is None else self.rows[index].id)
        if event.buttons():
            self.viewport().update()
        elif index is not None:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed_roll, point = self._pressed_roll, None, event.position()
        if pressed is None:
            super().mouseReleaseEvent(event)
        elif (index := self._roll_at(point)) is not None and self.rows[index] is pressed:
            if (dots := dots_rect(self.rect_of(index))).contains(point):
                self.mechanics.fill_menu(menu := QMenu(self))
                self._pop_up(menu, dots.bottomLeft().toPoint(), by_keyboard=False)
            else:
                self.mechanics.toggle_fold()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (index := self._roll_at(event.position())) is None:
            super().mouseDoubleClickEvent(event)
        else:
            self.caret.visit_row(index)
            self.mechanics.edit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if by_mouse and (index := self._roll_at(QPointF(event.pos()))) is not None:
            self.caret.visit_row(index)
            self.mechanics.fill_menu(menu := QMenu(self))
            self._pop_up(menu, event.pos(), by_keyboard=False)
            return
        if by_mouse:
            self.caret.note_placed()
        self.caret.come_back()
        super().contextMenuEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, row_id: str | None) -> None:
        if row_id != self.painting.hovered:
            self.painting.hovered = row_id
            self.viewport().update()

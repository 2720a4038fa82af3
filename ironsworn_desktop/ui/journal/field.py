"""The fields in which the journal is written."""

import re
from operator import attrgetter

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor

from ironsworn_desktop.campaign.text.links import by_name, link_to, name_key
from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.typeset import utf16_length
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, column, holding
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.notice import announce
from ironsworn_desktop.ui.widgets.text import TextField, will_come_back

_OPEN_LINK = re.compile(r"\[\[(?:(?!\[\[|\]\]).)*$")
_REST_OF_LINK = re.compile(r"[^\[]*?\]\]")
_MOST_OFFERED = 6
_WIDTH = 300


class Completion(QObject):
    """A list that floats over the window and never takes the focus, so that typing goes on.

    Not a `QCompleter`, whose popup swallows a click outside it and lets Enter reach the field first.
    """

    def __init__(self, controller: Controller, field: TextField) -> None:
        super().__init__(field)
        self._controller, self._field = controller, field
        self._list: LineList[Page] = LineList(
            tr("Pages to link to"), attrgetter("id"), lambda page: Line(page.title, tag=page.kind.label)
        )
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.chosen.connect(self._complete)
        self._frame = holding(column(self._list, margins=(TIGHT, TIGHT, TIGHT, TIGHT)), "palette")
        self._frame.setParent(field.window())
        field.destroyed.connect(self._frame.deleteLater)
        field.installEventFilter(self)

    def offer(self) -> None:
        link = _OPEN_LINK.search(self._text_to(QTextCursor.MoveOperation.StartOfBlock))
        found = self._matches(link[0][2:]) if link else []
        self._list.show_items(found)
        self._frame.setVisible(bool(found))
        if found:
            self._select(0)
            self._place()

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.MouseButtonPress):
            self._frame.hide()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._frame.isVisible() and self._press(event.key())
        return False

    def _press(self, key: int) -> bool:
        if key in (*ENTER_KEYS, Qt.Key.Key_Tab) and (page := self._list.current):
            self._complete(page)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if key == Qt.Key.Key_Down else -1
            self._select((self._list.currentIndex().row() + step) % len(self._list.items))
        elif key == Qt.Key.Key_Escape:
            self._frame.hide()
        else:
            if key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End):
                self._frame.hide()
            return False
        return True

    def _select(self, row: int) -> None:
        self._list.select(row)
        announce(self._field, self._list.items[row].title)

    def _matches(self, typed: str) -> list[Page]:
        """Names that begin with what was typed come first."""
        key = name_key(typed)
        named = (page for page in self._controller.state.all(Page).values() if page.name.strip())
        found = [page for page in by_name(named) if has_words(page.name, typed)]
        return sorted(found, key=lambda page: not name_key(page.name).startswith(key))[:_MOST_OFFERED]

    def _complete(self, page: Page) -> None:
        if link := _OPEN_LINK.search(self._text_to(QTextCursor.MoveOperation.StartOfBlock)):
            rest = _REST_OF_LINK.match(self._text_to(QTextCursor.MoveOperation.EndOfBlock))
            cursor = self._field.textCursor()
            here = cursor.position()
            cursor.setPosition(here - utf16_length(link[0]))
            cursor.setPosition(here + utf16_length(rest[0] if rest else ""), QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(link_to(page.name))
            self._field.setTextCursor(cursor)
        self._frame.hide()

    def _text_to(self, end: QTextCursor.MoveOperation) -> str:
        cursor = self._field.textCursor()
        cursor.clearSelection()
        cursor.movePosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText()

    def _place(self) -> None:
        """Put the list under the caret, or over it where there is no room."""
        window, caret = self._field.window(), self._field.cursorRect()
        corner = self._field.viewport().mapTo(window, caret.topLeft())
        height = len(self._list.items) * self._list.sizeHintForRow(0) + 2 * TIGHT + 2
        below = corner.y() + caret.height() + TIGHT
        top = below if below + height <= window.height() else corner.y() - height - TIGHT
        self._frame.setGeometry(min(corner.x(), window.width() - _WIDTH - GAP), top, _WIDTH, height)
        self._frame.raise_()


class LinkingField(TextField):
    """A field that offers the names of pages after `[[`."""

    def __init__(
        self, controller: Controller, name: str, placeholder: str, face: Type = Type.PROSE, *, lines: int
    ) -> None:
        super().__init__(name, placeholder, face, lines)
        self._controller = controller
        self._completion: Completion | None = None
        self.edited.connect(self._offer_names)

    def _offer_names(self, text: str) -> None:
        if self._completion is None and "[[" in text:
            self._completion = Completion(self._controller, self)
        if self._completion:
            self._completion.offer()


class ProseField(LinkingField):
    """A field in which Enter finishes the text, and Shift+Enter breaks the line."""

    entered = Signal()
    escaped = Signal()
    left = Signal()  # for another control; a menu or another window does not count

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        elif event.key() in ENTER_KEYS:
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not will_come_back(event):
            self.left.emit()

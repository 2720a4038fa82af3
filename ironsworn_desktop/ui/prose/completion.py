"""The list of names that opens after `[[`."""

import re
from collections.abc import Callable
from operator import attrgetter

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from ironsworn_desktop.campaign.text.links import link_to, name_key
from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, TIGHT
from ironsworn_desktop.ui.prose.blocks import paragraph_at
from ironsworn_desktop.ui.prose.names import Named
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, column, holding
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.notice import announce

_REST_OF_LINK = re.compile(r"[^\[|\n]*?(?:\|([^\[\n]*?))?\]\]")
_MOST_OFFERED = 6
_WIDTH = 300


def float_by_caret(floating: QWidget, editor: QTextEdit, cursor: QTextCursor, *, above: bool = False) -> None:
    """Show a child of the window under a cursor's line, or over it if asked to or there is no room."""
    window, caret = editor.window(), editor.cursorRect(cursor)
    corner = editor.viewport().mapTo(window, caret.topLeft())
    over, under = corner.y() - floating.height() - 1, corner.y() + caret.height() + TIGHT
    goes_over = over >= 0 and (above or under + floating.height() > window.height())
    floating.move(min(corner.x(), window.width() - floating.width() - GAP), over if goes_over else under)
    floating.show()
    floating.raise_()


class Completion(QObject):
    """A list that floats over the window and never takes the focus, so that typing goes on.

    Not a `QCompleter`, whose popup swallows a click outside it and lets Enter reach the field first.
    """

    def __init__(self, editor: QTextEdit, names: Callable[[], list[Named]]) -> None:
        super().__init__(editor)
        self._editor, self._names = editor, names
        self._list: LineList[Named] = LineList(
            tr("Pages to link to"), attrgetter("name"), lambda each: Line(each.name, tag=each.kind)
        )
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.chosen.connect(self._complete)
        self._frame = holding(column(self._list, margins=(TIGHT, TIGHT, TIGHT, TIGHT)), "palette")
        self._frame.setParent(editor.window())
        editor.destroyed.connect(self._frame.deleteLater)
        editor.cursorPositionChanged.connect(self._follow_caret)

    @property
    def is_open(self) -> bool:
        return self._frame.isVisible()

    def offer(self, typed: str) -> None:
        """Names that begin with what was typed come first."""
        key = name_key(typed)
        found = [each for each in self._names() if has_words(each.name, typed)]
        found = sorted(found, key=lambda each: not name_key(each.name).startswith(key))[:_MOST_OFFERED]
        self._list.show_items(found)
        if found:
            self._select(0)
            self._frame.resize(_WIDTH, len(found) * self._list.sizeHintForRow(0) + 2 * TIGHT + 2)
            float_by_caret(self._frame, self._editor, self._editor.textCursor())
        else:
            self.close()

    def close(self) -> None:
        self._frame.hide()

    def press(self, key: int) -> bool:
        """Say whether the key was the list's."""
        if key in (*ENTER_KEYS, Qt.Key.Key_Tab) and (named := self._list.current):
            self._complete(named)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if key == Qt.Key.Key_Down else -1
            self._select((self._list.currentIndex().row() + step) % len(self._list.items))
        elif key == Qt.Key.Key_Escape:
            self.close()
        else:
            return False
        return True

    def _follow_caret(self) -> None:
        """Not only keys move the caret: so does a link to an entry, from elsewhere in the window."""
        if self.is_open:
            paragraph, at = paragraph_at(self._editor.textCursor())
            if "[[" not in paragraph.text[:at]:
                self.close()

    def _select(self, row: int) -> None:
        self._list.select(row)
        announce(self._editor, self._list.items[row].name)

    def _complete(self, named: Named) -> None:
        """A link that is being retyped keeps its own words."""
        paragraph, at = paragraph_at(self._editor.textCursor())
        rest = _REST_OF_LINK.match(paragraph.text, at)
        cursor = paragraph.cursor(paragraph.text.rindex("[[", 0, at), rest.end() if rest else at)
        cursor.insertText(link_to(named.name, (rest and rest[1]) or ""))
        self._editor.setTextCursor(cursor)
        self.close()

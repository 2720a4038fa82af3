"""The page's rows as the blocks of a Qt document, and where each stands.

An entry that is not prose is a block as tall as its picture. It holds the entry's plain words, too small
to see, so that the caret can stand on it and a screen reader can read it.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.ui.journal.stretch import Row, Stretch
from ironsworn_desktop.ui.journal.typeset import EntryLayout, PictureLayout
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.prose.blocks import LINE_BREAK, blocks_of

T = TypeVar("T")

GUTTER = 24  # on either side of the column
CAPTION_HEIGHT = 20
_TOP, _BOTTOM = 24, 20
_BETWEEN_PARAGRAPHS, _AFTER_MECHANICS, _BEFORE_A_DAY, _BEFORE_CHAPTER = 8, 6, 12, 22
_IS_MECHANICS = QTextFormat.Property.UserProperty + 1
_HEADING = re.compile(r"\s*#{1,6}[ \t]")


def holds_prose(block: QTextBlock) -> bool:
    return not block.blockFormat().boolProperty(_IS_MECHANICS)


def is_heading(row: Row) -> bool:
    return row.is_prose and bool(_HEADING.match(row.text))


def changed_part(old: Sequence[T], new: Sequence[T]) -> tuple[int, int, int]:
    """Where two lists start to differ, and where that difference ends in the old and in the new."""
    start, old_end, new_end = 0, len(old), len(new)
    while start < min(old_end, new_end) and old[start] == new[start]:
        start += 1
    while start < min(old_end, new_end) and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    return start, old_end, new_end


@cache
def prose_format(*, is_centred: bool = False, space_above: int = 0) -> QTextBlockFormat:
    made = QTextBlockFormat()
    made.setTopMargin(space_above)
    made.setBottomMargin(_BETWEEN_PARAGRAPHS)
    if is_centred:
        made.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return made


@cache
def _mechanics_format(height: int, space_above: int) -> QTextBlockFormat:
    made = QTextBlockFormat()
    made.setTopMargin(space_above)
    made.setProperty(_IS_MECHANICS, True)
    made.setLineHeight(height, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
    made.setBottomMargin(_AFTER_MECHANICS)
    return made


@cache
def _unseen() -> QTextCharFormat:
    made = QTextCharFormat()
    made.setProperty(QTextFormat.Property.FontPixelSize, 1)
    made.setFontLetterSpacing(1)  # per cent
    made.setForeground(Qt.GlobalColor.transparent)
    return made


class Blocks:
    """Heights are in the document's coordinates."""

    def __init__(self, document: QTextDocument, stretch: Stretch) -> None:
        self._document, self._stretch = document, stretch
        self._layouts: dict[Row, tuple[object, EntryLayout | PictureLayout]] = {}
        self.phrases: tuple[str, ...] = ()  # to highlight in the mechanics
        self.width = 0  # of the column
        frame = document.rootFrame().frameFormat()
        frame.setMargin(GUTTER)
        frame.setTopMargin(_TOP)
        frame.setBottomMargin(_BOTTOM)
        document.rootFrame().setFrameFormat(frame)

    def __getitem__(self, index: int) -> QTextBlock:
        return self._document.findBlockByNumber(index)

    def contents(self) -> list[tuple[str, bool]]:
        """Each block's text, and whether it is prose."""
        return [(block.text(), holds_prose(block)) for block in blocks_of(self._document)]

    def follow_rows(self) -> None:
        """Rewrite the blocks that differ from their rows."""
        rows = self._stretch.rows
        start, old_end, new_end = changed_part(self.contents(), [(row.text, row.is_prose) for row in rows])
        self._insert(old_end, rows[start:new_end])
        self._remove(start, old_end)
        self._layouts = {row: self._layouts[row] for row in rows if row in self._layouts}
        for block, row, new_day in zip(
            blocks_of(self._document), rows, self._stretch.new_days(), strict=True
        ):
            if block.blockFormat() != (wanted := self._format(row, new_day)):
                QTextCursor(block).setBlockFormat(wanted)

    def format_of(self, index: int) -> QTextBlockFormat:
        return self._format(self._stretch.rows[index], self._stretch.new_days()[index])

    def _format(self, row: Row, new_day: str | None) -> QTextBlockFormat:
        above = _BEFORE_A_DAY + CAPTION_HEIGHT if new_day else 0
        if row.entry and not row.is_prose:
            height = self.layout_of(row, row.entry).height(self.width)
            return _mechanics_format(max(height, row.least_height), above)
        if is_heading(row):
            is_centred = LINE_BREAK not in row.text  # An old entry may hold a whole chapter.
            return prose_format(is_centred=is_centred, space_above=_BEFORE_CHAPTER + CAPTION_HEIGHT)
        return prose_format(space_above=above)

    def layout_of(self, row: Row, entry: Entry) -> EntryLayout | PictureLayout:
        named = self._stretch.names_actors
        appearance = (id(entry), id(colours()), named, self.phrases, row.is_unfolded)
        if row not in self._layouts or self._layouts[row][0] != appearance:
            layout = (
                PictureLayout(entry.picture, entry.text, self._stretch.state, colours())
                if entry.picture
                else EntryLayout(
                    entry, colours(), named=named, phrases=self.phrases, is_unfolded=row.is_unfolded
                )
            )
            self._layouts[row] = appearance, layout
        return self._layouts[row][1]

    def top(self, index: int) -> float:
        return self._document.documentLayout().blockBoundingRect(self[index]).top()

    def rect(self, index: int) -> QRectF:
        block = self[index]
        box = self._document.documentLayout().blockBoundingRect(block)
        height = box.height() if holds_prose(block) else block.blockFormat().lineHeight()
        return QRectF(GUTTER, box.top(), self.width, height)

    def index_at(self, y: float) -> int:
        """The last block that starts above `y`, or else the first."""
        return max(bisect_right(range(self._document.blockCount()), y, key=self.top) - 1, 0)

    def _insert(self, index: int, rows: list[Row]) -> None:
        cursor, is_at_end = QTextCursor(self._document), index == self._document.blockCount()
        cursor.setPosition(self._document.characterCount() - 1 if is_at_end else self[index].position())
        for row in rows:
            if is_at_end:
                cursor.insertBlock(prose_format(), QTextCharFormat())
            cursor.insertText(row.text, QTextCharFormat() if row.is_prose else _unseen())
            if not is_at_end:
                cursor.insertBlock(cursor.blockFormat(), QTextCharFormat())

    def _remove(self, start: int, stop: int) -> None:
        if start < stop:
            cursor, is_to_the_end = QTextCursor(self._document), stop == self._document.blockCount()
            cursor.setPosition(self[start].position() - is_to_the_end)
            end = self._document.characterCount() - 1 if is_to_the_end else self[stop].position()
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()

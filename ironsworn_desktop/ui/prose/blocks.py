"""Markdown as the blocks of a Qt document: one block for each paragraph, with its line breaks inside it."""

from collections.abc import Iterator

from PySide6.QtGui import QTextBlock, QTextCursor, QTextDocument

LINE_BREAK, BLOCK_BREAK = "\u2028", "\u2029"


def to_blocks(markdown: str) -> list[str]:
    return [paragraph.replace("\n", LINE_BREAK) for paragraph in markdown.split("\n\n")]


def to_markdown(qt_text: str) -> str:
    """`qt_text` is a block's text, a selection's, or a document's raw text."""
    return qt_text.replace(LINE_BREAK, "\n").replace(BLOCK_BREAK, "\n\n")


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def utf16_length(text: str) -> int:
    """The length of a text as Qt's cursors count it."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


class Paragraph:
    """A block's Markdown. Its indexes are Python's, in which an emoji is one character and not two."""

    def __init__(self, block: QTextBlock) -> None:
        self.block = block
        self.text = to_markdown(block.text())

    def index(self, position: int) -> int:
        """The index of a position in the document, or of the paragraph's nearer end."""
        units = max(position - self.block.position(), 0)
        return len(self.text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "replace"))

    def position(self, index: int) -> int:
        return self.block.position() + utf16_length(self.text[:index])

    def cursor(self, start: int, end: int | None = None) -> QTextCursor:
        """A cursor at `start`, or one that selects from there to `end`."""
        cursor = QTextCursor(self.block)
        cursor.setPosition(self.position(start))
        cursor.setPosition(self.position(start if end is None else end), QTextCursor.MoveMode.KeepAnchor)
        return cursor


def paragraph_at(cursor: QTextCursor) -> tuple[Paragraph, int]:
    """The cursor's paragraph, and its index there."""
    paragraph = Paragraph(cursor.block())
    return paragraph, paragraph.index(cursor.position())

"""Sets one journal entry in type, and paints it."""

import re
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTextCharFormat, QTextCursor, QTextDocument

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.text.markdown import prose_html
from ironsworn_desktop.campaign.text.search import hits
from ironsworn_desktop.campaign.text.setting import MoveLine, pieces_of
from ironsworn_desktop.ui.look.paint.entry import entry_rows
from ironsworn_desktop.ui.look.paint.rows import Compositor, Row, height_of, paint_rows
from ironsworn_desktop.ui.look.paint.shapes import paint_document
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type, mix

_MARGIN, _QUIET_MARGIN = 4, 1
# Headings become paragraphs of a class, since Qt will not resize its own.
_HEADING_TAG = re.compile(r"<(/?)h([1-6])>")
_STYLE = f"""
p, ul, ol, pre, table {{ margin-top: 0; margin-bottom: {GAP}px; }}
p, li {{ line-height: 104%; }}
pre {{ white-space: pre-wrap; }}
pre, code {{ font-family: '{Type.CONTROL.value.family}'; font-size: {Type.ASIDE.value.size}px; }}
blockquote {{ margin: 0 20px; font-style: italic; }}
th, td {{ padding-right: 14px; text-align: left; }}
.h1 {{ font-size: {Type.TITLE.value.size + 2}px; font-weight: 500; margin-bottom: 2px; }}
.h2 {{ font-size: {Type.TITLE.value.size - 1}px; font-weight: 500; margin-bottom: 2px; }}
.h3, .h4, .h5, .h6 {{ font-weight: 700; margin-bottom: 2px; }}
"""


def utf16_length(text: str) -> int:
    """The length of a text as Qt's cursors count it."""
    return len(text.encode("utf-16-le")) // 2


class EntryLayout:
    """An entry, laid out. A move that a search has found is unfolded, so that the words are in view."""

    def __init__(
        self,
        entry: Entry,
        colours: Colours,
        *,
        named: bool,
        phrases: tuple[str, ...],
        is_unfolded: bool = False,
    ) -> None:
        self.entry = entry
        self._prose = _ProseLayout(entry, colours, phrases) if entry.kind is EntryKind.PROSE else None
        self._pieces = pieces_of(entry, named=named)
        self._setter = Compositor(colours, phrases)
        details = [text for each in self._pieces if isinstance(each, MoveLine) for text in each.details]
        self.can_unfold = bool(details)
        self._is_unfolded = is_unfolded or bool(phrases and hits("\n".join(details), phrases))
        self._margin = _QUIET_MARGIN if entry.kind is EntryKind.HAND else _MARGIN
        self._width = -1
        self._rows: list[Row] = []

    def height(self, width: int) -> int:
        if self._prose:
            return self._prose.height(width)
        return ceil(height_of(self._rows_at(width))) + 2 * self._margin

    def first_hit(self) -> tuple[int, int] | None:
        return self._prose.first_hit() if self._prose else None

    def link_at(self, point: QPointF) -> str:
        return self._prose.link_at(point) if self._prose else ""

    def paint(self, painter: QPainter, rect: QRectF, visible: QRectF) -> None:
        if self._prose:
            self._prose.paint(painter, rect, visible)
        else:
            paint_rows(painter, rect.topLeft() + QPointF(0, self._margin), self._rows)

    def _rows_at(self, width: int) -> list[Row]:
        if width != self._width:
            self._width = width
            self._rows = entry_rows(self._pieces, self._setter, width, is_unfolded=self._is_unfolded)
        return self._rows


class _ProseLayout:
    def __init__(self, entry: Entry, colours: Colours, phrases: tuple[str, ...]) -> None:
        self._colours = colours
        self._document = QTextDocument()
        self._document.setUndoRedoEnabled(False)
        self._document.setDocumentMargin(0)
        self._document.setIndentWidth(24)
        self._above, self._below = (GAP + TIGHT, TIGHT) if entry.chapter else (GAP, GAP)
        self._document.setDefaultFont(Type.PROSE.font())
        self._document.setDefaultStyleSheet(f"{_STYLE}a {{ color: {colours.accent.name()}; }}")
        self._document.setHtml(_HEADING_TAG.sub(r'<\1p class="h\2">', prose_html(entry.text, linked=True)))
        self._hits = self._find(phrases) if phrases else []
        self._highlight()

    def height(self, width: int) -> int:
        if self._document.textWidth() != width:
            self._document.setTextWidth(width)
        return self._above + ceil(self._document.size().height()) + self._below

    def first_hit(self) -> tuple[int, int] | None:
        """The top and bottom of the line that holds the first search hit."""
        if not self._hits:
            return None
        start, _ = self._hits[0]
        block = self._document.findBlock(start)
        top = self._above + self._document.documentLayout().blockBoundingRect(block).top()
        line = block.layout().lineForTextPosition(start - block.position()).rect()
        return round(top + line.top()), round(top + line.bottom())

    def link_at(self, point: QPointF) -> str:
        """The target of the link at a point in the rectangle that `paint` is given, or ""."""
        return self._document.documentLayout().anchorAt(point - QPointF(0, self._above))

    def paint(self, painter: QPainter, rect: QRectF, visible: QRectF) -> None:
        paint_document(
            painter, rect.topLeft() + QPointF(0, self._above), self._document, self._colours.ink, visible
        )

    def _find(self, phrases: tuple[str, ...]) -> list[tuple[int, int]]:
        text = self._document.toPlainText()
        return [(utf16_length(text[:start]), utf16_length(text[:end])) for start, end in hits(text, phrases)]

    def _highlight(self) -> None:
        marked = QTextCharFormat()
        marked.setBackground(mix(self._colours.page, self._colours.accent, 0.3))
        marked.setForeground(self._colours.ink)
        cursor = QTextCursor(self._document)
        cursor.beginEditBlock()
        for start, end in self._hits:
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(marked)
        cursor.endEditBlock()

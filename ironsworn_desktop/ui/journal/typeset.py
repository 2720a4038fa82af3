"""Sets one journal entry in type, and paints it."""

import re
from html import escape
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QTextCharFormat, QTextCursor, QTextDocument

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.text.markdown import prose_html
from ironsworn_desktop.campaign.text.search import hits
from ironsworn_desktop.campaign.text.wording import DOT, EntryText, entry_text
from ironsworn_desktop.i18n import with_capital
from ironsworn_desktop.ui.look.paint.shapes import paint_document
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type, mix

_LABEL_INDENT = 12
_LABEL_COLUMN = 92
_LONG_ANSWER = 24  # letters
# Headings become paragraphs of a class, since Qt will not resize its own.
_HEADING_TAG = re.compile(r"<(/?)h([1-6])>")
_BETWEEN_DICE = re.compile(r"(?<=\d,) (?=\d)")  # no place to end a line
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
    """An entry, laid out. Prose fills the width; the rest stands in a column beside its label."""

    def __init__(self, entry: Entry, colours: Colours, *, named: bool, phrases: tuple[str, ...]) -> None:
        self.entry = entry
        self._colours = colours
        self._document = QTextDocument()
        self._document.setUndoRedoEnabled(False)
        self._document.setDocumentMargin(0)
        self._document.setIndentWidth(24)
        if entry.kind is EntryKind.PROSE:
            self._label, self._indent = "", 0
            self._above, self._below = (GAP + TIGHT, TIGHT) if entry.chapter else (GAP, GAP)
            self._document.setDefaultFont(Type.PROSE.font())
            self._document.setDefaultStyleSheet(f"{_STYLE}a {{ color: {colours.accent.name()}; }}")
            self._document.setHtml(
                _HEADING_TAG.sub(r'<\1p class="h\2">', prose_html(entry.text, linked=True))
            )
        else:
            wording = entry_text(entry, named=named)
            self._label = wording.label
            label_width = QFontMetrics(Type.LABEL.font()).horizontalAdvance(wording.label)
            self._indent = max(_LABEL_COLUMN, _LABEL_INDENT + label_width + GAP)
            self._above = self._below = TIGHT if entry.kind is EntryKind.HAND else GAP
            self._document.setDefaultFont(Type.SMALL.font())
            self._document.setHtml(_mechanics_html(entry, wording, colours))
        self._hits = self._find(phrases) if phrases else []
        self._highlight()

    def height(self, width: int) -> int:
        if self._document.textWidth() != width - self._indent:
            self._document.setTextWidth(width - self._indent)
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
        return self._document.documentLayout().anchorAt(point - QPointF(self._indent, self._above))

    def paint(self, painter: QPainter, rect: QRectF, visible: QRectF) -> None:
        if self._label:
            self._paint_label(painter, rect)
        corner = rect.topLeft() + QPointF(self._indent, self._above)
        colour = self._colours.muted if self._label else self._colours.ink
        paint_document(painter, corner, self._document, colour, visible)

    def _paint_label(self, painter: QPainter, rect: QRectF) -> None:
        colour = self._label_colour()
        if self.entry.kind is not EntryKind.HAND:
            painter.fillRect(QRectF(rect.left(), rect.top() + 3, 2, rect.height() - 6), colour)
        painter.setFont(Type.LABEL.font())
        painter.setPen(colour)
        painter.drawText(
            rect.adjusted(_LABEL_INDENT, self._above, 0, 0), Qt.AlignmentFlag.AlignTop, self._label
        )

    def _label_colour(self) -> QColor:
        if self.entry.outcome:
            return self._colours.of(self.entry.outcome)
        is_chance = self.entry.kind in (EntryKind.ORACLE, EntryKind.DICE)
        return self._colours.accent if is_chance else self._colours.muted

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


def _mechanics_html(entry: Entry, wording: EntryText, colours: Colours) -> str:
    def strong(text: str) -> str:
        return text and f'<span style="color: {colours.ink.name()}; font-weight: 600">{text}</span>'

    def loud(text: str) -> str:
        face = Type.HEADING.value if len(text) > _LONG_ANSWER else Type.TITLE.value
        font = f"font-family: '{face.family}'; font-size: {face.size}px; font-weight: 500"
        return text and f'<span style="color: {colours.accent.name()}; {font}">{text}</span>'

    title, facts, results = _html(wording.title), _html(*wording.details), _html(*wording.results)
    facts = _BETWEEN_DICE.sub("&nbsp;", facts)
    lines: list[tuple[str, ...]]
    match entry.kind:
        case EntryKind.MOVE:
            match = ""
            if entry.roll and entry.roll.is_match:  # The last of the details says so.
                facts, _, match = facts.rpartition(DOT)
            lines = [(strong(title), facts), (loud(with_capital(match)),), (results,)]
        case EntryKind.ORACLE:
            # Where results show their dice, what stands between them is only advice.
            dice = [_dice_after(result, entry) for result in wording.results]
            answers = (
                f"{loud(_html(result.removesuffix(faces).rstrip()))}&nbsp;{faces}" if faces else _html(result)
                for result, faces in zip(wording.results, dice, strict=True)
            )
            lines = [(title, facts, *answers) if any(dice) else (title, facts, loud(results))]
        case EntryKind.DICE if entry.dice:
            lines = [(title, facts.removesuffix(entry.dice.result) + strong(entry.dice.result), results)]
        case _:
            lines = [(title, facts, results)]
    return "<br>".join(filter(None, (DOT.join(filter(None, parts)) for parts in lines)))


def _dice_after(result: str, entry: Entry) -> str:
    """The dice of the oracle's answer, in their brackets, if `result` ends with them."""
    findings = entry.answer.findings if entry.answer else ()
    return next(filter(result.endswith, (f"({each.faces})" for each in findings if each.draws)), "")


def _html(*parts: str) -> str:
    return escape(DOT.join(parts)).replace("\n", "<br>")

"""Styles Markdown source so that it reads like a printed page, and paints the marks that type cannot."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QPainter,
    QSyntaxHighlighter,
    QTextBlock,
    QTextCharFormat,
    QTextDocument,
    QTextFormat,
)

from ironsworn_desktop.campaign.text.spans import LONGEST_STYLED, Span, Style, flattened, markup_spans
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.prose.blocks import to_markdown, utf16_length
from ironsworn_desktop.ui.qt.guard import guarded

_SIZES = {Style.CHAPTER: 1.55, Style.HEADING: 1.25, Style.CODE: 0.85}  # times the prose's
_STYLE = QTextFormat.Property.UserProperty  # a format's bits, by which `paint_ornaments` finds its places
_ORNAMENTED = Style.QUOTE | Style.BULLET | Style.RULE
_QUOTE_BAR = 8  # pixels outside the text
_RULE_SHARE = 0.3  # of the line


class Highlighter(QSyntaxHighlighter):
    def __init__(
        self,
        document: QTextDocument,
        is_prose: Callable[[QTextBlock], bool],
        shows_markers: Callable[[QTextBlock], bool],
        more_spans: Callable[[QTextBlock, str], list[Span]],
    ) -> None:
        """`more_spans` gives a block's links and misspellings, which its Markdown alone does not tell."""
        super().__init__(document)
        self._is_prose, self._shows_markers, self._more_spans = is_prose, shows_markers, more_spans
        self.has_ornaments = False  # Until some paragraph has had one, painting need not look for them.
        self.set_size(Type.PROSE.value.size)

    def set_size(self, size: int) -> None:
        """Formats are made afresh after this, in the theme's present colours."""
        self._format = cache(lambda style, is_open: _format(style, size, is_open=is_open))

    @guarded(lambda: None)
    def highlightBlock(self, text: str) -> None:
        block = self.currentBlock()
        if not (0 < len(text) <= LONGEST_STYLED and self._is_prose(block)):
            return
        text = to_markdown(text)
        if spans := markup_spans(text) + self._more_spans(block, text):
            is_open, has_pairs = self._shows_markers(block), utf16_length(text) != len(text)
            for start, end, style in flattened(spans):
                self.has_ornaments |= bool(style & _ORNAMENTED)
                at = utf16_length(text[:start]) if has_pairs else start
                length = utf16_length(text[start:end]) if has_pairs else end - start
                self.setFormat(at, length, self._format(style, is_open))


def _format(style: int, size: int, *, is_open: bool) -> QTextCharFormat:
    """`is_open` is for the caret's paragraph, whose markers show."""
    made, theme = QTextCharFormat(), colours()
    made.setProperty(_STYLE, style & ~(Style.BULLET | Style.RULE) if is_open else style)
    _set_type(made, style, size)
    if style & Style.LINK:
        made.setForeground(theme.muted if style & Style.MISSING else theme.accent)
    if style & Style.MISSING:
        made.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
    if style & Style.MISSPELT:
        made.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        made.setUnderlineColor(theme.miss)
    if style & (Style.MARKER | Style.BULLET | Style.RULE | Style.NUMBER):
        made.setForeground(theme.muted if is_open or style & Style.NUMBER else Qt.GlobalColor.transparent)
    if style & Style.BULLET:
        made.setFontLetterSpacing(200)
    if style & Style.MARKER and not is_open:
        made.setProperty(QTextFormat.Property.FontPixelSize, 1)
        made.setFontLetterSpacing(1)  # per cent
    return made


def _set_type(made: QTextCharFormat, style: int, size: int) -> None:
    if style & (Style.ITALIC | Style.QUOTE):
        made.setFontItalic(not (style & Style.ITALIC and style & Style.QUOTE))
    if style & (Style.BOLD | Style.SUBHEADING):
        made.setFontWeight(QFont.Weight.Bold)
    elif style & (Style.CHAPTER | Style.HEADING) or (
        style & Style.LINK and not style & (Style.MISSING | Style.ITALIC | Style.QUOTE)
    ):
        made.setFontWeight(QFont.Weight.Medium)
    if style & Style.STRUCK:
        made.setFontStrikeOut(True)
    if style & Style.CODE:
        made.setFontFamilies([Type.CONTROL.value.family])
    if factor := next((factor for bit, factor in _SIZES.items() if style & bit), None):
        made.setProperty(QTextFormat.Property.FontPixelSize, round(size * factor))


def underlines(block: QTextBlock) -> list[tuple[int, int]]:
    """Where in the document the block's words that are marked as misspelt start and end."""
    runs = (run for run in block.layout().formats() if run.format.intProperty(_STYLE) & Style.MISSPELT)
    return [(block.position() + run.start, block.position() + run.start + run.length) for run in runs]


def paint_ornaments(painter: QPainter, block: QTextBlock) -> None:
    """Bullets, rules and the bars of quotes, in the document's coordinates."""
    layout, theme = block.layout(), colours()
    for run in layout.formats():
        style = run.format.intProperty(_STYLE)
        if not style & _ORNAMENTED:
            continue
        line, last = (layout.lineForTextPosition(at) for at in (run.start, run.start + run.length - 1))
        if not (line.isValid() and last.isValid()):
            continue
        rect = line.rect().united(last.rect()).translated(layout.position())
        if style & Style.QUOTE:
            is_mirrored = block.textDirection() == Qt.LayoutDirection.RightToLeft
            left = rect.right() + _QUOTE_BAR - 2 if is_mirrored else rect.left() - _QUOTE_BAR
            painter.fillRect(QRectF(left, rect.top(), 2, rect.height()).toAlignedRect(), theme.line)
        if style & Style.RULE:
            width = rect.width() * _RULE_SHARE
            painter.fillRect(
                QRectF(rect.center().x() - width / 2, round(rect.center().y()), width, 1), theme.line
            )
        if style & Style.BULLET:
            edges = [line.cursorToX(at)[0] for at in (run.start, run.start + 1)]  # type: ignore[index]
            centre = QPointF(layout.position().x() + sum(edges) / 2, rect.top() + line.ascent() * 0.76)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.muted)
            painter.drawEllipse(centre, 2.2, 2.2)

"""Plain text in several faces, broken into rows that can be stacked on a page or split between two."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextCharFormat, QTextLayout, QTextOption

from ironsworn_desktop.campaign.text.lengths import with_long_words_broken
from ironsworn_desktop.campaign.text.search import hits
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.ui.look.theme import PAPER, Colours, Type, mix

_SPACE = "\u2002"  # between two spans: half an em, at which a line may end
_PLAIN_LINE = re.compile("[ -\u024f\u2010-\u2027−]*")  # Latin letters and signs, which read rightwards
_NEW_LINE = "\u2028"


class Face(NamedTuple):
    type: Type
    size: int | None = None
    is_italic: bool = False

    @property
    def pixels(self) -> int:
        return self.size or self.type.value.size


class Span(NamedTuple):
    text: str
    face: Face
    colour: QColor


class Row(NamedTuple):
    """`draw` is given the row's top left corner."""

    height: float
    draw: Callable[[QPainter, QPointF], None] = lambda *_: None


class Compositor(Frozen):
    """Sets text in one theme, with the words of a search highlighted."""

    colours: Colours
    phrases: tuple[str, ...] = ()

    def font(self, face: Face) -> QFont:
        return _font(face, on_paper=self.colours is PAPER)

    def width(self, text: str, face: Face) -> float:
        return _width(text, face, on_paper=self.colours is PAPER)

    def length(self, spans: Sequence[Span]) -> float:
        """How much of a line the spans would take, with the gap after them."""
        return sum(self.width(text, face) + face.pixels / 2 for text, face, _ in spans if text)

    def rows(
        self, spans: Sequence[Span], left: float, width: float, pitch: float, *, centred: bool = False
    ) -> list[Row]:
        """A row for each line, `pitch` high. A word wider than `width` is broken, not cut off."""
        if not (spans := [span for span in spans if span.text]):
            return []
        size = max(span.face.pixels for span in spans)
        baseline, spare = (
            round(pitch / 2 + size * 0.33),
            width - self.length(spans) + spans[-1].face.pixels / 2,
        )
        # Most entries are one line, which is drawn in a third of the time that a layout takes.
        if spare >= 0 and not self.phrases and all(_PLAIN_LINE.fullmatch(span.text) for span in spans):
            return [Row(pitch, partial(self._draw_spans, spans, left + centred * spare / 2, baseline))]
        layout, rows = self._layout(spans), []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(max(width, size))
            indent = (width - line.naturalTextWidth()) / 2 if centred else 0
            line.setPosition(QPointF(left + indent, baseline - line.ascent()))
            rows.append(Row(pitch, partial(_draw_line, layout, line.lineNumber())))
        layout.endLayout()
        return rows

    def _draw_spans(
        self, spans: Sequence[Span], x: float, y: float, painter: QPainter, corner: QPointF
    ) -> None:
        for span in spans:
            painter.setFont(self.font(span.face))
            painter.setPen(span.colour)
            painter.drawText(corner + QPointF(x, y), span.text)
            x += self.length([span])

    def _layout(self, spans: Sequence[Span]) -> QTextLayout:
        text, formats = "", []
        for place, (words, face, colour) in enumerate(spans, 1):
            start, cased = len(text), words.upper() if face.type.value.capitals else words
            text += _isolated(_NEW_LINE.join(with_long_words_broken(cased).replace("\t", " ").splitlines()))
            text += _SPACE if place < len(spans) else ""
            style = QTextCharFormat()
            style.setFont(self.font(face))
            style.setForeground(colour)
            formats.append(_format_range(text, start, len(text), style))
        for start, end in hits(text, self.phrases) if self.phrases else ():
            style = QTextCharFormat()
            style.setBackground(mix(self.colours.page, self.colours.accent, 0.3))
            style.setForeground(self.colours.ink)
            formats.append(_format_range(text, start, end, style))
        option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout = QTextLayout(text, self.font(Face(Type.SMALL)))
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(formats)
        return layout


def paint_rows(painter: QPainter, corner: QPointF, rows: Sequence[Row]) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for row in rows:
        row.draw(painter, corner)
        corner = corner + QPointF(0, row.height)
    painter.restore()


def height_of(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows)


def _draw_line(layout: QTextLayout, number: int, painter: QPainter, corner: QPointF) -> None:
    layout.lineAt(number).draw(painter, corner)


@cache
def _font(face: Face, *, on_paper: bool) -> QFont:
    font = face.type.font(face.size)
    font.setItalic(face.is_italic)
    if on_paper:  # so that lines break in the same places at any printer's resolution
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=4096)
def _width(text: str, face: Face, *, on_paper: bool) -> float:
    return QFontMetricsF(_font(face, on_paper=on_paper)).horizontalAdvance(text)


def _isolated(text: str) -> str:
    """Text that reads leftwards must not carry the numbers beside it along."""
    if text.isascii() or not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return text
    return f"\u2068{text}\u2069"


def _format_range(text: str, start: int, end: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
    span = QTextLayout.FormatRange()
    span.start, span.length = (len(part.encode("utf-16-le")) // 2 for part in (text[:start], text[start:end]))
    span.format = style
    return span

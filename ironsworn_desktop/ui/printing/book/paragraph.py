"""A paragraph of the book. It holds nothing of Qt's, so one thread can measure it and another paint it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache, cached_property, partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QPolygonF, QTextCharFormat, QTextLayout, QTextOption

from ironsworn_desktop.campaign.picture import PICTURE_SIDE
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.ui.look.paint.picture import paint_framed
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.picture_intake import decoded
from ironsworn_desktop.ui.look.theme import GAP, PAPER, Type
from ironsworn_desktop.ui.printing.maps import PrintedMap
from ironsworn_desktop.ui.printing.text import reads_leftwards, unhinted

TEXT_WIDTH = 640  # 135 mm: about 75 letters
NEW_LINE = "\u2028"
_LONGEST_LAYOUT = 3000  # characters
_UNSURE_LINES = 2  # at the end of a layout that stops short of its paragraph's end


class Emphasis(Flag):
    NONE = 0
    BOLD = auto()
    ITALIC = auto()
    STRUCK = auto()
    CODE = auto()
    LABEL = auto()


class Run(NamedTuple):
    text: str
    marks: Emphasis = Emphasis.NONE


@dataclass(frozen=True, kw_only=True)
class ParagraphStyle:
    face: Type = Type.PROSE
    size: int = 21
    line_height: int = 30
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft
    before: int = 0  # room above, except at the top of a page
    after: int = 0
    left: int = 0
    right: int = 0
    indent: int = 0  # of the first line
    is_italic: bool = False
    is_muted: bool = False
    keep_with_next: bool = False

    def font(self) -> QFont:
        font = unhinted(self.face.font(self.size))
        font.setItalic(self.is_italic)
        return font


class _Part(NamedTuple):
    """The characters that are laid out together, and the lines of the paragraph that they settle."""

    characters: slice
    lines: range


@dataclass(frozen=True)
class Paragraph:
    """A long one is laid out in parts: Qt's cost is the square of a word's length, and of the runs."""

    runs: Sequence[Run]
    style: ParagraphStyle
    bullet: str = ""  # hangs at the left of the first line
    page_number: str = ""  # stands at the right of the last line
    sources: tuple[Source, ...] = ()

    def line_count(self) -> int:
        return self._parts[-1].lines.stop

    def draw(self, painter: QPainter, lines: range) -> None:
        """The first of `lines` is at the painter's origin."""
        style = self.style
        baseline = style.line_height / 2 + style.size * 0.3
        painter.setPen(PAPER.muted if style.is_muted else PAPER.ink)
        painter.setFont(style.font())
        for part in self._parts:
            if shown := range(max(lines.start, part.lines.start), min(lines.stop, part.lines.stop)):
                layout = self._laid_out(part.characters)
            for number in shown:
                line = layout.lineAt(number - part.lines.start)
                y = (number - lines.start) * style.line_height + baseline
                line.draw(painter, QPointF(style.left, y - line.ascent()))
        if self.bullet and not lines[0]:
            width = painter.fontMetrics().horizontalAdvance(self.bullet)
            painter.drawText(QPointF(style.left - GAP - width, baseline), self.bullet)
        if self.page_number and lines.stop == self.line_count():
            start = TEXT_WIDTH - painter.fontMetrics().horizontalAdvance(self.page_number)
            painter.drawText(QPointF(start, y), self.page_number)
            painter.setPen(stroke(PAPER.hairline, 0.8))
            painter.drawLine(QLineF(style.left + line.naturalTextWidth() + GAP, y, start - GAP, y))

    @cached_property
    def _text(self) -> str:
        return "".join(run.text for run in self.runs)

    @cached_property
    def _run_ends(self) -> list[int]:
        return list(accumulate(len(run.text) for run in self.runs))

    @cached_property
    def _parts(self) -> list[_Part]:
        """Each starts at the start of a line, and so breaks where the whole paragraph would."""
        parts: list[_Part] = []
        start, first, length = 0, 0, _LONGEST_LAYOUT
        while True:
            layout = self._laid_out(characters := slice(start, start + length))
            if characters.stop >= len(self._text):
                return [*parts, _Part(characters, range(first, first + layout.lineCount()))]
            if (count := layout.lineCount() - _UNSURE_LINES) <= 0:  # Spaces and accents take no room.
                length *= 2
                continue
            parts.append(_Part(characters, range(first, first + count)))
            settled = layout.text().encode("utf-16-le")[: 2 * layout.lineAt(count).textStart()]
            start += len(settled.decode("utf-16-le")) - len(self._direction_mark(characters))
            first, length = first + count, _LONGEST_LAYOUT

    def _laid_out(self, characters: slice) -> QTextLayout:
        style, option = self.style, QTextOption(self.style.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        runs = list(self._runs_in(characters))
        layout = QTextLayout("".join(run.text for run in runs), style.font())
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(self._formats(runs))
        layout.beginLayout()
        indent = 0 if characters.start else style.indent
        while (line := layout.createLine()).isValid():
            line.setLineWidth(TEXT_WIDTH - style.left - style.right - indent)
            line.setPosition(QPointF(indent, 0))
            indent = 0
        layout.endLayout()
        return layout

    def _runs_in(self, characters: slice) -> Iterator[Run]:
        at, stop = characters.start, min(characters.stop, len(self._text))
        yield Run(self._direction_mark(characters))
        while at < stop:
            index = bisect_right(self._run_ends, at)
            end = min(self._run_ends[index], stop)
            yield Run(self._text[at:end], self.runs[index].marks)
            at = end

    def _direction_mark(self, characters: slice) -> str:
        """Qt takes the direction from the first letter, and a part must have its paragraph's."""
        leftwards = reads_leftwards(self._text[:_LONGEST_LAYOUT])
        if not characters.start or leftwards == reads_leftwards(self._text[characters]):
            return ""
        return "\N{RIGHT-TO-LEFT MARK}" if leftwards else "\N{LEFT-TO-RIGHT MARK}"

    def _formats(self, runs: Sequence[Run]) -> list[QTextLayout.FormatRange]:
        formats, start, format_of = [], 0, cache(partial(_format, style=self.style))
        for text, marks in runs:
            length = len(text.encode("utf-16-le")) // 2  # as Qt counts
            if marks:
                span = QTextLayout.FormatRange()
                span.start, span.length, span.format = start, length, format_of(marks)
                formats.append(span)
            start += length
        return formats


@dataclass(frozen=True)
class Ornament(Paragraph):
    """A lozenge between two rules."""

    def draw(self, painter: QPainter, lines: range) -> None:
        painter.translate(TEXT_WIDTH / 2, self.style.line_height / 2)
        painter.setPen(stroke(PAPER.line, 0.8))
        painter.drawLines([QLineF(-64, 0, -14, 0), QLineF(14, 0, 64, 0)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PAPER.ink)
        painter.drawPolygon(QPolygonF([QPointF(-6, 0), QPointF(0, -6), QPointF(6, 0), QPointF(0, 6)]))


@dataclass(frozen=True, kw_only=True)
class Picture(Paragraph):
    """A picture, laid out as one line. It is cropped to its width and the line's height."""

    data: bytes
    width: float
    art: str = ""  # its name, if it comes with the app

    def draw(self, painter: QPainter, lines: range) -> None:
        is_centred = self.style.align == Qt.AlignmentFlag.AlignHCenter
        rect = QRectF(
            (TEXT_WIDTH - self.width) / 2 if is_centred else 0, 0, self.width, self.style.line_height
        )
        paint_framed(painter, rect, decoded(self.data, PICTURE_SIDE), PAPER)


@dataclass(frozen=True, kw_only=True)
class Plate(Paragraph):
    """A map, laid out as one line. It may be wider than the text."""

    printed: PrintedMap
    size: QSizeF

    def draw(self, painter: QPainter, lines: range) -> None:
        self.printed.paint(painter, QRectF(QPointF((TEXT_WIDTH - self.size.width()) / 2, 0), self.size))


def plain(text: str, marks: Emphasis = Emphasis.NONE) -> list[Run]:
    return [Run(NEW_LINE.join(text.strip().replace("\t", " ").splitlines()), marks)]


def _format(marks: Emphasis, style: ParagraphStyle) -> QTextCharFormat:
    font, result = style.font(), QTextCharFormat()
    if Emphasis.LABEL in marks:
        font = unhinted(Type.LABEL.font(14))
    elif Emphasis.CODE in marks:
        font = unhinted(Type.CONTROL.font(style.size - 3))
    if Emphasis.BOLD in marks:
        font.setWeight(
            QFont.Weight.Bold if font.family() == Type.PROSE.value.family else QFont.Weight.DemiBold
        )
    if Emphasis.ITALIC in marks:
        font.setItalic(not style.is_italic)
    font.setStrikeOut(Emphasis.STRUCK in marks)
    result.setFont(font)
    if Emphasis.LABEL in marks:
        result.setForeground(PAPER.muted)
    return result

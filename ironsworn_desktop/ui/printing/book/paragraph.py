"""A paragraph of the book. It holds nothing of Qt's, so one thread can measure it and another paint it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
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
from ironsworn_desktop.ui.printing.text import unhinted

TEXT_WIDTH = 640  # 135 mm: about 75 letters
NEW_LINE = "\u2028"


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


@dataclass(frozen=True)
class Paragraph:
    runs: Sequence[Run]
    style: ParagraphStyle
    bullet: str = ""  # hangs at the left of the first line
    page_number: str = ""  # stands at the right of the last line
    sources: tuple[Source, ...] = ()

    def line_count(self) -> int:
        return self._laid_out().lineCount()

    def draw(self, painter: QPainter, lines: range) -> None:
        """The first of `lines` is at the painter's origin."""
        style, layout = self.style, self._laid_out()
        baseline = style.line_height / 2 + style.size * 0.3
        painter.setPen(PAPER.muted if style.is_muted else PAPER.ink)
        painter.setFont(style.font())
        for place, number in enumerate(lines):
            line, y = layout.lineAt(number), place * style.line_height + baseline
            line.draw(painter, QPointF(style.left, y - line.ascent()))
        if self.bullet and not lines[0]:
            width = painter.fontMetrics().horizontalAdvance(self.bullet)
            painter.drawText(QPointF(style.left - GAP - width, baseline), self.bullet)
        if self.page_number and lines[-1] == layout.lineCount() - 1:
            start = TEXT_WIDTH - painter.fontMetrics().horizontalAdvance(self.page_number)
            painter.drawText(QPointF(start, y), self.page_number)
            painter.setPen(stroke(PAPER.hairline, 0.8))
            painter.drawLine(QLineF(style.left + line.naturalTextWidth() + GAP, y, start - GAP, y))

    def _laid_out(self) -> QTextLayout:
        style, option = self.style, QTextOption(self.style.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout = QTextLayout("".join(run.text for run in self.runs), style.font())
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(self._formats())
        layout.beginLayout()
        indent = style.indent
        while (line := layout.createLine()).isValid():
            line.setLineWidth(TEXT_WIDTH - style.left - style.right - indent)
            line.setPosition(QPointF(indent, 0))
            indent = 0
        layout.endLayout()
        return layout

    def _formats(self) -> list[QTextLayout.FormatRange]:
        formats, start = [], 0
        for text, marks in self.runs:
            length = len(text.encode("utf-16-le")) // 2  # as Qt counts
            if marks:
                span = QTextLayout.FormatRange()
                span.start, span.length, span.format = start, length, _format(marks, self.style)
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

"""A paragraph of the book. It holds nothing of Qt's, so one thread can measure it and another paint it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPolygonF, QTextCharFormat, QTextLayout, QTextOption

from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.portrait_image import image_of, paint_portrait, squared
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, PAPER, Type
from ironsworn_desktop.ui.printing.text import unhinted

MEASURE = 640  # 135 mm: about 75 letters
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
class Setting:
    face: Type = Type.PROSE
    size: int = 21
    pitch: int = 30
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft
    before: int = 0  # room above, except at the top of a page
    after: int = 0
    left: int = 0
    right: int = 0
    indent: int = 0  # of the first line
    is_italic: bool = False
    is_muted: bool = False
    holds_on: bool = False  # it ends no page: what follows must start there too
    stays_whole: bool = False  # no page ends within it, unless it is longer than one
    has_bar: bool = False

    def font(self) -> QFont:
        font = unhinted(self.face.font(self.size))
        font.setItalic(self.is_italic)
        return font


@dataclass(frozen=True)
class Paragraph:
    runs: Sequence[Run]
    setting: Setting
    bullet: str = ""  # hangs at the left of the first line
    folio: str = ""  # stands at the right of the last line
    sources: tuple[Source, ...] = ()

    def line_count(self) -> int:
        return self._laid_out().lineCount()

    def draw(self, painter: QPainter, lines: range) -> None:
        """The first of `lines` is at the painter's origin."""
        setting, layout = self.setting, self._laid_out()
        baseline = setting.pitch / 2 + setting.size * 0.3
        painter.setPen(PAPER.muted if setting.is_muted else PAPER.ink)
        painter.setFont(setting.font())
        for place, number in enumerate(lines):
            line, y = layout.lineAt(number), place * setting.pitch + baseline
            line.draw(painter, QPointF(setting.left, y - line.ascent()))
        if self.bullet and not lines[0]:
            width = painter.fontMetrics().horizontalAdvance(self.bullet)
            painter.drawText(QPointF(setting.left - GAP - width, baseline), self.bullet)
        if self.folio and lines[-1] == layout.lineCount() - 1:
            start = MEASURE - painter.fontMetrics().horizontalAdvance(self.folio)
            painter.drawText(QPointF(start, y), self.folio)
            painter.setPen(stroke(PAPER.hairline, 0.8))
            painter.drawLine(QLineF(setting.left + line.naturalTextWidth() + GAP, y, start - GAP, y))
        if setting.has_bar:
            painter.setPen(stroke(PAPER.hairline, 1.5))
            x = setting.left - MARGIN
            painter.drawLine(QLineF(x, 0, x, len(lines) * setting.pitch))

    def _laid_out(self) -> QTextLayout:
        setting, option = self.setting, QTextOption(self.setting.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout = QTextLayout("".join(run.text for run in self.runs), setting.font())
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(self._formats())
        layout.beginLayout()
        indent = setting.indent
        while (line := layout.createLine()).isValid():
            line.setLineWidth(MEASURE - setting.left - setting.right - indent)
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
                span.start, span.length, span.format = start, length, _format(marks, self.setting)
                formats.append(span)
            start += length
        return formats


@dataclass(frozen=True)
class Ornament(Paragraph):
    """A lozenge between two rules."""

    def draw(self, painter: QPainter, lines: range) -> None:
        painter.translate(MEASURE / 2, self.setting.pitch / 2)
        painter.setPen(stroke(PAPER.line, 0.8))
        painter.drawLines([QLineF(-64, 0, -14, 0), QLineF(14, 0, 64, 0)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PAPER.ink)
        painter.drawPolygon(QPolygonF([QPointF(-6, 0), QPointF(0, -6), QPointF(6, 0), QPointF(0, 6)]))


@dataclass(frozen=True, kw_only=True)
class Picture(Paragraph):
    """One line, as high as it is wide."""

    portrait: Portrait

    def draw(self, painter: QPainter, lines: range) -> None:
        side, image = self.setting.pitch, image_of(self.portrait)
        paint_portrait(painter, QRectF((MEASURE - side) / 2, 0, side, side), squared(image), PAPER)


def plain(text: str, marks: Emphasis = Emphasis.NONE) -> list[Run]:
    return [Run(NEW_LINE.join(text.strip().replace("\t", " ").splitlines()), marks)]


def _format(marks: Emphasis, setting: Setting) -> QTextCharFormat:
    font, result = setting.font(), QTextCharFormat()
    if Emphasis.LABEL in marks:
        font = unhinted(Type.LABEL.font(14))
    elif Emphasis.CODE in marks:
        font = unhinted(Type.CONTROL.font(setting.size - 3))
    if Emphasis.BOLD in marks:
        font.setWeight(
            QFont.Weight.Bold if font.family() == Type.PROSE.value.family else QFont.Weight.DemiBold
        )
    if Emphasis.ITALIC in marks:
        font.setItalic(not setting.is_italic)
    font.setStrikeOut(Emphasis.STRUCK in marks)
    result.setFont(font)
    if Emphasis.LABEL in marks:
        result.setForeground(PAPER.muted)
    return result

"""Type on paper: plain text broken into lines, headings, and rules to write on."""

import unicodedata
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from ironsworn_desktop.campaign.text.lengths import with_long_words_broken
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import GAP, PAPER, Type
from ironsworn_desktop.ui.printing.flow import Section, Strip, beside, stacked

LINE = 26  # 5.5 mm: room for handwriting


def lines(
    text: str, font: QFont, width: float, colour: QColor = PAPER.ink, *, pitch: float = 0
) -> list[Strip]:
    """A strip for each line, at least `pitch` high. A word wider than `width` is broken, not cut off."""
    strips = []
    for paragraph in text.strip().splitlines():
        layout = _laid_out(paragraph, font, width)
        for number in range(layout.lineCount()):
            line = layout.lineAt(number)
            height = max(pitch, line.height())  # Other scripts' fonts may stand taller than ours.
            line.setPosition(QPointF(0, (height - line.height()) / 2))
            strips.append(Strip(height, partial(_draw_line, layout, number, colour)))
    return strips


def prose(text: str, width: float) -> list[Strip]:
    return lines(text, prose_font(), width, pitch=LINE)


def prose_font() -> QFont:
    return Type.PROSE.font(17)


def caption(text: str, font: QFont, colour: QColor = PAPER.muted, *, pitch: float = 0) -> Strip:
    """A few words of our own, on one line."""
    return stacked(lines(text, font, width_of(text, font) + GAP, colour, pitch=pitch))


def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(unhinted(font)).horizontalAdvance(text)


def rule(width: float, colour: QColor = PAPER.hairline, weight: float = 0.8, *, drop: float = 0) -> Strip:
    """A horizontal line. It takes no room, so it can be drawn under or through other strips."""

    def draw(painter: QPainter) -> None:
        painter.setPen(stroke(colour, weight))
        painter.drawLine(QLineF(0, drop, width, drop))

    return Strip(0, draw)


def ruled(strips: Sequence[Strip], width: float) -> list[Strip]:
    """Lines as in a notebook."""
    return [stacked([strip, rule(width)]) for strip in strips]


def spare_line(width: float) -> Strip:
    return stacked([Strip(LINE), rule(width)])


def emblem(name: str, rect: QRectF) -> Strip:
    """An emblem, which takes no room."""
    return Strip(0, lambda painter: paint_emblem(painter, rect, name, PAPER.muted))


def section(title: str, strips: Sequence[Strip], width: float, spare: Strip | None = None) -> Section:
    """With a `spare`, a section that has no strips begins with that."""
    headings = _heading(title, width), _heading(tr("{title}, continued", title=title), width)
    return Section(strips or ([spare] if spare else []), *headings, spare)


def _heading(title: str, width: float) -> Strip:
    font = Type.SECTION.font()
    start = width_of(title, font) + GAP
    words = caption(title, font, PAPER.ink, pitch=20)
    return stacked([beside((0, words), (start, rule(width - start, PAPER.line, drop=11))), Strip(5)])


def _laid_out(paragraph: str, font: QFont, width: float) -> QTextLayout:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    # One short line stays at the left with its neighbours; a paragraph starts where its reader does.
    if reads_leftwards(paragraph) and width_of(paragraph, font) > width:
        option.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
    else:
        option.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    layout = QTextLayout(with_long_words_broken(paragraph.replace("\t", " ")), unhinted(font))
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
    layout.endLayout()
    return layout


def reads_leftwards(paragraph: str) -> bool:
    directions = map(unicodedata.bidirectional, paragraph)
    return next((each for each in directions if each in {"L", "R", "AL"}), "L") != "L"


def unhinted(font: QFont) -> QFont:
    """So that lines break in the same places in the preview and at any printer's resolution."""
    font = QFont(font)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _draw_line(layout: QTextLayout, number: int, colour: QColor, painter: QPainter) -> None:
    painter.setPen(colour)
    layout.lineAt(number).draw(painter, QPointF())

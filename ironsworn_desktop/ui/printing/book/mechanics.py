"""Rolls, answers and banners in the book, by the journal's own painter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.text.setting import Piece
from ironsworn_desktop.ui.look.paint.entry import entry_rows
from ironsworn_desktop.ui.look.paint.rows import Compositor, Row, height_of, paint_rows
from ironsworn_desktop.ui.look.theme import PAPER
from ironsworn_desktop.ui.printing.book import styles
from ironsworn_desktop.ui.printing.book.paragraph import TEXT_WIDTH, Paragraph

_SCALE = 1.125  # The book's prose is larger than the screen's.
_TALLEST = 940 / _SCALE  # less than a page of either paper


@dataclass(frozen=True, kw_only=True)
class _SetEntry(Paragraph):
    """Some of an entry's rows, as one line that is as high as they are."""

    pieces: Sequence[Piece]
    rows: slice

    def line_count(self) -> int:
        return 1

    def draw(self, painter: QPainter, lines: range) -> None:
        painter.scale(_SCALE, _SCALE)
        paint_rows(painter, QPointF(), _rows(self.pieces)[self.rows])


def mechanics(pieces: Sequence[Piece]) -> Iterator[Paragraph]:
    """One paragraph, unless the entry is longer than a page."""
    rows, start = _rows(pieces), 0
    for end in range(1, len(rows) + 1):
        if end == len(rows) or height_of(rows[start : end + 1]) > _TALLEST:
            style = replace(styles.MECHANIC, line_height=ceil(height_of(rows[start:end]) * _SCALE))
            yield _SetEntry((), style, pieces=pieces, rows=slice(start, end))
            start = end


def _rows(pieces: Sequence[Piece]) -> list[Row]:
    return entry_rows(pieces, Compositor(PAPER), TEXT_WIDTH / _SCALE)

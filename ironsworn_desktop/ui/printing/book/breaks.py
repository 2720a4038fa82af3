"""Where pages end: never after a heading, or with one line of a paragraph left alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ironsworn_desktop.ui.printing.book.paragraph import Paragraph

_FEWEST = 2  # lines of a paragraph on either side of a break


class Measured(NamedTuple):
    paragraph: Paragraph
    line_count: int


class Placed(NamedTuple):
    paragraph: Paragraph
    lines: range
    top: float


def measured(paragraphs: Iterable[Paragraph]) -> list[Measured]:
    return [Measured(paragraph, paragraph.line_count()) for paragraph in paragraphs]


def paginate(text: Sequence[Measured], height: float, first_top: float = 0) -> list[list[Placed]]:
    """The first page's text starts `first_top` down."""
    pages: list[list[Placed]] = [[]]
    y = first_top
    for (paragraph, count), gap, tail in zip(text, _gaps(text), _room_after(text, height), strict=True):
        line_height, first = paragraph.style.line_height, 0
        y += gap if pages[-1] else 0
        while first < count:
            left, room = count - first, int((height - y) // line_height)
            take = left if y + left * line_height + tail <= height else min(room, left - _FEWEST)
            if take < min(left, _FEWEST):
                take = 0 if pages[-1] else min(left, room)
            if take:
                pages[-1].append(Placed(paragraph, range(first, first + take), y))
            first, y = first + take, y + take * line_height
            if first < count:
                pages.append([])
                y = 0
    return pages


def height_of(text: Sequence[Measured]) -> int:
    """On a page that holds it all."""
    return sum(_gaps(text)) + sum(count * paragraph.style.line_height for paragraph, count in text)


def _gaps(text: Sequence[Measured]) -> list[int]:
    """The gap above each paragraph."""
    styles = [paragraph.style for paragraph, _ in text]
    return [max(each.before, styles[n - 1].after) if n else 0 for n, each in enumerate(styles)]


def _room_after(text: Sequence[Measured], height: float) -> list[float]:
    """The room that each paragraph needs under its last line, for what must start on the same page."""
    tails, gaps = [0.0] * len(text), _gaps(text)
    for place in range(len(text) - 1, 0, -1):
        paragraph, count = text[place]
        line_height = paragraph.style.line_height
        is_lone_ending = place == len(text) - 1 and count == 1
        if text[place - 1].paragraph.style.keep_with_next or is_lone_ending:
            need = _FEWEST * line_height if count >= 2 * _FEWEST else count * line_height + tails[place]
            # A run of nothing but headings has to break somewhere.
            tails[place - 1] = gaps[place] + need if need < height / 2 else 0
    return tails

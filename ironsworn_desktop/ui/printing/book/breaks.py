"""Where pages end: never after a heading, within a roll, or with one line of a paragraph left alone."""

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


def broken(text: Sequence[Measured], height: float, sink: float = 0) -> list[list[Placed]]:
    """The first page's text starts `sink` down."""
    pages: list[list[Placed]] = [[]]
    y = sink
    for (paragraph, count), gap, tail in zip(text, _gaps(text), _tails(text, height), strict=True):
        pitch, first = paragraph.setting.pitch, 0
        y += gap if pages[-1] else 0
        fewest = _fewest(paragraph, count, height)
        while first < count:
            left, room = count - first, int((height - y) // pitch)
            take = left if y + left * pitch + tail <= height else min(room, left - fewest)
            if take < min(left, fewest):
                take = 0 if pages[-1] else min(left, room)
            if take:
                pages[-1].append(Placed(paragraph, range(first, first + take), y))
            first, y = first + take, y + take * pitch
            if first < count:
                pages.append([])
                y = 0
    return pages


def _fewest(paragraph: Paragraph, count: int, height: float) -> int:
    """The fewest of its lines that may stand on either side of a break."""
    setting = paragraph.setting
    return count if setting.stays_whole and count * setting.pitch <= height else _FEWEST


def _gaps(text: Sequence[Measured]) -> list[int]:
    """Above each paragraph."""
    settings = [paragraph.setting for paragraph, _ in text]
    return [max(each.before, settings[n - 1].after) if n else 0 for n, each in enumerate(settings)]


def _tails(text: Sequence[Measured], height: float) -> list[float]:
    """The room that each paragraph needs under its last line, for what must start on the same page."""
    tails, gaps = [0.0] * len(text), _gaps(text)
    for place in range(len(text) - 1, 0, -1):
        paragraph, count = text[place]
        pitch = paragraph.setting.pitch
        is_lone_ending = place == len(text) - 1 and count == 1
        if text[place - 1].paragraph.setting.holds_on or is_lone_ending:
            fewest = _fewest(paragraph, count, height)
            need = fewest * pitch if count >= 2 * fewest else count * pitch + tails[place]
            # A run of nothing but headings has to break somewhere.
            tails[place - 1] = gaps[place] + need if need < height / 2 else 0
    return tails

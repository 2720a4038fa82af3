"""Where each style lies in the source of a paragraph, as the parser that renders it sees it."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, NamedTuple

from ironsworn_desktop.campaign.text.links import LINK, Link
from ironsworn_desktop.campaign.text.markdown import RESERVED, prose_parser

if TYPE_CHECKING:
    from markdown_it.token import Token


class Style:
    """Bits, to be combined. Not a `Flag`, whose arithmetic is too slow for every keystroke."""

    ITALIC, BOLD, STRUCK, CODE, QUOTE, CHAPTER, HEADING, SUBHEADING = (1 << bit for bit in range(8))
    MARKER, BULLET, NUMBER, RULE, LINK, MISSING, MISSPELT = (1 << bit for bit in range(8, 15))


class Span(NamedTuple):
    """A span of emphasis includes its markers, which are spans too."""

    start: int
    end: int
    style: int


LONGEST_STYLED = 20_000  # characters; a longer paragraph is left plain, so that typing in it does not stall
_BLOCK_MARKER = re.compile(r"^[ \t]*(?:[#>+-]|\d+[.)]|\*[ \t]|[*_ \t]{3,}$|```|~~~)", re.MULTILINE)
_INLINE_MARKER = re.compile(r"[*_~`\\]")
# All of a run of words but its ends, which alone bear on the markers beside it.
_INSIDE_WORDS = re.compile(r"(?<=[^*_~`\\])[^*_~`\\]+(?=[^*_~`\\][*_~`\\]|\Z)")
_PREFIX_PART = re.compile(r"(?P<marker>#+[ \t]*|> ?)|(?P<bullet>[-+*])|(?P<number>\d+[.)])")
_PREFIX_STYLES = {"marker": Style.MARKER, "bullet": Style.BULLET, "number": Style.NUMBER}
_TAG_STYLES = {
    "em": Style.ITALIC,
    "strong": Style.BOLD,
    "s": Style.STRUCK,
    "blockquote": Style.QUOTE,
    "h1": Style.CHAPTER,
    "h2": Style.HEADING,
    **dict.fromkeys(("h3", "h4", "h5", "h6"), Style.SUBHEADING),
}


def markup_spans(text: str) -> list[Span]:
    """The spans of all the Markdown but links. Text with no markers does not load the parser."""
    if len(text) > LONGEST_STYLED:
        return []
    source = LINK.sub(lambda link: RESERVED * len(link[0]), text).replace("\0", RESERVED)
    if _BLOCK_MARKER.search(source):
        return list(_block_spans(source))
    return _paragraph_spans(source) if _INLINE_MARKER.search(source) else []


def words_span(text: str, link: Link) -> tuple[int, int]:
    """Where in the text the words that a link shows are."""
    start = text.rindex(link.words, link.start, link.end - 2)
    return start, start + len(link.words)


def flattened(spans: list[Span]) -> Iterator[Span]:
    """Runs that do not overlap, each with all the styles that lie on it."""
    edges = sorted({edge for span in spans for edge in span[:2]})
    styles = [0] * len(edges)
    for start, end, style in spans:
        for index in range(bisect_left(edges, start), bisect_left(edges, end)):
            styles[index] |= style
    return (Span(*run, style) for run, style in zip(pairwise(edges), styles, strict=False) if style)


def _paragraph_spans(source: str) -> list[Span]:
    """Most keystrokes leave a paragraph's markers and their neighbours as they were, and need no parsing."""
    cuts, removed = [], [0]
    for inside in _INSIDE_WORDS.finditer(source):
        cuts.append(inside.start() - removed[-1])
        removed.append(removed[-1] + len(inside[0]))
    return [
        Span(start + removed[bisect_left(cuts, start)], end + removed[bisect_left(cuts, end)], style)
        for start, end, style in _skeleton_spans(_INSIDE_WORDS.sub("", source))
    ]


@lru_cache(maxsize=512)
def _skeleton_spans(skeleton: str) -> tuple[Span, ...]:
    return tuple(_inline_spans(skeleton, skeleton, 0))


def _block_spans(source: str) -> Iterator[Span]:
    parser, lines = prose_parser(), source.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    tokens: list[Token] = []
    parser.block.parse(source, parser, {}, tokens)
    for opening, token in pairwise((None, *tokens)):
        if not (token and token.map):
            continue
        first, last = token.map
        start, end = starts[first], starts[last] - 1
        if token.type in ("hr", "fence"):
            yield Span(start, end, Style.RULE if token.type == "hr" else Style.CODE)
        elif token.type == "tr_open":
            yield from _inline_spans(lines[first], lines[first], start)
        elif token.tag in _TAG_STYLES:
            yield Span(start, end, _TAG_STYLES[token.tag])
        elif token.type == "inline" and opening and opening.tag not in ("td", "th"):
            yield from _line_spans(lines[first:last], token.content, start)


def _line_spans(lines: Iterable[str], content: str, start: int) -> Iterator[Span]:
    """`content` is what is left of the lines without the markers of their quotes, lists and heading."""
    masked, at = [], start
    for line, kept in zip(lines, content.split("\n"), strict=False):
        indent = max(line.rfind(kept.strip()), 0)
        for part in _PREFIX_PART.finditer(line, 0, indent):
            yield Span(at + part.start(), at + part.end(), _PREFIX_STYLES[str(part.lastgroup)])
        masked.append("\0" * indent + line[indent:])
        at += len(line) + 1
    yield from _inline_spans(content, "\n".join(masked), start)


def _inline_spans(content: str, source: str, offset: int) -> Iterator[Span]:
    """Tokens have no positions, but they come in order, so each is looked for in `source` after the last."""
    parser = prose_parser()
    opened: list[int] = []
    at = 0
    for token in parser.inline.parse(content, parser, {}, []):
        written = token.markup or token.content
        start = max(source.find(written, at), at)
        at = start + len(written)
        if token.nesting:
            yield Span(offset + start, offset + at, Style.MARKER)
            if token.nesting > 0:
                opened.append(start)
            else:
                yield Span(offset + opened.pop(), offset + at, _TAG_STYLES[token.tag])
        elif token.type == "text_special" and token.markup != token.content:
            yield Span(offset + start, offset + start + 1, Style.MARKER)
        elif token.type == "code_inline" and (end := re.compile(f"(?<!`){written}(?!`)").search(source, at)):
            yield Span(offset + start, offset + at, Style.MARKER)
            yield Span(offset + at, offset + end.start(), Style.CODE)
            yield Span(offset + end.start(), offset + end.end(), Style.MARKER)
            at = end.end()

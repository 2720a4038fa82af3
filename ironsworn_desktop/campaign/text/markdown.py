"""Markdown as HTML or tokens. Nothing in the result makes its reader load a file or reach the web."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.text.links import LINK, Link, links_in

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

RESERVED = "\ufdd0"  # Unicode keeps this code out of text, for such uses.
_STAND_IN = re.compile(rf"{RESERVED}(\d+){RESERVED}")
_TIMES = re.compile(r"(?<=[0-9A-Za-z])\*+(?=[0-9A-Za-z])")
_EMBED = re.compile(r"\{\{\w+>[^}]*\}\}")
_LINK = re.compile(r'<a href="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_MARKUP = re.compile(r"[\\*_`~|]|^[#>+-]|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )", re.MULTILINE)


def literal(text: str) -> str:
    """Plain text as Markdown that reads the same."""
    return _MARKUP.sub(r"\\\g<0>", text)


def alt_text(text: str) -> str:
    """Plain text as the words between an image's brackets."""
    return re.sub(r"[\[\]<&]", r"\\\g<0>", literal(" ".join(text.split())))


def prose_html(text: str, *, linked: bool = False) -> str:
    """A player's text. Tags, web links and images stay as they were typed, and so do line breaks.

    A `[[link]]` is its words alone and, if `linked`, an anchor to `link_target(name)`.
    """
    source, links = _with_stand_ins(text)

    def shown(stand_in: re.Match[str]) -> str:
        link = links[int(stand_in[1])]
        words = escape(link.words, quote=False).replace('"', "&quot;")
        return f'<a href="{link_target(link.name)}">{words}</a>' if linked else words

    return _STAND_IN.sub(shown, prose_parser().render(source))


def prose_tokens(text: str) -> "Iterator[Token]":
    """The tokens that `prose_html` renders, inline ones among the rest, with each link as its words."""
    source, links = _with_stand_ins(text)
    for block in prose_parser().parse(source):
        for token in block.children or () if block.type == "inline" else (block,):
            token.content = _STAND_IN.sub(lambda stand_in: links[int(stand_in[1])].words, token.content)
            yield token


def prose_words(text: str) -> str:
    """A player's text without its markup, for a place that has one kind of type."""
    marks = dict.fromkeys(("softbreak", "hardbreak", "paragraph_close", "heading_close", "tr_close"), "\n")
    marks |= {"list_item_open": "• ", "td_close": "  ", "th_close": "  "}
    return "".join(marks.get(token.type, token.content) for token in prose_tokens(text)).strip()


def link_target(name: str) -> str:
    """The address of a link to the page of that name."""
    from urllib.parse import quote

    return f"name:{quote(name.strip(), safe='')}"


def heading_text(heading: str) -> str:
    """A chapter's heading without its markup."""
    return "".join(token.content for token in prose_tokens(f"# {heading}")).strip()


@lru_cache(maxsize=512)  # A card is laid out again at each width and size of type.
def rules_html(text: str) -> str:
    """Datasworn's text. Its `datasworn:` links are kept, in italics; any other is only its words."""
    text = re.sub(r"(?<=[a-z,] )-(?=\w)", "−", _EMBED.sub("", text))  # "suffer -1" is a minus
    html = _LINK.sub(_rules_link, _rules_parser().render(text))
    return html.replace("<table>", '<table cellspacing="0" cellpadding="3">').replace(
        "<th>", '<th align="left">'
    )


def _rules_link(link: re.Match[str]) -> str:
    target, words = link.groups()
    return f'<a href="{target}"><i>{words}</i></a>' if target.startswith("datasworn:") else words


def _with_stand_ins(text: str) -> tuple[str, list[Link]]:
    """The text with a numbered stand-in for each `[[link]]`, and the links."""
    # Not an inline rule: that misses links in code, and breaks `**[[Wolf]]**s` and `[[a|b]]` in a table.
    text = text.replace(RESERVED, "")
    parts, links = LINK.split(text), links_in(text)
    parts[1::2] = [f"{RESERVED}{number}{RESERVED}" for number in range(len(links))]
    return "".join(parts), links


def _parser(*, breaks: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # It takes 30 ms to load, which the first frame does without.

    parser = MarkdownIt("commonmark", {"html": False, "breaks": breaks})
    return parser.enable(["table", "strikethrough"]).disable(["image", "autolink", "code"])


@cache
def _rules_parser() -> "MarkdownIt":
    return _parser(breaks=False)


@cache
def prose_parser() -> "MarkdownIt":
    parser = _parser(breaks=True).disable(["link", "reference", "entity", "lheading"])
    parser.inline.ruler.before("emphasis", "times", _times)
    return parser


def _times(state: "StateInline", silent: bool) -> bool:
    """The stars in 2*3*4 are not emphasis."""
    stars = _TIMES.match(state.src, state.pos, state.posMax)
    if stars:
        state.pending += "" if silent else stars[0]
        state.pos = stars.end()
    return bool(stars)

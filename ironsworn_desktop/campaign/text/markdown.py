"""Markdown as HTML. Nothing in the result makes its reader load a file or reach the web."""

import re
from functools import cache
from html import escape, unescape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_MAY_BE_MARKUP = re.compile(r"[*_`~|\\#\r\0]|^[^\S\n]|[^\S\n]$|^(?:[-+>]|\d+[.)])", re.MULTILINE)
_STAND_IN = "\ufdd0"  # Unicode keeps this code out of text, for such uses.
_TITLE = re.compile(r"# (?=\S)(.*)")
_TIMES = re.compile(r"(?<=[0-9A-Za-z])\*+(?=[0-9A-Za-z])")
_EMBED = re.compile(r"\{\{\w+>[^}]*\}\}")
_LINK = re.compile(r'<a href="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)


def prose_html(text: str, *, linked: bool = False) -> str:
    """A player's text. Tags, web links and images stay as they were typed, and so do line breaks.

    `[[Name]]` is the name alone and, if `linked`, a link to `link_target(name)`.
    """
    if "[[" not in text:
        return _prose_html(text)
    from ironsworn_desktop.campaign.text.links import LINK

    # The names sit out the parsing, so that nothing in one is taken for markup.
    parts = LINK.split(text.replace(_STAND_IN, ""))
    names = [name.strip() for name in parts[1::2]]
    parts[1::2] = [f"{_STAND_IN}{number}{_STAND_IN}" for number in range(len(names))]

    def shown(stand_in: re.Match[str]) -> str:
        name = names[int(stand_in[1])]
        return f'<a href="{link_target(name)}">{_escaped(name)}</a>' if linked else _escaped(name)

    return re.sub(rf"{_STAND_IN}(\d+){_STAND_IN}", shown, _prose_html("".join(parts)))


def link_target(name: str) -> str:
    """What is sought to open the page of that name."""
    from urllib.parse import quote

    return f"name:{quote(name.strip(), safe='')}"


def _prose_html(text: str) -> str:
    # Loading the parser takes 30 ms, which most launches can do without.
    title = _TITLE.match(text)
    heading, body = (title[1], text[title.end() :]) if title else ("", text)
    if _MAY_BE_MARKUP.search(f"{heading}\n{body}"):
        return str(_prose_parser().render(text))
    paragraphs = (each.replace("\n", "<br />\n") for each in re.split(r"\n\n+", _escaped(body).strip("\n")))
    opening = f"<h1>{_escaped(heading)}</h1>\n" if heading else ""
    return opening + "".join(f"<p>{paragraph}</p>\n" for paragraph in paragraphs if paragraph)


def heading_text(heading: str) -> str:
    """A chapter's heading without its markup."""
    return unescape(re.sub(r"<[^>]*>", "", prose_html(f"# {heading}"))).strip()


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


def _escaped(text: str) -> str:
    return escape(text, quote=False).replace('"', "&quot;")


def _parser(*, breaks: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "breaks": breaks})
    return parser.enable(["table", "strikethrough"]).disable(["image", "autolink", "code"])


@cache
def _rules_parser() -> "MarkdownIt":
    return _parser(breaks=False)


@cache
def _prose_parser() -> "MarkdownIt":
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

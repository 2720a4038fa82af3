"""An editor's HTML as our Markdown, or as plain text. Nothing that it names is ever loaded."""

import re
from functools import cache
from typing import Any

from bs4 import BeautifulSoup, ParserRejectedMarkup
from markdownify import MarkdownConverter

from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.exchange.importing.loose import text_of

# Any other tag gives only its words.
_BLOCKS = ["blockquote", "br", "div", "li", "ol", "p", "script", "style", "table", "td", "th", "tr", "ul"]
_MARKED = ["b", "del", "em", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "i", "s", "strong"]
_PICTURE = re.compile(r"<img\b", re.IGNORECASE)


def markdown_of(html: str) -> str:
    return _converted(html, marked=True)


def plain_of(html: str) -> str:
    return _converted(html, marked=False)


def pictures_in(html: str) -> int:
    return len(_PICTURE.findall(html))


def _converted(html: str, *, marked: bool) -> str:
    escape = literal if marked else str
    if "<" not in html and "&" not in html:
        return escape(html.strip())
    try:
        soup = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    except ParserRejectedMarkup:
        return escape(html)
    for link in soup.find_all("a", href=re.compile("^https?:")):
        if link["href"] != link.get_text():
            link.append(f" ({link['href']})")
    if not marked:
        for heading in soup.find_all(re.compile(r"^h\d$")):
            heading.name = "p"
    try:
        text = _converter(marked=marked).convert_soup(soup)
    except (RecursionError, ValueError):  # Nested or numbered past all reason. The words can still be had.
        text = escape(soup.get_text("\n"))
    lines = (line.rstrip() for line in text_of(text).replace("\xa0", " ").split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


@cache
def _converter(*, marked: bool) -> MarkdownConverter:
    class Converter(MarkdownConverter):
        def escape(self, text: str, parent_tags: Any) -> str:
            return literal(text) if marked else text

    return Converter(
        convert=_BLOCKS + _MARKED * marked, heading_style="atx", bullets="-", table_infer_header=True
    )

"""Markdown to and from the clipboard. Of pasted HTML only words, emphasis and paragraphs are kept."""

import re
from html.parser import HTMLParser
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QMimeData

from ironsworn_desktop.campaign.text.markdown import literal, prose_html

_MARKDOWN = "text/markdown"
_LONGEST_HTML = 2_000_000  # characters; beyond it the plain text is taken
_UNWRITABLE = re.compile("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffc]")
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028]")
_SPACES = re.compile(r"[ \t\r\n\xa0]+")
_UNSEEN = {"head", "script", "style", "svg", "template", "title", "xml"}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
# How many line ends stand on either side of an element.
_BREAKS = dict.fromkeys(
    ("blockquote", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "ol", "p", "pre", "table", "ul"), 2
)
_BREAKS |= dict.fromkeys(("article", "dd", "div", "dt", "figcaption", "li", "section", "tr"), 1)


def mime_data_of(markdown: str) -> QMimeData:
    """Markdown for a text editor and for this app, and HTML for a word processor."""
    data = QMimeData()
    data.setText(markdown)
    data.setData(_MARKDOWN, markdown.encode(errors="replace"))
    data.setHtml(f'<meta charset="utf-8">{prose_html(markdown)}')
    return data


def markdown_in(data: QMimeData) -> str:
    html = "" if data.hasFormat(_MARKDOWN) else data.html()
    text = (_converted(html) if len(html) <= _LONGEST_HTML else "") or data.text()
    return _UNWRITABLE.sub("", _LINE_END.sub("\n", text)).replace("\u2029", "\n\n")


class _Look(NamedTuple):
    is_bold: bool = False
    is_italic: bool = False
    is_unseen: bool = False
    keeps_lines: bool = False

    @property
    def marker(self) -> str:
        return "**" * self.is_bold + "*" * self.is_italic

    def inside(self, tag: str, style: str) -> "_Look":
        """A style outweighs its tag: Google Docs puts all that it copies in a `<b>` of normal weight."""
        rules = dict(re.findall(r"([\w-]+)\s*:\s*([\w-]+)", style.casefold()))
        weight = rules.get("font-weight", "bold" if tag in ("b", "strong") else "inherit")
        slant = rules.get("font-style", "italic" if tag in ("cite", "em", "i") else "inherit")
        return _Look(
            self.is_bold if weight == "inherit" else weight in ("bold", "bolder", "600", "700", "800", "900"),
            self.is_italic if slant == "inherit" else slant in ("italic", "oblique"),
            # Word writes out the bullets of a list, and marks them to be ignored.
            self.is_unseen
            or tag in _UNSEEN
            or rules.get("display") == "none"
            or rules.get("mso-list") == "ignore",
            self.keeps_lines or tag == "pre" or rules.get("white-space", "").startswith("pre"),
        )


class _Reader(HTMLParser):
    """Not markdownify, which goes by tags alone and so misreads what word processors write."""

    def __init__(self) -> None:
        super().__init__()
        self.runs: list[tuple[str, str]] = []  # each one's marker and text
        self._open = [("", _Look())]
        self._breaks = 0  # owed before the next words

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._breaks = self._breaks + 1 if tag == "br" else max(self._breaks, _BREAKS.get(tag, 0))
        if tag in ("td", "th"):
            self.handle_data(" ")
        if tag not in _VOID:
            self._open.append((tag, self._open[-1][1].inside(tag, dict(attrs).get("style") or "")))

    def handle_endtag(self, tag: str) -> None:
        self._breaks = max(self._breaks, _BREAKS.get(tag, 0))
        for depth, (name, _) in enumerate(reversed(self._open[-50:]), 1):  # Some tags are never closed.
            if name == tag:
                del self._open[-depth:]
                return

    def handle_data(self, data: str) -> None:
        look = self._open[-1][1]
        if look.is_unseen:
            return
        for number, line in enumerate(data.split("\n") if look.keeps_lines else [data]):
            self._breaks += bool(number)
            if line.strip() or not self._breaks:
                if self._breaks:
                    self.runs.append(("", "\n" * min(self._breaks, 2)))
                self.runs.append((look.marker, _SPACES.sub(" ", line)))
                self._breaks = 0


def _converted(html: str) -> str:
    """HTML with no emphasis is not escaped: it is often Markdown source, from a text editor."""
    reader = _Reader()
    try:
        reader.feed(html)
        reader.close()
    except AssertionError:  # Its answer to a declaration that it cannot read.
        return ""
    escape = literal if any(marker and text.strip() for marker, text in reader.runs) else str
    pieces = []
    for marker, runs in groupby(reader.runs, key=lambda run: run[0]):
        text = "".join(text for _, text in runs)
        words = text.strip()
        pieces.append(text.replace(words, f"{marker}{escape(words)}{marker}", 1) if words else text)
    return "\n".join(re.sub(" +", " ", line).strip() for line in "".join(pieces).strip().split("\n"))

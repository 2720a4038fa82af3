"""A player's Markdown as the book's paragraphs, read from the same HTML that the journal shows."""

from dataclasses import replace
from html.parser import HTMLParser

from ironsworn_desktop.campaign.text.markdown import prose_html
from ironsworn_desktop.ui.printing.book import settings
from ironsworn_desktop.ui.printing.book.paragraph import NEW_LINE, Emphasis, Ornament, Paragraph, Run

_MARKS = {
    "strong": Emphasis.BOLD,
    "th": Emphasis.BOLD,
    "em": Emphasis.ITALIC,
    "s": Emphasis.STRUCK,
    "code": Emphasis.CODE,
}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_BLOCKS = {"p", "li", "ul", "ol", "blockquote", "pre", "tr", "hr", *_HEADINGS}
_DEEPEST = 8  # indents; more would leave no room for the words


def prose(markdown: str) -> list[Paragraph]:
    reader = _Reader()
    reader.feed(prose_html(markdown))
    reader.close()
    return reader.paragraphs


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self._open: list[str] = []
        self._runs: list[Run] = []
        self._numbers: list[int | None] = []  # the next in each open list; None for bullets
        self._bullet = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS:
            self._end_paragraph()
        if tag == "br":
            self._runs.append(Run(NEW_LINE))
        elif tag == "hr":
            self.paragraphs.append(Ornament((), settings.BREAK))
        elif tag in {"ul", "ol"}:
            self._numbers.append(int(dict(attrs).get("start") or 1) if tag == "ol" else None)
        elif tag == "li":
            number = self._numbers.pop()
            self._bullet = "•" if number is None else f"{number}."
            self._numbers.append(None if number is None else number + 1)
        elif tag in {"td", "th"} and self._runs:
            self._runs.append(Run("  |  "))
        self._open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_paragraph()
        if tag in {"ul", "ol"}:
            self._numbers.pop()
        self._open.pop()

    def handle_data(self, data: str) -> None:
        text = data.rstrip("\n").replace("\n", NEW_LINE) if "pre" in self._open else data.replace("\n", "")
        marks = Emphasis.NONE
        for tag in self._open:
            marks |= _MARKS.get(tag, Emphasis.NONE)
        if text:
            self._runs.append(Run(text.replace("\t", " "), marks))

    def _end_paragraph(self) -> None:
        if not self._runs:
            return
        inside = set(self._open)
        if inside & _HEADINGS:
            setting = settings.HEADING
        elif "blockquote" in inside:
            setting = settings.QUOTATION
        else:
            setting = settings.LISTED if inside & {"li", "pre", "tr"} else settings.BODY
        if depth := sum(tag in {"li", "blockquote", "pre", "table"} for tag in self._open):
            setting = replace(setting, left=min(depth, _DEEPEST) * settings.STEP)
        self.paragraphs.append(Paragraph(self._runs, setting, self._bullet))
        self._runs, self._bullet = [], ""

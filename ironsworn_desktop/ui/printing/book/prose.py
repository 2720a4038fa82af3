"""A player's Markdown as the book's paragraphs, from the same tokens that the journal shows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import count, repeat
from operator import or_

from ironsworn_desktop.campaign.text.markdown import prose_tokens
from ironsworn_desktop.ui.printing.book import styles
from ironsworn_desktop.ui.printing.book.paragraph import (
    NEW_LINE,
    Emphasis,
    Ornament,
    Paragraph,
    ParagraphStyle,
    Run,
)

_MARKS = {
    "strong": Emphasis.BOLD,
    "th": Emphasis.BOLD,
    "em": Emphasis.ITALIC,
    "s": Emphasis.STRUCK,
    "code": Emphasis.CODE,
}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_DEEPEST = 8  # indents; more would leave no room for the words


def prose(markdown: str) -> Iterator[Paragraph]:
    tags: list[str] = []  # the open ones
    bullets: dict[int, Iterator[str]] = {}  # of the open list at each depth
    runs: list[Run] = []
    bullet = ""
    for token in prose_tokens(markdown):
        if token.block and runs and token.tag not in ("th", "td"):
            yield Paragraph(runs, _style(tags), bullet)
            runs, bullet = [], ""
        match token.type:
            case "hr":
                yield Ornament((), styles.BREAK)
            case "fence" if code := token.content.rstrip("\n").replace("\n", NEW_LINE):
                yield Paragraph([_run(code, ["code"])], _style([*tags, "pre"]), bullet)
                bullet = ""
            case "bullet_list_open" | "ordered_list_open":
                numbers = count(int(token.attrs.get("start", 1)))
                bullets[token.level] = (f"{n}." for n in numbers) if token.tag == "ol" else repeat("•")
            case "list_item_open":
                bullet = next(bullets[token.level - 1])
            case "th_open" | "td_open" if runs:
                runs.append(Run("  |  "))
            case "softbreak" | "hardbreak":
                runs.append(Run(NEW_LINE))
            case "text" | "code_inline" if token.content:
                runs.append(_run(token.content, [*tags, token.tag]))
        tags = [*tags, token.tag][: len(tags) + token.nesting]  # `nesting` is 1, 0 or -1.


def _run(text: str, tags: list[str]) -> Run:
    return Run(text.replace("\t", " "), reduce(or_, (_MARKS.get(tag, Emphasis.NONE) for tag in tags)))


def _style(tags: list[str]) -> ParagraphStyle:
    if _HEADINGS.intersection(tags):
        style = styles.HEADING
    elif "blockquote" in tags:
        style = styles.QUOTATION
    else:
        style = styles.LISTED if {"li", "pre", "tr"}.intersection(tags) else styles.BODY
    depth = sum(tag in {"li", "blockquote", "pre", "table"} for tag in tags)
    return replace(style, left=min(depth, _DEEPEST) * styles.INDENT) if depth else style

"""Takes the Markdown out of the rules data's text."""

import re

# Each gives up at the next opening mark, or a long text full of them would be slow to read.
_EMBED = re.compile(r"\{\{\w+>[^{}]*\}\}")
_LINK = re.compile(r"\[([^]\[]*)]\([^)\[]*\)")
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3})(?=\S)((?:(?!\W\1\w).)+?)(?<=[^\s\\])\1(?!\w)")
_BULLET = re.compile(r"^\s*[*-] ", re.MULTILINE)
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


def without_links(markdown: str) -> str:
    return _LINK.sub(r"\1", _EMBED.sub("", markdown))


def plain_words(markdown: str) -> str:
    text = _BULLET.sub("", without_links(markdown))
    while _EMPHASIS.search(text):
        text = _EMPHASIS.sub(r"\2", text)
    return " ".join(_ESCAPE.sub(r"\1", text).split())

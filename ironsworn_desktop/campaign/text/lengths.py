"""Text too long for Qt, which lays out a whole paragraph at each key, and a whole word for each line."""

import re
from collections.abc import Iterator

_LONGEST_ENTRY = 250_000  # characters; more than a paste can add
_LONGEST_PART = 5000
_LONGEST_WORD = 2000
_UNBREAKABLE = (
    "[^\\s\u0e00-\u0eff\u3000-\u9fff\uac00-\ud7af]"  # A line may end anywhere in the other scripts.
)
_LONG_WORD = rf"(?<!{_UNBREAKABLE}){_UNBREAKABLE}{{{_LONGEST_WORD + 1},}}"  # too slow to compile at start-up


def is_too_long_to_edit(text: str) -> bool:
    if len(text) <= _LONGEST_PART:
        return False
    return len(text) > _LONGEST_ENTRY or any(
        len(word) > _LONGEST_PART for word in re.findall(_LONG_WORD, text)
    )


def with_long_words_broken(text: str, mark: str = "\u200b") -> str:
    """The usual `mark` is unseen, and only lets a line end."""

    def broken(word: re.Match[str]) -> str:
        return mark.join(word[0][at : at + _LONGEST_WORD] for at in range(0, len(word[0]), _LONGEST_WORD))

    return re.sub(_LONG_WORD, broken, text) if len(text) > _LONGEST_WORD else text


def parts_of(text: str) -> Iterator[str]:
    """Parts short enough to edit. Each ends with a paragraph if it can, or a line, a sentence or a word."""
    start = 0
    while len(text) - start > _LONGEST_PART:
        limit = start + _LONGEST_PART
        ends = (
            at + len(mark) for mark in ("\n\n", "\n", ". ", " ") if (at := text.rfind(mark, start, limit)) > 0
        )
        end = next(ends, limit)
        yield text[start:end]
        start = end
    yield text[start:]

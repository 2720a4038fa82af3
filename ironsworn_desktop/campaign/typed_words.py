"""A run of typing is stored as one step, and undone a word at a time."""

import re
from bisect import bisect_left

from ironsworn_desktop.campaign.journal import Entry, has_words
from ironsworn_desktop.campaign.step import Change, Step

_WORD = re.compile(r"[\w'’]+")


def shared_length(one: str, other: str) -> int:
    """The length of the beginning that two texts share."""
    return bisect_left(range(len(one)), True, key=lambda last: not other.startswith(one[: last + 1]))


def differing_span(old: str, new: str) -> tuple[int, int, int]:
    """Where two texts start to differ, and where that difference ends in the old and in the new."""
    start = shared_length(old, new)
    tail = shared_length(old[start:][::-1], new[start:][::-1])
    return start, len(old) - tail, len(new) - tail


def split_last_word(step: Step) -> tuple[Step, Step] | None:
    """The typing without its last word, and that word. None for any other step, and for a single word."""
    changes = list(step.of(Entry))
    if not (step.is_typing and len(changes) == len(step.changes) == 1 and (after := changes[0].after)):
        return None
    before = changes[0].before
    start, _, end = differing_span(before.text if before else "", after.text)
    words = list(_WORD.finditer(after.text, start, end))
    if len(words) < 2 or not has_words(text := after.text[: words[-1].start()] + after.text[end:]):
        return None
    between = after.replace(text=text)
    earlier, word = (
        Step(step.label, (Change(Entry, after.id, old, new),), is_typing=True)
        for old, new in ((before, between), (between, after))
    )
    return earlier, word

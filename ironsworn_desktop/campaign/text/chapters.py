"""The numbers that chapters are given, on the page and in the chronicle."""

import re
from collections.abc import Iterable

from ironsworn_desktop.i18n import tr

_NUMBERED = re.compile(r"(?i:chapter|part|session|book|act|prologue)\b|\d|[IVX]+[.:]")


def are_numbered(titles: Iterable[str]) -> bool:
    """A player who numbers their own chapters gets no second set of numbers."""
    return any(map(_NUMBERED.match, titles))


def chapter_label(number: int) -> str:
    words = tr("one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve").split(", ")
    return tr("Chapter {number}", number=words[number - 1] if number <= len(words) else number)

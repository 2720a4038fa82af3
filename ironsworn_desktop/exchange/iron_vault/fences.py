"""Finds the fenced blocks in a note's body."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_FENCE = re.compile(r"([ \t>]*)(`{3,}(?!`)|~{3,}(?!~))([^`]*)")


class Segment(NamedTuple):
    """A fenced block, or else one line."""

    lines: list[str]
    fence: str = ""
    language: str = ""
    is_closed: bool = True

    @property
    def inside(self) -> list[str]:
        """The lines between its fences."""
        return self.lines[1 : -1 if self.is_closed else None]


def closed(prose: str) -> str:
    """A fence that is left open would swallow all that follows it."""
    *_, last = segments(prose)
    return prose if last.is_closed else f"{prose}\n{last.fence}"


def segments(body: str) -> Iterator[Segment]:
    lines = iter(body.split("\n"))
    for line in lines:
        if not (opening := _FENCE.fullmatch(line)):
            yield Segment([line])
            continue
        inside, is_closed = [line], False
        for inner in lines:
            inside.append(inner)
            closing = _FENCE.fullmatch(inner)
            if closing and closing[2].startswith(opening[2]) and not closing[3].strip():
                is_closed = True
                break
        yield Segment(inside, opening[2], opening[3].strip().lower(), is_closed)

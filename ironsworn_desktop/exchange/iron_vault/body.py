"""Cuts a note's body into prose and mechanics."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ironsworn_desktop.exchange.iron_vault import nodes
from ironsworn_desktop.exchange.iron_vault.nodes import Node
from ironsworn_desktop.exchange.iron_vault.read import spans

BREAK = "%% next entry %%"  # an Obsidian comment, which keeps two of our prose entries apart

_FENCE = re.compile(r"([ \t>]*)(`{3,}(?!`)|~{3,}(?!~))([^`]*)")
_HEADING = re.compile(r"(#{1,6})[ \t]+\S")
_MECHANICS = ("iron-vault-mechanics", "mechanics")


class Prose(NamedTuple):
    text: str
    is_code: bool = False
    is_faulty: bool = False  # mechanics that cannot be read, as they were written


class Mechanics(NamedTuple):
    nodes: list[Node]
    is_inline: bool = False


class Stretch(NamedTuple):
    """A fenced block, or else one line."""

    lines: list[str]
    fence: str = ""
    language: str = ""
    is_closed: bool = True

    @property
    def inside(self) -> list[str]:
        """The lines between its fences."""
        return self.lines[1 : -1 if self.is_closed else None]


def pieces(body: str) -> Iterator[Prose | Mechanics]:
    """Prose is cut before each heading. The empty blocks that draw the plugin's widgets are left out."""
    lines: list[str] = []
    for stretch in stretches(body):
        first = stretch.lines[0]
        if stretch.fence or first.strip() == BREAK or _HEADING.match(first):
            yield from _inline("".join(lines))
            lines.clear()
        if stretch.fence:
            yield from _fenced(stretch)
        elif first.strip() == BREAK:
            yield Mechanics([])
        else:
            lines.append(f"{first}\n")
    yield from _inline("".join(lines))


def heading_level(text: str) -> int:
    """0 if the text does not open with a heading."""
    heading = _HEADING.match(text)
    return len(heading[1]) if heading else 0


def closed(prose: str) -> str:
    """A fence that is left open would swallow all that follows it."""
    *_, last = stretches(prose)
    return prose if last.is_closed else f"{prose}\n{last.fence}"


def stretches(body: str) -> Iterator[Stretch]:
    lines = iter(body.split("\n"))
    for line in lines:
        if not (opening := _FENCE.fullmatch(line)):
            yield Stretch([line])
            continue
        inside, is_closed = [line], False
        for inner in lines:
            inside.append(inner)
            closing = _FENCE.fullmatch(inner)
            if closing and closing[2].startswith(opening[2]) and not closing[3].strip():
                is_closed = True
                break
        yield Stretch(inside, opening[2], opening[3].strip().lower(), is_closed)


def _fenced(stretch: Stretch) -> Iterator[Prose | Mechanics]:
    written = "\n".join(stretch.lines) + "\n"
    is_quoted = stretch.lines[0].lstrip().startswith(">")
    source = "\n".join(line.lstrip(" \t>") if is_quoted else line for line in stretch.inside)
    if stretch.language in _MECHANICS:
        try:
            yield Mechanics(nodes.parsed(source + "\n"))
        except ValueError:
            yield Prose(written, is_code=True, is_faulty=True)
    elif source.strip() or not stretch.language.startswith("iron-vault-"):
        yield Prose(written, is_code=True)


def _inline(text: str) -> Iterator[Prose | Mechanics]:
    start = 0
    for span in spans.SPAN.finditer(text):
        yield Prose(text[start : span.start()])
        start = span.end()
        try:
            yield Mechanics([spans.node_of(span[1], span[2])], is_inline=True)
        except ValueError:
            yield Prose(span[0], is_code=True, is_faulty=True)
    yield Prose(text[start:])

"""Cuts a note's body into prose and mechanics, whether those are in blocks or inline."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ironsworn_desktop.exchange.iron_vault import nodes
from ironsworn_desktop.exchange.iron_vault.nodes import Node, Segment, segments
from ironsworn_desktop.exchange.iron_vault.vocabulary import BREAK

_HEADING = re.compile(r"(#{1,6})[ \t]+\S")
_MECHANICS = ("iron-vault-mechanics", "mechanics")
_SPAN = re.compile(r"(?<!`)`iv-([a-z-]+):([^`\n]*)`", re.IGNORECASE)

_FIELDS = {
    "move": "name stat-name action stat adds vs1 vs2",
    "action-roll": "stat-name action stat adds vs1 vs2",
    "progress": "move name score vs1 vs2",
    "noroll": "name",
    "reroll": "die old new stat-name stat adds vs1 vs2 action",
    "oracle": "name roll result id",
    "meter": "name from to",
    "burn": "from to",
    "initiative": "label from to",
    "track-advance": "name path from to rank steps",
    "clock-advance": "name path from to steps out-of",
    "dice": "expr result",
    "entity-create": "type name",
}
_AS_THEY_ARE = {
    **{kind: kind for kind in ("oracle", "meter", "burn", "initiative")},
    "noroll": "move",
    "track-advance": "track",
    "clock-advance": "clock",
    "dice": "dice-expr",
}
_STATUSES = {"create": "added", "complete": "completed", "reopen": "reopened", "resolve": "resolved"}
_OPTION = re.compile(r"(burn|adds|cursed|odds)=(.*)")
_ADD = re.compile(r"(-?\d{1,3})(?:\(((?:[^()]|\([^()]*\))*+)\))?")


class Prose(NamedTuple):
    text: str
    is_code: bool = False
    is_faulty: bool = False  # mechanics that cannot be read, as they were written


class Mechanics(NamedTuple):
    nodes: list[Node]
    is_inline: bool = False


def pieces(body: str) -> Iterator[Prose | Mechanics]:
    """Prose is cut before each heading. The empty blocks that draw the plugin's widgets are left out."""
    lines: list[str] = []
    for segment in segments(body):
        first = segment.lines[0]
        if segment.fence or first.strip() == BREAK or _HEADING.match(first):
            yield from _inline("".join(lines))
            lines.clear()
        if segment.fence:
            yield from _fenced(segment)
        elif first.strip() == BREAK:
            yield Mechanics([])
        else:
            lines.append(f"{first}\n")
    yield from _inline("".join(lines))


def heading_level(text: str) -> int:
    """0 if the text does not open with a heading."""
    heading = _HEADING.match(text)
    return len(heading[1]) if heading else 0


def _fenced(segment: Segment) -> Iterator[Prose | Mechanics]:
    written = "\n".join(segment.lines) + "\n"
    is_quoted = segment.lines[0].lstrip().startswith(">")
    source = "\n".join(line.lstrip(" \t>") if is_quoted else line for line in segment.inside)
    if segment.language in _MECHANICS:
        try:
            yield Mechanics(nodes.parsed(source + "\n"))
        except ValueError:
            yield Prose(written, is_code=True, is_faulty=True)
    elif source.strip() or not segment.language.startswith("iron-vault-"):
        yield Prose(written, is_code=True)


def _inline(text: str) -> Iterator[Prose | Mechanics]:
    start = 0
    for span in _SPAN.finditer(text):
        yield Prose(text[start : span.start()])
        start = span.end()
        try:
            yield Mechanics([_span_node(span[1], span[2])], is_inline=True)
        except ValueError:
            yield Prose(span[0], is_code=True, is_faulty=True)
    yield Prose(text[start:])


def _span_node(kind: str, content: str) -> Node:
    """Inline mechanics, such as `iv-meter:Health|5|4`, as a block's node. An unknown kind is a ValueError."""
    kind, parts = kind.lower(), [part.strip() for part in content.split("|")]
    options = {found[1]: found[2] for part in parts if (found := _OPTION.fullmatch(part))}
    parts = [part for part in parts if not _OPTION.fullmatch(part)] or [""]
    if kind == "progress" and "".join(parts[1:2]).isdigit() and not "".join(parts[4:5]).isdigit():
        parts.insert(0, "")  # Its first form named no move.
    fields = dict(zip(_FIELDS.get(kind, "name").split(), parts, strict=False))
    if kind in _AS_THEY_ARE:
        return Node(_AS_THEY_ARE[kind], fields | options)
    match kind.split("-"):
        case ["move"] | ["action", "roll"]:
            return Node("move", {"name": fields.get("name")}, _rolled(fields, options))
        case ["progress"]:
            return Node("move", {"name": fields["move"]}, (Node("progress-roll", fields),))
        case ["reroll"]:
            return Node("reroll", {fields["die"]: fields.get("new")}, (Node("roll", fields),))
        case ["track" | "clock" as name, verb] if verb in _STATUSES:
            return Node(name, fields | {"status": _STATUSES[verb]})
        case ["ooc"] | ["entity", "create"]:
            text = content if kind == "ooc" else f"{fields['type']}: [[{fields.get('name', '')}]]"
            return Node("-", {"text": text})
    raise ValueError(kind)


def _rolled(fields: dict[str, str], options: dict[str, str]) -> tuple[Node, ...]:
    adds = (Node("add", {"amount": n, "from": why}) for n, why in _ADD.findall(options.get("adds", "")))
    before, _, after = options.get("burn", "").partition(":")
    burn = [Node("burn", {"from": before, "to": after})] if before else []
    return (*adds, Node("roll", fields), *burn)

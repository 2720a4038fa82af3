"""A note's fenced blocks, and the nodes of a mechanics block, which is KDL 1."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import ckdl  # type: ignore[import-untyped]

from ironsworn_desktop.exchange.lenient_json import MAX_DEPTH

_FENCE = re.compile(r"([ \t>]*)(`{3,}(?!`)|~{3,}(?!~))([^`]*)")
# The fields that may be given by position.
_POSITIONS = {
    "move": ("name",),
    "add": ("amount", "from"),
    "roll": ("stat-name", "action", "stat", "adds", "vs1", "vs2"),
    "progress-roll": ("name", "score", "vs1", "vs2"),
    "burn": ("from", "to"),
    "xp": ("from", "to"),
    "meter": ("name", "from", "to"),
    "track": ("name",),
    "clock": ("name",),
    "oracle": ("name", "roll", "result", "cursed", "replaced"),
    "oracle-group": ("name",),
    "asset": ("name", "status", "ability"),
    "impact": ("name", "marked"),
    "initiative": ("from", "to"),
    "position": ("from", "to"),
    "actor": ("name",),
    "-": ("text",),
}
_WRITTEN_BY_POSITION = ("move", "roll", "meter", "-")  # their first field, as the plugin writes them

# Strings and comments are matched only to be kept whole.
_BRACE = re.compile(r'(r(#*+)".*?(?:"\2|\Z)|"(?:[^"\\]++|\\.)*+"?|//[^\n]*|/\*.*?(?:\*/|\Z))|\{', re.DOTALL)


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
            if is_closed := bool(closing and closing[2].startswith(opening[2]) and not closing[3].strip()):
                break
        yield Segment(inside, opening[2], opening[3].strip().lower(), is_closed)


class Node(NamedTuple):
    kind: str
    fields: dict[str, Any]
    children: tuple["Node", ...] = ()

    def text(self, key: str) -> str:
        value = self.fields.get(key)
        return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)

    def number(self, key: str, default: int | None = None) -> int:
        """Raises ValueError if the field is no number that dice or a sheet could show."""
        if default is not None and not self.text(key):
            return default
        number = float(self.text(key).replace("−", "-"))
        if not number.is_integer() or abs(number) > 10**6:
            raise ValueError(key)
        return int(number)

    def flag(self, key: str) -> bool:
        return self.text(key).lower() == "true"

    @property
    def spelled_out(self) -> str:
        """The node as text, for one of a kind that we do not know."""
        fields = (self.text(key) if key.isdigit() else f"{key}={self.text(key)}" for key in self.fields)
        return " ".join((self.kind, *fields, *(f"({child.spelled_out})" for child in self.children)))


def parsed(source: str) -> list[Node]:
    """Raises ValueError if `source` is not KDL."""
    if "\0" in source:  # The parser would take it for the end.
        raise ValueError(source)
    # KDL lets a brace follow a number or a bare word at once, and ckdl does not.
    spaced = _BRACE.sub(lambda found: found[1] or " {", source)
    try:
        return [_node(each, 0) for each in ckdl.parse(spaced, version=1).nodes]
    except ckdl.ParseError as error:
        raise ValueError(source) from error


def block(nodes: Iterable[Node]) -> str:
    source = ckdl.Document([_kdl(node) for node in nodes]).dump(ckdl.EmitterOptions(version=1))
    return f"```iron-vault-mechanics\n{source}```"


def _node(given: ckdl.Node, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise ValueError(depth)
    kind = given.name.lower()
    names = _POSITIONS.get(kind, ())
    fields = {names[n] if n < len(names) else str(n): value for n, value in enumerate(given.args)}
    fields |= {key.lower(): value for key, value in given.properties.items()}
    values = {key: getattr(value, "value", value) for key, value in fields.items()}
    return Node(kind, values, tuple(_node(child, depth + 1) for child in given.children))


def _kdl(node: Node) -> ckdl.Node:
    fields = {
        key: value.replace("\0", "") if isinstance(value, str) else value
        for key, value in node.fields.items()
        if value is not None
    }
    args = [fields.pop(_POSITIONS[node.kind][0])] if node.kind in _WRITTEN_BY_POSITION else []
    args += (fields.pop(key) for key in list(fields) if key.isdigit())
    children = [_kdl(child) for child in node.children]
    return ckdl.Node(None, node.kind, args=args, properties=fields, children=children)

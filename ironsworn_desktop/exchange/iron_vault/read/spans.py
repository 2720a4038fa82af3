"""Inline mechanics, such as `iv-meter:Health|5|4`, as the nodes that a block would hold."""

import re

from ironsworn_desktop.exchange.iron_vault.nodes import Node

SPAN = re.compile(r"(?<!`)`iv-([a-z-]+):([^`\n]*)`", re.IGNORECASE)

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
_ADD = re.compile(r"(-?\d{1,3})(?:\(([^()]*)\))?")


def node_of(kind: str, content: str) -> Node:
    """Raises ValueError if the span is of no known kind."""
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

"""The YAML at the top of a note. Every value is read as text, so that `name: No` stays a name."""

import re
from itertools import chain
from typing import Any

import yaml
from yaml.composer import Composer

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.importing.loose import text_of
from ironsworn_desktop.exchange.lenient_json import MAX_DEPTH
from ironsworn_desktop.i18n import tr

MAX_EXPANSION = 1_000_000  # values and characters that a note's aliases may stand for

_OPENING = re.compile(r"\s*---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
_NULLS = ("", "~", "null")


class UnreadableError(PlainError):
    """The front matter is not YAML, or not a list of properties."""


class TooBigError(PlainError):
    """The front matter is past the limits, which no real note comes near."""


def split(text: str) -> tuple[dict[str, Any], str]:
    """A note's properties, and its body."""
    if not (opening := _OPENING.match(text)):
        return {}, text
    if not (closing := _CLOSING.search(text, opening.end())):
        raise UnreadableError(tr("its front matter has no closing “---”."))
    try:
        fields = _Loader(text[opening.end() : closing.start()]).get_single_data()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = text.count("\n", 0, opening.end()) + 1 + (mark.line if mark else 0)
        raise UnreadableError(tr("its front matter cannot be read at line {line}.", line=line)) from error
    if not isinstance(fields, dict | None):
        raise UnreadableError(tr("its front matter is not a list of properties."))
    return fields or {}, text[closing.end() :]


def spelled_out(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_inner(each)}" for key, each in value.items())
    return ", ".join(map(_inner, value)) if isinstance(value, list) else text_of(value)


def _inner(value: object) -> str:
    return f"({spelled_out(value)})" if isinstance(value, dict | list) else text_of(value)


class _Loader(Composer, yaml.CBaseLoader):
    """Composes in Python, where the limits can stop it: libyaml's composer would overflow the stack."""

    def __init__(self, text: str) -> None:
        yaml.CBaseLoader.__init__(self, text)
        Composer.__init__(self)
        self._depth = self._expansion = 0

    def compose_node(self, parent: yaml.Node | None, index: Any) -> Any:
        event: Any = self.peek_event()
        anchor = None
        if not isinstance(event, yaml.AliasEvent):
            anchor, event.anchor = event.anchor, None  # PyYAML would refuse one that is defined again.
        elif event.anchor in self.anchors:
            self._count_expansion(self.anchors[event.anchor], self._depth)
        else:
            cause = tr("its front matter uses “*{name}”, which it never defines.", name=event.anchor)
            raise UnreadableError(cause)
        _check_depth(self._depth)
        self._depth += 1
        node: Any = super().compose_node(parent, index)
        self._depth -= 1
        if anchor:  # Only once its node is whole, so that no node can hold itself.
            self.anchors[anchor] = node
        return node

    def _count_expansion(self, node: yaml.Node, depth: int) -> None:
        is_scalar = isinstance(node, yaml.ScalarNode)
        self._expansion += 1 + len(node.value) * is_scalar
        if self._expansion > MAX_EXPANSION:
            raise TooBigError(tr("the aliases in its front matter expand too far."))
        _check_depth(depth)
        if not is_scalar:
            for child in chain(*node.value) if isinstance(node, yaml.MappingNode) else node.value:
                self._count_expansion(child, depth + 1)

    def construct_scalar(self, node: Any) -> Any:
        return None if not node.style and node.value in _NULLS else node.value

    def construct_sequence(self, node: yaml.SequenceNode, deep: bool = False) -> Any:
        match items := list(map(self.construct_object, node.value)):
            case [[str(name)]] if node.flow_style:  # Without quotes, a wikilink is a list in a list.
                return f"[[{name}]]"
        return items

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping: dict[str, Any] = {}
        for key, value in self.construct_pairs(node):
            if mapping.setdefault(str(key), value) != value:
                raise UnreadableError(tr("its front matter gives “{key}” twice.", key=key))
        merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
        return merged | mapping


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise TooBigError(tr("its front matter is nested more than {limit} deep.", limit=MAX_DEPTH))

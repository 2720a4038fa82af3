"""The YAML at the top of a note. Every value is read as text, so that `name: No` stays a name."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.importing.loose import text_of
from ironsworn_desktop.i18n import tr

MAX_DEPTH = 100
MAX_EXPANSION = 1_000_000  # values and characters that a note's aliases may stand for

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_OPENING = re.compile(r"\s*---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
_NOTHING = ("", "~", "null")


class UnreadableError(PlainError):
    """It is not YAML, or not a list of properties."""


class TooBigError(PlainError):
    """It is past the limits, which no real note comes near."""


def split(text: str) -> tuple[dict[str, Any], str]:
    """A note's properties, and its body."""
    if not (opening := _OPENING.match(text)):
        return {}, text
    if not (closing := _CLOSING.search(text, opening.end())):
        raise UnreadableError(tr("its front matter has no closing “---”."))
    try:
        fields = _Tree(text[opening.end() : closing.start()]).read()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = text.count("\n", 0, opening.end()) + 1 + (mark.line if mark else 0)
        raise UnreadableError(tr("its front matter cannot be read at line {line}.", line=line)) from error
    if not isinstance(fields, dict | None):
        raise UnreadableError(tr("its front matter is not a list of properties."))
    return fields or {}, text[closing.end() :]


def joined(fields: Mapping[str, Any], body: str) -> str:
    matter = yaml.dump(dict(fields), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
    return f"---\n{matter}---\n\n{body}\n"


def spelled_out(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_inner(each)}" for key, each in value.items())
    return ", ".join(map(_inner, value)) if isinstance(value, list) else text_of(value)


def _inner(value: object) -> str:
    return f"({spelled_out(value)})" if isinstance(value, dict | list) else text_of(value)


class _Tree:
    """Builds from the safe parser's events, and so stops as soon as a limit is passed."""

    def __init__(self, text: str) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self._size = self._expansion = self._deepest = 0

    def read(self) -> Any:
        first = next((event for event in self._events if isinstance(event, yaml.NodeEvent)), None)
        value = self._value(first, 0) if first else None
        if any(isinstance(event, yaml.NodeEvent) for event in self._events):
            raise UnreadableError(tr("its front matter is not a list of properties."))
        return value

    def _value(self, event: yaml.NodeEvent, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", depth)
        start, deepest, self._deepest = self._size, self._deepest, 0
        self._grow(1, depth)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value)
            value = None if not event.style and event.value in _NOTHING else event.value
        else:
            value = []
            while isinstance(inner := next(self._events), yaml.NodeEvent):
                value.append(self._value(inner, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                value = _mapping(value)
            elif getattr(event, "flow_style", False):
                value = _list_or_link(value)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - start, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return value

    def _alias(self, name: str, depth: int) -> Any:
        if name not in self._anchors:
            raise UnreadableError(tr("its front matter uses “*{name}”, which it never defines.", name=name))
        value, size, height = self._anchors[name]
        self._expansion += size
        if self._expansion > MAX_EXPANSION:
            raise TooBigError(tr("the aliases in its front matter expand too far."))
        self._grow(size, depth + height)
        return value

    def _grow(self, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise TooBigError(tr("its front matter is nested more than {limit} deep.", limit=MAX_DEPTH))


def _list_or_link(items: list[Any]) -> list[Any] | str:
    """Without quotes, YAML takes a wikilink for a list in a list."""
    match items:
        case [[str(name)]]:
            return f"[[{name}]]"
    return items


def _mapping(items: list[Any]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in zip(map(str, items[::2]), items[1::2], strict=True):
        if key in mapping and mapping[key] != value:
            raise UnreadableError(tr("its front matter gives “{key}” twice.", key=key))
        mapping[key] = value
    merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
    return merged | mapping


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    """Obsidian reads YAML 1.2, in which `1e3` is a number, so only plain words go without quotes."""
    is_plain = re.fullmatch(r"[^\W\d][\w '/-]*", text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if is_plain else '"')


_Dumper.add_representer(str, _text)

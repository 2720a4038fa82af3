"""Reads a record that this app wrote, and whose checksum holds, without importing pydantic."""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from ironsworn_desktop.campaign.message import Text, from_facts
from ironsworn_desktop.campaign.record import Value

V = TypeVar("V", bound=Value)

Reader = Callable[[Any], Any]

_SCALARS = (str, int, float, bool, NoneType)


def read(kind: type[V], text: str) -> V:
    value: V = _object_reader(cast("Any", kind))(json.loads(text))
    return value


@cache
def _object_reader(kind: Any) -> Reader:
    readers = {each.name: reader for each in fields(kind) if (reader := _reader(each.type))}
    make = kind.unchecked if issubclass(kind, Value) else kind
    return lambda data: make(**data | {name: readers[name](data[name]) for name in readers.keys() & data})


def _reader(kind: Any) -> Reader | None:
    """Turns parsed JSON into a `kind`. It is None where JSON's own type is the right one."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _SCALARS or (origin is Literal and all(type(each) in _SCALARS for each in parts)):
        return None
    if origin is Annotated:
        return from_facts if set(get_args(Text)).issubset(parts) else _reader(parts[0])
    if origin in (UnionType, Union):
        readers = [_reader(part) for part in parts if part is not NoneType]
        if len(readers) == 1 or not any(readers):  # Only validation can tell other members apart.
            inner = readers[0]
            return inner and (lambda data: None if data is None else inner(data))
    if origin is list or (origin is tuple and len(set(parts) - {...}) == 1):
        item = _reader(parts[0])
        return (lambda data: origin(map(item, data))) if item else origin
    if origin is dict and parts[0] is str:
        entry = _reader(parts[1])
        return entry and (lambda data: {key: entry(each) for key, each in data.items()})
    if isinstance(kind, type) and (is_dataclass(kind) or issubclass(kind, Enum)):
        return kind if issubclass(kind, Enum) else _object_reader(kind)
    # Not a TypeError, which would be reported as damage to the player's file.
    raise NotImplementedError(f"a stored field cannot be of the type {kind!r}")

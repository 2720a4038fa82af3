"""Reads a record that this app wrote, and whose checksum holds, without validating it again."""

import json
from collections.abc import Callable
from dataclasses import fields
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin

from ironsworn_desktop.campaign.record import Value

V = TypeVar("V", bound=Value)

Reader = Callable[[Any], Any]


def read(kind: type[V], text: str) -> V:
    value: V = _object_reader(cast("Any", kind))(json.loads(text))
    return value


@cache
def _object_reader(kind: Any) -> Reader:
    readers = {each.name: reader for each in fields(kind) if (reader := _reader(each.type))}
    make = kind.unchecked if issubclass(kind, Value) else kind
    return lambda data: make(**data | {name: readers[name](data[name]) for name in readers.keys() & data})


def _reader(kind: Any) -> Reader | None:
    """None where JSON's own type is the right one."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _reader(parts[0])
    if origin in (UnionType, Union):
        inner = _reader(next(part for part in parts if part is not NoneType))
        return inner and (lambda data: None if data is None else inner(data))
    if origin is tuple:
        item = _reader(parts[0])
        return (lambda data: tuple(map(item, data))) if item else tuple
    if origin is dict:
        entry = _reader(parts[1])
        return entry and (lambda data: {key: entry(each) for key, each in data.items()})
    if hasattr(kind, "__dataclass_fields__"):
        return lambda data: _object_reader(kind)(data)
    return kind if isinstance(kind, type) and issubclass(kind, Enum) else None

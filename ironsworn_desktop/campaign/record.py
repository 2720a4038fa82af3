"""The base of all saved data: frozen, validated by pydantic, and changed only by `replace`.

These are dataclasses rather than pydantic's own models because importing pydantic takes as long as
opening an empty window. It is imported when the first value is made or changed, which is after the sheet
is on the screen.
"""

import os
from collections.abc import Callable
from dataclasses import field, fields
from typing import TYPE_CHECKING, Annotated, Any, Self, dataclass_transform

from ironsworn_desktop.frozen import Frozen

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler, TypeAdapter


def new_id() -> str:
    return os.urandom(6).hex()


class Limit:
    """For `Annotated`: a constraint of pydantic's, such as `ge` or `le`, without importing it."""

    def __init__(self, **constraints: int) -> None:
        self._constraints = constraints

    def __get_pydantic_core_schema__(self, source: type, handler: "GetCoreSchemaHandler") -> dict[str, Any]:
        return {**handler(source), **self._constraints}


class Check:
    """For `Annotated`: a function that gives the value back, or raises ValueError."""

    def __init__(self, check: Callable[[Any], Any]) -> None:
        self._check = check

    def __get_pydantic_core_schema__(self, source: type, handler: "GetCoreSchemaHandler") -> object:
        from pydantic_core.core_schema import no_info_after_validator_function

        return no_info_after_validator_function(self._check, handler(source))


_ADAPTERS: "dict[type, TypeAdapter[Any]]" = {}


def adapter(kind: type) -> "TypeAdapter[Any]":
    if kind not in _ADAPTERS:
        from pydantic import TypeAdapter

        _ADAPTERS[kind] = TypeAdapter(kind)
    return _ADAPTERS[kind]


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class Value(Frozen):
    """A frozen, validated dataclass. A check across fields goes in `__post_init__`, and raises ValueError."""

    __pydantic_config__ = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        for name in cls.__annotations__:
            if vars(cls).get(name) == {}:
                setattr(cls, name, field(default_factory=dict))
        super().__init_subclass__(kw_only=True)

    def __init__(self, **given: Any) -> None:
        vars(self).update(vars(self.validated(given)))

    @classmethod
    def validated(cls, given: dict[str, Any]) -> Self:
        value: Self = adapter(cls).validate_python(given)
        return value

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        value: Self = adapter(cls).validate_json(text)
        return value

    @classmethod
    def unchecked(cls, **given: Any) -> Self:
        """Make a value from fields known to be valid and in their final types. The rest take defaults."""
        value = object.__new__(cls)
        for each in fields(cls):
            make = each.default_factory if each.name not in given else None
            vars(value)[each.name] = make() if callable(make) else given.get(each.name, each.default)
        return value

    def replace(self, **changes: Any) -> Self:
        return self.validated(vars(self) | changes)

    def as_json(self) -> str:
        from pydantic_core import PydanticSerializationError

        try:
            return adapter(type(self)).dump_json(self).decode()
        except PydanticSerializationError as error:  # Valid fields can fail only by half a character.
            raise UnicodeError from error

    def as_data(self, **options: Any) -> dict[str, Any]:
        """The value as JSON would hold it. The options are those of pydantic's `dump_python`."""
        data: dict[str, Any] = adapter(type(self)).dump_python(self, mode="json", **options)
        return data


class Record(Value):
    """A value that is stored, and undone, on its own."""

    id: Annotated[str, Limit(min_length=1)] = field(default_factory=new_id)

"""A frozen dataclass that costs little to define."""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Subclasses are frozen dataclasses that share these methods.

    `@dataclass(frozen=True)` compiles six methods for each class, which start-up cannot afford.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    __match_args__: ClassVar[tuple[str, ...]]
    _field_names: ClassVar[set[str]]
    _field_defaults: ClassVar[dict[str, object]]
    _field_factories: ClassVar[dict[str, Callable[[], object]]]
    _class_and_fields: ClassVar["attrgetter[object]"]

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or f"{cls.__name__}(...)"  # Or `dataclass` would work one out, slowly.
        own = fields(dataclass(init=False, repr=False, eq=False, kw_only=kw_only)(cls))
        cls._field_names = {each.name for each in own}
        cls._field_defaults = {each.name: each.default for each in own if each.default is not MISSING}
        cls._field_factories = {each.name: make for each in own if callable(make := each.default_factory)}
        cls._class_and_fields = attrgetter("__class__", *(each.name for each in own if each.compare))

    def __init__(self, *leading: Any, **named: Any) -> None:
        own = vars(self)
        own |= self._field_defaults
        given = dict(zip(self.__match_args__, leading, strict=False), **named) if leading else named
        for name, make in self._field_factories.items():
            if name not in given:
                own[name] = make()
        own |= given
        if len(given) != len(leading) + len(named) or own.keys() != self._field_names:
            raise TypeError(f"{type(self).__name__} cannot be made from {leading} and {named}")
        if check := getattr(self, "__post_init__", None):
            check()

    def __eq__(self, other: object) -> bool:
        key = self._class_and_fields
        return self is other or (type(self) is type(other) and key(self) == key(other))

    def __hash__(self) -> int:
        return hash(self._class_and_fields(self))

    def __repr__(self) -> str:
        values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
        return f"{type(self).__name__}({values})"

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

"""Keeps an exception in a Qt override from reaching C++, where it would crash the process."""

from __future__ import annotations  # Or each guard would work out its own types.

import sys
from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import ParamSpec, TypeVar

from PySide6.QtCore import QObject

P = ParamSpec("P")
T = TypeVar("T")


def no_data() -> object:
    """A model's answer when it has no data."""
    return None


def guarded(fallback: Callable[[], T]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For overrides other than event handlers. The exception hook reports the fault, and fails a test."""

    def guard(override: Callable[P, T]) -> Callable[P, T]:
        @wraps(override)
        def guarded_override(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                return override(*args, **kwargs)
            except Exception as error:  # noqa: BLE001
                sys.excepthook(type(error), error, error.__traceback__)
                return fallback()

        return guarded_override

    return guard


def guard_event_handlers() -> None:
    """Guard `paintEvent` and its kin in every subclass of `QObject` that is defined from now on.

    If Python called into Qt, PySide saves a handler's exception for that caller, and Qt carries on meanwhile.
    Any further override is then called with an exception pending, and one whose result Qt needs crashes.
    """

    def guard_handlers(subclass: type[QObject], /, **options: object) -> None:
        super(QObject, subclass).__init_subclass__(**options)
        for name, handler in list(vars(subclass).items()):
            if name.endswith("Event") and isfunction(handler):
                setattr(subclass, name, guarded(no_data)(handler))

    QObject.__init_subclass__ = classmethod(guard_handlers)  # type: ignore[assignment, method-assign]

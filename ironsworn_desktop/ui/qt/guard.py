"""Keeps an exception in a Qt override from reaching C++, where it would crash the process."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def no_data() -> object:
    """A model's answer when it has no data."""
    return None


def guarded(fallback: Callable[[], T]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For overrides whose result Qt uses. The exception hook reports the fault, and fails a test."""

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

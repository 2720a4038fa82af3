"""The base of all saved data: frozen, validated, and changed only by `replace`."""

import os
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field


def new_id() -> str:
    return os.urandom(6).hex()


class Value(BaseModel):
    # Deferred: start-up then pays only for the kinds of value that it reads.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replace(self, **changes: Any) -> Self:
        """A changed copy. Unlike pydantic's `model_copy`, it validates."""
        return self.model_validate(self.__dict__ | changes)


class Record(Value):
    """A value that is stored, and undone, on its own."""

    id: str = Field(default_factory=new_id, min_length=1)

"""Fields of text that are stored as facts, a key and its arguments, and worded when they are read."""

from collections.abc import Callable
from typing import Annotated, Any

from ironsworn_desktop.i18n import Message, worded


def facts_of(value: object) -> object:
    """A message as JSON holds it, the same in every language. Plain text is its own fact."""
    if not isinstance(value, Message):
        return value if type(value) is int else str(value)
    facts: dict[str, object] = {"key": value.key}
    if value.plural is not None:
        facts["plural"] = value.plural
    if value.arguments:
        facts["arguments"] = {name: facts_of(each) for name, each in value.arguments.items()}
    return facts


def from_facts(facts: Any) -> Any:
    """The way back from `facts_of`. Raises ValueError at an object that is no message."""
    if type(facts) is not dict:
        return facts
    key, plural, arguments = facts.get("key"), facts.get("plural"), facts.get("arguments", {})
    if not (isinstance(key, str) and isinstance(plural, str | None) and isinstance(arguments, dict)):
        raise ValueError("a message is malformed")
    return worded(key, {name: from_facts(each) for name, each in arguments.items()}, plural)


class _StoredAsFacts:
    """In an export the field holds the wording, and pydantic's context holds each message by its wording."""

    def __get_pydantic_core_schema__(self, source: type, handler: Callable[[type], Any]) -> object:
        from pydantic_core import core_schema

        serializer = core_schema.plain_serializer_function_ser_schema(self._write, info_arg=True)
        return core_schema.with_info_wrap_validator_function(
            self._read, handler(source), serialization=serializer
        )

    @staticmethod
    def _read(value: object, as_text: Callable[[object], str], info: Any) -> object:
        if info.context:
            value = info.context.get(value, value)
        value = from_facts(value)
        return value if isinstance(value, Message) else as_text(value)

    @staticmethod
    def _write(text: str, info: Any) -> object:
        if info.context is None or not isinstance(text, Message):
            return facts_of(text)
        info.context[str(text)] = facts_of(text)
        return str(text)


# What the app worded is stored as its facts; what a player wrote, as it stands.
Text = Annotated[str, _StoredAsFacts()]

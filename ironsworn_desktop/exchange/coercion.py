"""Coerces loosely written JSON to a schema: letter case, numbers as text, null for a value left out."""

import re
from collections.abc import Collection, Iterator
from typing import Any
from unicodedata import normalize

from ironsworn_desktop.exchange.own_format.fields import FieldError, FieldPath, must_be, one_of, unknown_key
from ironsworn_desktop.i18n import tr

Schema = dict[str, Any]

_TYPES: dict[type, str] = {
    dict: "object",
    list: "array",
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    type(None): "null",
}
# Not pydantic's lax mode: it reads true and "1.000" as 1, refuses "−2", and respells no key or enum.
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,18})(\.0{1,2})?")  # not 1.000, which may mean a thousand
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def known_spelling(word: str, known: Collection[str]) -> str | None:
    """The known word that `word` means: “Weak hit” and “weakHit” are both `weak_hit`."""
    if word in known:
        return word
    bare = _bare(word)
    return next((each for each in known if _bare(each) == bare), None)


def with_known_keys(given: dict[str, Any], known: Collection[str], place: FieldPath) -> dict[str, Any]:
    """`given` under the known keys. Any other key is refused."""
    found = {}
    for word, value in given.items():
        key = known_spelling(word, known)
        if key is None:
            raise unknown_key(place, word, known)
        if key in found:
            raise FieldError((*place, key), tr("is given twice."))
        found[key] = value
    return found


class Coercer:
    """Coerces spelling and types. Ranges and required fields are left to the model."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def coerce(self, data: Any) -> Any:
        return self._coerce(data, self._schema, ())

    def _forms(self, schema: Schema) -> Iterator[Schema]:
        if "$ref" in schema:
            yield from self._forms(self._schema["$defs"][schema["$ref"].rpartition("/")[2]])
        elif "anyOf" in schema:
            for each in schema["anyOf"]:
                yield from self._forms(each)
        else:
            yield schema

    def _coerce(self, value: Any, schema: Schema, place: FieldPath) -> Any:
        forms = list(self._forms(schema))
        kind = "integer" if isinstance(value, float) and value.is_integer() else _TYPES[type(value)]
        form = next((each for each in forms if each.get("type") == kind), forms[0])
        match form.get("type"), value:
            case "object", dict():
                return self._coerce_object(value, form, place)
            case "array", list():
                return [self._coerce(item, _item(form, n), (*place, n)) for n, item in enumerate(value)]
            case _:
                return _coerce_scalar(value, form, place)

    def _coerce_object(self, given: dict[str, Any], form: Schema, place: FieldPath) -> dict[str, Any]:
        if "properties" in form:
            given, schemas = with_known_keys(given, form["properties"], place), form["properties"]
        else:
            each = form.get("additionalProperties")
            schemas = {_checked_text(key, place): each if isinstance(each, dict) else {} for key in given}
        return {
            key: self._coerce(value, schemas[key], (*place, key))
            for key, value in given.items()
            if value is not None or any(f.get("type", "null") == "null" for f in self._forms(schemas[key]))
        }


def _item(form: Schema, index: int) -> Schema:
    fixed: list[Schema] = form.get("prefixItems", [])
    return fixed[index] if index < len(fixed) else form.get("items", {})


def _coerce_scalar(value: Any, form: Schema, place: FieldPath) -> Any:
    kind = form.get("type")
    if kind == "string" and "enum" in form:
        if isinstance(value, str) and (word := known_spelling(value, form["enum"])):
            return word
        raise must_be(place, one_of(form["enum"]), value)
    if kind in (None, _TYPES[type(value)]):
        return _checked_text(value, place) if isinstance(value, str) else value
    text = str(value).strip().lower().replace("−", "-") if isinstance(value, str | int | float) else ""
    if kind == "integer" and (number := _WHOLE_NUMBER.fullmatch(text)):
        return int(number[1])
    if kind == "boolean" and text in _BOOLEANS:
        return _BOOLEANS[text]
    if kind == "string" and type(value) is int:
        return text
    if kind == "number" and text:
        return value
    wanted = {
        "object": tr("an object in braces"),
        "array": tr("a list in square brackets"),
        "string": tr("text"),
        "boolean": tr("true or false"),
        "integer": tr("a whole number"),
    }
    raise must_be(place, wanted.get(str(kind), tr("a number")), value)


def _checked_text(text: str, place: FieldPath) -> str:
    """JSON can spell half of a surrogate pair, which no file can hold."""
    if _HALF_A_CHARACTER.search(text):
        raise FieldError(place, tr("holds a broken character."))
    return text


def _bare(word: str) -> str:
    return re.sub(r"[\s_-]", "", normalize("NFKC", word)).casefold()

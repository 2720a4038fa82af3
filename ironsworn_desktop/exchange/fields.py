"""Coerces the fields of loosely written JSON to a schema, and says in plain words why one is wrong."""

import json
import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from pydantic import ValidationError

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.importing.loose import HALF_A_CHARACTER
from ironsworn_desktop.i18n import tr

FieldPath = tuple[str | int, ...]
Schema = dict[str, Any]

_LONGEST_QUOTE = 40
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


class FieldError(PlainError):
    """Reads as “characters[0].stats.edge must be …”."""

    def __init__(self, place: FieldPath, fault: str) -> None:
        name = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place)
        super().__init__(f"{name.removeprefix('.') or tr('the file')} {fault}")


def quoted(value: object) -> str:
    if isinstance(value, dict | list):
        return tr("a list") if isinstance(value, list) else tr("an object")
    text = value if isinstance(value, str) else json.dumps(value)
    text = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
    return f"“{json.dumps(text, ensure_ascii=False)[1:-1]}”" if isinstance(value, str) else text


def must_be(place: FieldPath, wanted: str, value: object) -> FieldError:
    return FieldError(place, tr("must be {wanted}, not {value}.", wanted=wanted, value=quoted(value)))


def one_of(choices: Iterable[object]) -> str:
    return tr("one of {choices}", choices=", ".join(map(str, choices)))


def _unknown_key(place: FieldPath, key: str, known: Collection[str]) -> FieldError:
    if close := get_close_matches(key[:_LONGEST_QUOTE].lower(), known, n=1, cutoff=0.7):
        hint = tr("Did you mean “{key}”?", key=close[0])
    else:
        hint = tr("The keys here are {keys}.", keys=", ".join(known))
    return FieldError(place, tr("has the unknown key {key}. {hint}", key=quoted(key), hint=hint))


def from_validation(error: ValidationError, within: FieldPath = ()) -> FieldError:
    """The first of pydantic's complaints."""
    first = error.errors()[0]
    place, limits = (*within, *first["loc"]), first.get("ctx", {})
    kind, given = first["type"], first["input"]
    wanted = {
        "greater_than_equal": tr("at least {limit}", limit=limits.get("ge")),
        "less_than_equal": tr("at most {limit}", limit=limits.get("le")),
        "string_too_long": tr("at most {limit} characters long", limit=limits.get("max_length")),
        "string_type": tr("text"),
        "float_parsing": tr("a number such as 0.4"),
        "list_type": tr("a list in square brackets"),
        **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), tr("a whole number")),
        **dict.fromkeys(("dict_type", "model_type"), tr("an object in braces")),
    }
    if kind in wanted:
        return must_be(place, wanted[kind], given)
    match kind:
        case "missing":
            return FieldError(place, tr("is missing."))
        case "string_too_short" | "too_short" if not given:
            return FieldError(place, tr("must not be empty."))
        case "too_long" if isinstance(given, str):
            return must_be(place, wanted["string_too_long"], given)
        case "too_long" | "too_short":
            most = tr("must hold at most {limit} items.", limit=limits.get("max_length"))
            least = tr("must hold at least {limit} items.", limit=limits.get("min_length"))
            return FieldError(place, most if kind == "too_long" else least)
        case _:
            return FieldError(place, tr("is wrong: {reason}.", reason=limits.get("error", first["msg"])))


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
            raise _unknown_key(place, word, known)
        if key in found:
            raise FieldError((*place, key), tr("is given twice."))
        found[key] = value
    return found


def with_lowered_keys(given: dict[str, Any], place: FieldPath) -> dict[str, Any]:
    found = {}
    for word, value in given.items():
        if (key := word.strip().lower()) in found:
            raise FieldError((*place, key), tr("is given twice."))
        found[key] = value
    return found


def coerced(data: Any, schema: Schema) -> Any:
    """Mends letter case, numbers as text, and null for a value left out. The model checks all else."""

    def forms(part: Schema) -> list[Schema]:
        if "$ref" in part:
            return forms(schema["$defs"][part["$ref"].rpartition("/")[2]])
        return [form for each in part["anyOf"] for form in forms(each)] if "anyOf" in part else [part]

    def coerce(value: Any, part: Schema, place: FieldPath) -> Any:
        kind = "integer" if isinstance(value, float) and value.is_integer() else _TYPES[type(value)]
        allowed = forms(part)
        form = next((each for each in allowed if each.get("type") == kind), allowed[0])
        match form.get("type"), value:
            case "object", dict():
                return coerce_object(value, form, place)
            case "array", list():
                return [coerce(item, _item(form, n), (*place, n)) for n, item in enumerate(value)]
        return _coerce_scalar(value, form, place)

    def coerce_object(given: dict[str, Any], form: Schema, place: FieldPath) -> dict[str, Any]:
        if "properties" in form:
            given, parts = with_known_keys(given, form["properties"], place), form["properties"]
        else:
            each = form.get("additionalProperties")
            parts = {_checked_text(key, place): each if isinstance(each, dict) else {} for key in given}
        return {
            key: coerce(value, parts[key], (*place, key))
            for key, value in given.items()
            if value is not None or any(f.get("type", "null") == "null" for f in forms(parts[key]))
        }

    return coerce(data, schema, ())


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
    if kind == "number" and text and not isinstance(value, bool):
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
    if HALF_A_CHARACTER.search(text):
        raise FieldError(place, tr("holds a broken character."))
    return text


def _bare(word: str) -> str:
    return re.sub(r"[\s_-]", "", normalize("NFKC", word)).casefold()

"""Names the field of a document that is wrong, and says why in plain words."""

import json
from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import ValidationError

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

FieldPath = tuple[str | int, ...]

_LONGEST_QUOTE = 40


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


def unknown_key(place: FieldPath, key: str, known: Iterable[str]) -> FieldError:
    known = list(known)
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
        case "too_long":
            return FieldError(place, tr("must hold at most {limit} items.", limit=limits["max_length"]))
        case _:
            return FieldError(place, tr("is wrong: {reason}.", reason=limits.get("error", first["msg"])))

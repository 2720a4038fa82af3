"""Marks interface text for translation. It is gettext, because the engine speaks too and knows no Qt."""

import gettext
import re
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from ironsworn_desktop.paths import RESOURCES

_DOMAIN, _FOLDER = "ironsworn-desktop", RESOURCES / "locale"
_FILES = gettext.find(_DOMAIN, _FOLDER, all=True) if _FOLDER.is_dir() else []  # The search is slow.
_ENGLISH = gettext.NullTranslations()
_catalogue = gettext.translation(_DOMAIN, _FOLDER) if _FILES else gettext.NullTranslations()

_FIELD = re.compile(r"\{(\w+)(?::(lower|capital|,))?\}")


class Message(str):
    """Translated text that remembers what it was made from, so that it can be stored and worded again.

    Any method of `str`, or an f-string, gives plain text. Compose with `tr` or `joined` instead.
    """

    __slots__ = ("arguments", "key", "plural")
    key: str  # the English template, as the catalogue knows it
    plural: str | None
    arguments: Mapping[str, object]


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its `{fields}`. A player's words go in `values`, never in `text`."""
    return _message(_catalogue.gettext(text).format_map(values), text, values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, for text that depends on the count `{n}`."""
    values["n"] = n
    return _message(_catalogue.ngettext(one, many, n).format_map(values), one, values, many)


def in_sentence(name: str) -> str:
    """A name from the rules data, such as "Health", as it is written inside a sentence."""
    # Translators: answer "{name}" if your language keeps a noun's capital inside a sentence.
    template = _catalogue.gettext("{name:lower}")
    return _message(_filled(template, {"name": name}), "{name:lower}", {"name": name})


def with_capital(text: str) -> str:
    """Text that was written for the middle of a sentence, at the start of one."""
    return worded("{text:capital}", {"text": text})


def shortened(text: str, most: int = 40) -> str:
    """For a menu or a button that names something which is shown whole elsewhere."""
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def joined(separator: str, parts: Iterable[str]) -> str:
    """Like `separator.join` of the parts that are not empty, but each message stays one."""
    arguments = {str(place): part for place, part in enumerate(filter(None, parts))}
    if len(arguments) < 2:
        return arguments.get("0", "")
    return worded("{0}" + "".join(f"{separator}{{{place}}}" for place in list(arguments)[1:]), arguments)


def worded(
    key: str,
    arguments: Mapping[str, object],
    plural: str | None = None,
    catalogue: gettext.NullTranslations = _catalogue,
) -> Message:
    """A message in the player's language. Its parts may come from a file, so `str.format` never sees them."""
    count = arguments.get("n")
    if plural is not None and isinstance(count, int):
        template = catalogue.ngettext(key, plural, count)
    else:
        template = key and catalogue.gettext(key)  # The empty key is the catalogue's header.
    return _message(_filled(template, arguments, once=template in (key, plural)), key, arguments, plural)


def untranslated(text: object) -> object:
    """A message as it reads in English. Anything else is given back."""
    if not isinstance(text, Message):
        return text
    arguments = {name: untranslated(value) for name, value in text.arguments.items()}
    return worded(text.key, arguments, text.plural, _ENGLISH)


@cache
def catalogue_checksum() -> int:
    """Differs between languages, and between editions of one. English has 0."""
    return zlib.crc32(b"".join(Path(path).read_bytes() for path in _FILES))


def signed(number: int) -> str:
    """+2, 0 or −1, with a real minus sign."""
    return f"{number:+d}".replace("-", "−") if number else "0"


def _message(text: str, key: str, arguments: Mapping[str, object], plural: str | None = None) -> Message:
    message = Message(text)
    message.key, message.arguments, message.plural = key, arguments, plural
    return message


def _filled(template: str, arguments: Mapping[str, object], *, once: bool = False) -> str:
    """A field with no argument stays as written. Using each `once` keeps nested messages from multiplying."""
    if not arguments:
        return template
    left = dict(arguments)

    def fill(field: re.Match[str]) -> str:
        name, style = field.groups()
        value = left.pop(name, field[0]) if once else left.get(name, field[0])
        if style == "," and isinstance(value, int):
            return f"{value:,}"
        text = str(value)
        return (
            text.lower() if style == "lower" else text[:1].upper() + text[1:] if style == "capital" else text
        )

    return _FIELD.sub(fill, template)

"""Reads JSON as editors and other tools really save it."""

import json
import re
from pathlib import Path
from typing import Any

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.text_files import read_text
from ironsworn_desktop.i18n import tr

MAX_MEGABYTES = 100
MAX_DEPTH = 100
MAX_VALUES = 10_000_000  # Three bytes of a file can take seventy of memory.

# No JSON5 library will do: the fast ones refuse a line break in a string, and json5 takes 20 s a megabyte.
# A string is matched only to be kept whole: what looks like a comment in a player's text is text.
_STRING = r'("(?:[^"\\]++|\\.)*+"?)'
_COMMENT = re.compile(_STRING + r"|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*+[]}])", re.DOTALL)
_FENCE = re.compile(r"\A\s*+```\w*+(.*)```\s*+\Z", re.DOTALL)  # as pasted from a forum or a chat


def read(path: Path, megabytes: int = MAX_MEGABYTES) -> Any:
    return parse(read_text(path, megabytes), path)


def parse(text: str, path: Path) -> Any:
    """Takes comments, trailing commas and line breaks inside strings."""
    if has_too_many_values(text):
        raise FileError(path, too_many_values())
    try:
        data = _parsed(_FENCE.sub(r"\1", text), path)
    except json.JSONDecodeError as error:
        raise FileError(path, _syntax_fault(error)) from error
    except ValueError as error:  # Python reads no integer of thousands of digits.
        raise FileError(path, tr("it holds a number that is far too long.")) from error
    except RecursionError as error:
        raise FileError(path, too_deep()) from error
    if is_too_deep(data):
        raise FileError(path, too_deep())
    return data


def _parsed(text: str, path: Path) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found and found[key] != value:
                raise FileError(path, tr("the key “{key}” is given twice in one object.", key=key))
            found[key] = value
        return found

    decoder = json.JSONDecoder(object_pairs_hook=without_repeats, strict=False)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError:
        return decoder.decode(_LAST_COMMA.sub(_blanked, _COMMENT.sub(_blanked, text)))


def _blanked(match: re.Match[str]) -> str:
    """Spaces take the place of what goes, so that an error's line and column stay true."""
    return match[1] or re.sub(".", " ", match[0])


def _syntax_fault(error: json.JSONDecodeError) -> str:
    if not error.doc.lstrip().startswith(("{", "[")):
        return tr("this is not a JSON file.")
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
        return tr("this file is cut short: its JSON stops before the end.")
    return tr(
        "the JSON is broken at line {line}, column {column} ({detail}).",
        line=error.lineno,
        column=error.colno,
        detail=error.msg.lower(),
    )


def has_too_many_values(text: str) -> bool:
    """Told without parsing, by the marks that can stand before a value."""
    return sum(text.count(mark) for mark in ",[{") > MAX_VALUES


def too_many_values() -> str:
    return tr("its JSON holds over {n} million values.", n=MAX_VALUES // 10**6)


def is_too_deep(data: Any) -> bool:
    levels, level = 0, [data]
    while level := [node for node in level if isinstance(node, dict | list)]:
        levels += 1
        level = [child for node in level for child in (node.values() if isinstance(node, dict) else node)]
    return levels > MAX_DEPTH


def too_deep() -> str:
    return tr("its JSON is nested more than {depth} levels deep.", depth=MAX_DEPTH)

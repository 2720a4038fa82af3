"""Reads JSON as editors and other tools really save it."""

import codecs
import json
import re
from pathlib import Path
from typing import Any

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import os_errors

MAX_MEGABYTES = 100
MAX_DEPTH = 100

# A string is matched only to be kept whole: what looks like a comment in a player's text is text.
_STRING = r'("(?:[^"\\]++|\\.)*+"?)'
_COMMENT = re.compile(_STRING + r"|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*+[]}])", re.DOTALL)
_FENCE = re.compile(r"\A\s*+```\w*+(.*)```\s*+\Z", re.DOTALL)  # as pasted from a forum or a chat


def read(path: Path, megabytes: int | None = None) -> Any:
    return parse(read_text(path, megabytes), path)


def parse(text: str, path: Path) -> Any:
    """Takes comments, trailing commas and line breaks inside strings."""
    try:
        data = _parsed(_FENCE.sub(r"\1", text), path)
    except json.JSONDecodeError as error:
        raise FileError(path, _syntax_fault(error)) from error
    except ValueError as error:  # Python reads no integer of thousands of digits.
        raise FileError(path, tr("it holds a number that is far too long.")) from error
    except RecursionError as error:
        raise _too_deep(path) from error
    if depth(data) > MAX_DEPTH:
        raise _too_deep(path)
    return data


def read_text(path: Path, megabytes: int | None = None) -> str:
    megabytes = megabytes or MAX_MEGABYTES
    with os_errors(path):
        if path.is_dir():
            raise FileError(path, tr("this is a folder, not a file."))
        size = path.stat().st_size
        if size > megabytes * 2**20:
            raise FileError(path, tr("this file is over {size} MB, too large to read.", size=megabytes))
        raw = path.read_bytes() if size else b""  # A pipe or a device has no size, and may never end.
    text = decode(raw, path)
    if not text.strip():
        raise FileError(path, tr("this file is empty."))
    return text


def decode(raw: bytes, path: Path) -> str:
    """Takes byte order marks, UTF-16, the Windows code page, and any line ending."""
    text = _decoded(raw)
    if text is None or "\0" in text:
        raise FileError(path, tr("this is not a text file, or its text is damaged."))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(raw: bytes) -> str | None:
    encoding = json.detect_encoding(raw)
    try:
        # A last character that is cut in half is left out, so that the parser can say "cut short".
        return codecs.getincrementaldecoder(encoding)().decode(raw)
    except UnicodeError:
        # Older Windows editors save in a code page. Text with any real UTF-8 in it is not theirs.
        if encoding != "utf-8" or not raw.decode(errors="ignore").isascii():
            return None
    try:
        return raw.decode("cp1252")
    except UnicodeError:
        return None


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


def depth(data: Any) -> int:
    levels, level = 0, [data]
    while level := [node for node in level if isinstance(node, dict | list)]:
        levels += 1
        level = [child for node in level for child in (node.values() if isinstance(node, dict) else node)]
    return levels


def _too_deep(path: Path) -> FileError:
    return FileError(path, tr("its JSON is nested more than {depth} levels deep.", depth=MAX_DEPTH))

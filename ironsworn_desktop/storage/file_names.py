"""Turns a player's words into a file name that every system accepts.

Not pathvalidate, which lets `..` and `CONIN$` through, and raises at a broken character.
"""

import os
import re
from itertools import count
from pathlib import Path

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import os_errors

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_WINDOWS_DEVICE = re.compile(r"(con(in\$|out\$)?|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)
_MOST_BYTES = 120


def safe_stem(text: str) -> str:
    stem = " ".join(_FORBIDDEN.sub(" ", text).split())
    stem = stem.encode(errors="ignore")[:_MOST_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if _WINDOWS_DEVICE.fullmatch(stem) else stem or tr("Untitled")


def beside(path: Path, label: str) -> Path:
    """A free name for another version of a file, such as `Saga (damaged).ironsworn`."""
    stem = path.stem.encode(errors="ignore")[: _MOST_BYTES * 2 // 3].decode(errors="ignore")
    return unused_path(path.parent, f"{stem} ({label})", path.suffix)


def unused_path(folder: Path, text: str, suffix: str, *, renaming: Path | None = None) -> Path:
    """`Name.suffix`, or else `Name 2.suffix`, and so on. The file being renamed is not in its own way."""
    stem = safe_stem(text)
    paths = (folder / (f"{stem} {n}{suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in paths if not os.path.lexists(path) or _is_spelling_of(path, renaming))


def _is_spelling_of(path: Path, file: Path | None) -> bool:
    """To Windows and macOS, names that differ only in case are one file."""
    if file is None or path.name.casefold() != file.name.casefold():
        return False
    with os_errors(file):
        return os.path.samestat(path.lstat(), file.lstat())

"""Reads the text of a player's file, in any usual encoding and with any line ending."""

import json
import logging
from pathlib import Path
from typing import NamedTuple

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import os_errors

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It would warn of every picture and empty file.


class Decoded(NamedTuple):
    text: str
    is_damaged: bool


def read_text(path: Path, megabytes: int) -> str:
    with os_errors(path):
        if path.is_dir():
            raise FileError(path, tr("this is a folder, not a file."))
        size = path.stat().st_size
        if size > megabytes * 2**20:
            raise FileError(path, tr("this file is over {size} MB, too large to read.", size=megabytes))
        raw = path.read_bytes() if size else b""  # A pipe or a device has no size, and may never end.
    text = checked_text(raw, path)
    if not text.strip():
        raise FileError(path, tr("this file is empty."))
    return text


def checked_text(raw: bytes, path: Path) -> str:
    text, is_damaged = decode(raw)
    if is_damaged or "\0" in text:
        raise FileError(path, tr("this is not a text file, or its text is damaged."))
    return text


def decode(raw: bytes) -> Decoded:
    from bs4 import UnicodeDammit  # It takes 100 ms to load, and a command may read no text.

    found = UnicodeDammit(raw, user_encodings=[json.detect_encoding(raw), "cp1252"])
    text = (found.unicode_markup or "").lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, bool(text) and found.contains_replacement_characters)

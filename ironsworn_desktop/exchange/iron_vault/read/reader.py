"""Tells an Iron Vault campaign by its notes. The parsers are loaded only once there is one to read."""

import re

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources

DECLARED_KIND = re.compile(
    r"""^["']?iron.?vault.?kind["']?[ \t]*:[ \t"']*(\w*)""", re.IGNORECASE | re.MULTILINE
)
_MECHANICS = re.compile(r"```[ \t]*iron-vault-mechanics|`iv-[a-z-]{3,20}:", re.IGNORECASE)


def recognises(sources: Sources) -> bool:
    return any(_is_the_plugins(file) for file in sources.files if is_note(file))


def read(request: Request) -> Imported:
    from ironsworn_desktop.exchange.iron_vault.read.campaign import imported

    return imported(request)


def is_note(file: SourceFile) -> bool:
    """Under another suffix, only one that says what kind it is."""
    if file.name.suffix.lower() in (".md", ".markdown"):
        return True
    return file.opening.startswith("---") and _is_the_plugins(file)


def note_text(file: SourceFile) -> str:
    """A NUL marks a file as damaged, except amid a note with front matter: a player's text may hold one."""
    if file.read(3) == b"---" and b"\0" in (raw := file.read()) and not raw.endswith(b"\0"):
        return raw.decode(errors="replace").replace("\r\n", "\n")
    return file.text


def _is_the_plugins(file: SourceFile) -> bool:
    try:
        text = note_text(file)
    except FileError:
        return False
    return file.json_or_none is None and bool(DECLARED_KIND.search(text) or _MECHANICS.search(text))

"""Tells by their content which program wrote some files, and has its reader make the campaign."""

import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Protocol

from ironsworn_desktop.campaign.pack import InlinePack
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.foundry import reader as foundry
from ironsworn_desktop.exchange.importing.limits import TooMuchError
from ironsworn_desktop.exchange.importing.loose import Loose
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Request, TakePicture
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.iron_journal import reader as iron_journal
from ironsworn_desktop.exchange.iron_vault.read import reader as iron_vault
from ironsworn_desktop.exchange.own_format import native, sheet_pdf
from ironsworn_desktop.exchange.progress import Progress
from ironsworn_desktop.i18n import tr

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_ARCHIVES = (b"PK\x03\x04", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")
_FOUNDRY_WORLD = re.compile(r'\{.*"_id":.*\}\n\{')


class Reader(Protocol):
    """A module that reads one program's files."""

    def recognises(self, sources: Sources) -> bool: ...

    def read(self, request: Request) -> Imported: ...


# The first to recognise the files reads them. A vault may hold any other file, so its reader goes first.
READERS: tuple[Reader, ...] = (iron_vault, native, iron_journal, foundry, sheet_pdf)


def import_campaign(
    sources: Sequence[Path],
    pick: str | None = None,
    progress: Progress | None = None,
    packs: Mapping[Path, InlinePack] = {},
    take_picture: TakePicture | None = None,
) -> Imported:
    """Writes nothing. Raises a `FileError`, which is a `SeveralCampaignsError` if `pick` must choose."""
    with ExitStack() as closing:
        found = Sources(sources, closing)
        reader = next((each for each in READERS if each.recognises(found)), None)
        if reader is None:
            raise _refusal(found)
        try:
            return reader.read(Request(found, pick, progress, packs, take_picture))
        except TooMuchError as error:
            raise FileError(found.roots[0], str(error)) from error


def _refusal(sources: Sources) -> FileError:
    """The error that says what the files are, when no reader recognises them."""
    known = next(filter(None, map(_recognised, sources.files)), None)
    root = sources.roots[0]
    if not sources.files:
        return FileError(root, tr("there are no files in it."))
    return known or FileError(sources.files[0].path if len(sources.files) == 1 else root, _unknown(sources))


def _recognised(file: SourceFile) -> FileError | None:
    data = file.json_or_none
    first = Loose(data[0] if isinstance(data, list) and data else data)
    cause = _by_keys(first) or _by_text(file) or file.fault
    return FileError(file.path, cause) if cause else None


def _by_keys(data: Loose) -> str:
    if "datasworn_version" in data:
        return tr("this is a Datasworn pack, not a campaign. Add it to a campaign as a pack.")
    if all(key in data for key in ("title", "type", "items")):
        return tr("this holds custom assets from Iron Journal or Stargazer, not a campaign.")
    if "$id" in data and "Table" in data:
        return tr("this holds custom oracles from Iron Journal or Stargazer, not a campaign.")
    if "type" in data and "items" in data and ("system" in data or "data" in data):
        return tr("this is a Foundry VTT actor from a game other than Ironsworn.")
    if "name" in data and ("_stats" in data or data.part("flags", "exportSource")):
        return tr("this comes from Foundry VTT, but is not an actor. Export each actor that you want.")
    return ""


def _by_text(file: SourceFile) -> str:
    if file.fault and not file.opening:
        return file.fault
    if file.read(16) == b"SQLite format 3\0":
        return tr("this is not JSON. A campaign file opens as it is, with no import.")
    if isinstance(file.json_or_none, str) and '"players"' in file.json:
        return tr("this is a save from IronswornCompanion, which cannot be imported.")
    if _FOUNDRY_WORLD.match(file.opening):
        return tr("this is part of a Foundry VTT world. Export each actor that you want.")
    return ""


def _unknown(sources: Sources) -> str:
    if len(sources.files) == 1:
        file = sources.files[0]
        start = file.read(8)
        if start.startswith(_PICTURES):
            return tr("this is a picture, not a campaign.")
        if start.startswith(_ARCHIVES):
            return tr("this is an archive that cannot be read here. Unpack it first.")
        if any(key in Loose(file.json_or_none) for key in ("format", "characters")):
            return tr("this is not an Ironsworn Desktop export: its format must be “ironsworn-desktop”.")
        if file.size < 100 and not file.read().strip():
            return tr("this file is empty.")
    return tr(
        "this is not a campaign from Ironsworn Desktop, Iron Vault, Iron Journal, Stargazer or Foundry."
    )

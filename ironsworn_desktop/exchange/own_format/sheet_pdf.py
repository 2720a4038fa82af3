"""The data attached to a sheet's PDF, and the reader that brings its characters back."""

import json
import logging
from collections.abc import Iterator, Sequence
from io import BytesIO
from zlib import crc32

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.datasworn import package_of
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange import lenient_json
from ironsworn_desktop.exchange.importing.report import Imported, report_on
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.exchange.own_format.native import records_in, with_requested_packs
from ironsworn_desktop.exchange.text_files import checked_text
from ironsworn_desktop.i18n import tr

_STEM = "ironsworn-character"


def attachments(state: State, characters: Sequence[Character]) -> dict[str, bytes]:
    """One file of our own JSON, for a campaign that holds only these characters and what is theirs."""
    campaign = state.campaign.replace(character=characters[0].id, favourite_oracles=())
    owners = {None, *(each.id for each in characters)}
    tracks = [track for track in state.all(Track).values() if track.character in owners]
    packages = {package_of(key) for key in _ids_used(characters, tracks)}
    portraits = (portrait for portrait in state.all(Portrait).values() if portrait.character in owners)
    packs = (p for p in state.all(Pack).values() if p.id in packages or p.sheet_rules or p.replaces)
    # A pack goes whole, since a card may lean on its moves and tables.
    records = campaign, *characters, *tracks, *portraits, *(pack.replace(original=None) for pack in packs)
    kept = State(records, state.blob)
    data = json.dumps(document_of(kept, ())).encode()
    return {_name_for(data): data}


def recognises(sources: Sources) -> bool:
    return bool(sources.files) and all(file.read(5) == b"%PDF-" for file in sources.files)


def read(request: Request) -> Imported:
    files = request.sources.files
    file = files[request.choose(files[0].root, [Choice(str(each.name)) for each in files])]
    text = checked_text(_attached(file), file.path)
    records = with_requested_packs(records_in(lenient_json.parse(text, file.path), file.path), request)
    left = [tr("A sheet holds neither the journal nor the world."), *request.sources.unread([file])]
    return Imported(records, report_on(records, tr("a sheet’s PDF"), left=left))


def _name_for(data: bytes) -> str:
    """The attachment's name holds a checksum, since a damaged digit would still be sound JSON."""
    return f"{_STEM}-{crc32(data):08x}.json"


def _ids_used(characters: Sequence[Character], tracks: Sequence[Track]) -> Iterator[str]:
    for asset in (asset for character in characters for asset in character.assets):
        yield from (asset.id, asset.rarity.id if asset.rarity else "")
    for site in (track.site for track in tracks if track.site):
        yield from (site.theme, site.domain, *(denizen.foe for denizen in site.denizens))


def _attached(file: SourceFile) -> bytes:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It would narrate each flaw that it meets.
    content = file.read()
    locked = FileError(file.path, tr("this PDF is encrypted. Save a copy without a password first."))
    damaged = FileError(file.path, tr("this PDF is damaged or cut short."))
    try:
        pdf = PdfReader(BytesIO(content))
        files = () if pdf.is_encrypted else pdf.attachment_list
        ours = next(((each.name, each.content) for each in files if each.name.startswith(_STEM)), None)
    except DependencyError as error:  # It asks for a cipher only to decrypt.
        raise locked from error
    except Exception as error:  # On a damaged file, pypdf raises built-in errors as well as its own.
        raise damaged from error
    if pdf.is_encrypted:
        raise locked
    if ours is None:
        raise FileError(file.path, tr("this PDF has no character attached."))
    name, data = ours
    if name != _name_for(data):
        raise damaged
    return data

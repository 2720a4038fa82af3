"""The data attached to a sheet's PDF, and the reader that brings its characters back."""

import json
import logging
from collections.abc import Iterator, Sequence
from io import BytesIO

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.document import document_of
from ironsworn_desktop.exchange.importing.report import Imported, report_on
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.native import records_in
from ironsworn_desktop.i18n import tr

ATTACHMENT = "ironsworn-character.json"


def sheet_data(state: State, characters: Sequence[Character]) -> bytes:
    """Our own JSON, for a campaign that holds only these characters and what is theirs."""
    campaign, owners = state.campaign, {None, *(each.id for each in characters)}
    tracks = [track for track in state.all(Track).values() if track.character in owners]
    packages = {key.partition(":")[2].partition("/")[0] for key in _ids_used(characters, tracks)}
    kept = State(
        (
            campaign.replace(character=characters[0].id, favourite_oracles=()),
            *characters,
            *tracks,
            *(portrait for portrait in state.all(Portrait).values() if portrait.character in owners),
            # Whole, since a card may lean on its pack's moves and tables.
            *(pack for pack in state.all(Pack).values() if pack.id in packages),
        )
    )
    return json.dumps(document_of(kept, ())).encode()


def recognises(sources: Sources) -> bool:
    return bool(sources.files) and all(file.read(5) == b"%PDF-" for file in sources.files)


def read(request: Request) -> Imported:
    files = request.sources.files
    file = files[request.choose(files[0].root, [Choice(str(each.name)) for each in files])]
    records = records_in(_attached(file), file.path)
    left = [tr("A sheet holds neither the journal nor the world."), *request.sources.unread([file])]
    return Imported(records, report_on(records, tr("a sheet’s PDF"), left=left))


def _ids_used(characters: Sequence[Character], tracks: Sequence[Track]) -> Iterator[str]:
    for asset in (asset for character in characters for asset in character.assets):
        yield from (asset.id, asset.rarity.id if asset.rarity else "")
    for site in (track.site for track in tracks if track.site):
        yield from (site.theme, site.domain, *(denizen.foe for denizen in site.denizens))


def _attached(file: SourceFile) -> object:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It would narrate each flaw that it meets.
    content = file.read()
    locked = FileError(file.path, tr("this PDF is encrypted. Save a copy without a password first."))
    try:
        pdf = PdfReader(BytesIO(content))
        copies = None if pdf.is_encrypted else pdf.attachments.get(ATTACHMENT, [])
        data = json.loads(copies[0]) if copies else None
    except DependencyError as error:  # It asks for a cipher only to decrypt.
        raise locked from error
    except Exception as error:  # On a damaged file, pypdf raises built-in errors as well as its own.
        raise FileError(file.path, tr("this PDF is damaged or cut short.")) from error
    if copies is None:
        raise locked
    if not copies:
        raise FileError(file.path, tr("this PDF has no character attached."))
    return data

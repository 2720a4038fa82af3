"""Reads a vault's Datasworn packs."""

from collections.abc import Iterable

from ironsworn_desktop.content.packs import unpacked
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.exchange.importing.loose import Loose, text_of
from ironsworn_desktop.exchange.importing.sources import SourceFile
from ironsworn_desktop.exchange.iron_vault.read.assembly import Assembly
from ironsworn_desktop.exchange.iron_vault.read.notes import is_pack
from ironsworn_desktop.i18n import tr


def add_packs(assembly: Assembly, files: Iterable[SourceFile], ours: Loose) -> None:
    """In the plugin, what a pack replaces is replaced. An export of ours lists the packs that may not."""
    alongside = set(map(text_of, ours.values("packs_alongside")))
    for file in filter(is_pack, files):
        try:
            pack = pack_from(file.json, file.path, file.text)
        except FileError as error:
            assembly.left.append(file.not_read(error.cause))
            continue
        if not assembly.locks(pack):
            assembly.left.append(tr("{name} repeats the pack “{title}”.", name=file.name, title=pack.title))
            continue
        assembly.know(unpacked(assembly.add(pack.replace(replaces=pack.id not in alongside)).content))
        assembly.changed.append(
            tr("The pack “{title}” is in the campaign, with {what}.", title=pack.title, what=pack.holdings)
        )
        assembly.left += (f"{pack.title}: {skip.name}: {skip.reason}" for skip in pack.skipped)

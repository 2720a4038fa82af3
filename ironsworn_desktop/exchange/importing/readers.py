"""Tells by their content which program wrote some files, and has its reader make the campaign."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.exchange.foundry import reader as foundry
from ironsworn_desktop.exchange.importing import own_json
from ironsworn_desktop.exchange.importing.refusals import refusal
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Progress, Request
from ironsworn_desktop.exchange.importing.sources import Sources, opened
from ironsworn_desktop.exchange.iron_journal import reader as iron_journal
from ironsworn_desktop.exchange.iron_vault.read import reader as iron_vault
from ironsworn_desktop.exchange.own_format import sheet_pdf


class Reader(Protocol):
    """A module. It imports its heavy libraries only once it has files to read."""

    def recognises(self, sources: Sources) -> bool: ...

    def read(self, request: Request) -> Imported: ...


# The first to recognise the files reads them. A vault may hold any other file, so its reader goes first.
READERS: tuple[Reader, ...] = (iron_vault, own_json, iron_journal, foundry, sheet_pdf)


def import_campaign(
    sources: Sequence[Path],
    pick: str | None = None,
    progress: Progress | None = None,
    packs: Sequence[Pack] = (),
) -> Imported:
    """It only reads. It raises a `FileError`, which is a `SeveralCampaignsError` if `pick` must choose."""
    with opened(sources) as found:
        reader = next((each for each in READERS if each.recognises(found)), None)
        if reader is None:
            raise refusal(found)
        return reader.read(Request(found, pick, progress, packs))

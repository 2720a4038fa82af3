"""The import command."""

from argparse import Namespace
from pathlib import Path

from ironsworn_desktop.campaign.pack import InlinePack
from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.cli.checking import check_campaign
from ironsworn_desktop.cli.terminal import print_lines
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.homebrew.reader import read_pack
from ironsworn_desktop.exchange.importing.readers import import_campaign
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.storage.faults import os_errors


def run(args: Namespace) -> None:
    with os_errors(args.campaign):
        if args.campaign.exists():  # Said before the reading, which may be long.
            raise FileError(args.campaign, tr("a file of this name is already there."))
    imported = import_campaign(
        args.sources, args.pick, packs=_read_packs(args.pack), take_picture=_take_picture
    )
    campaign_file.create(args.campaign, imported.records)
    check_campaign(args.campaign)
    print_lines("", imported.report.title)
    for heading, lines in imported.report.sections:
        print_lines(f"{heading}:", *(f"  {line}" for line in lines))


def _take_picture(data: bytes, path: Path, longest_side: int) -> NewPicture:
    """Only an import that meets a picture waits for Qt."""
    from ironsworn_desktop.ui.look.picture_intake import take_picture

    return take_picture(data, path, longest_side)


def _read_packs(paths: list[Path]) -> dict[Path, InlinePack]:
    packs: dict[str, tuple[Path, InlinePack]] = {}
    for path in paths:
        pack = read_pack(path)
        if (known := packs.setdefault(pack.id, (path, pack))[1]) != pack:
            raise FileError(
                path, tr("it has the same id as {pack}. Give only one of them.", pack=known.title)
            )
    return dict(packs.values())

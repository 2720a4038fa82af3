"""The import command."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ironsworn_desktop.cli.checking import check_campaign
from ironsworn_desktop.cli.terminal import PROGRAM, say
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.pack import Pack


def parser() -> ArgumentParser:
    command = ArgumentParser(
        f"{PROGRAM} import", description=tr("Make a new campaign from this app's files, or another's.")
    )
    command.add_argument(
        "sources",
        type=Path,
        nargs="+",
        metavar="SOURCE",
        help=tr("a file, folder or zip from this app, Iron Vault, Iron Journal or Foundry VTT"),
    )
    command.add_argument("campaign", type=Path, metavar="CAMPAIGN", help=tr("a new .ironsworn file"))
    command.add_argument("--pick", metavar="NAME", help=tr("which of several campaigns, by name or number"))
    command.add_argument(
        "--pack",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help=tr("add a Datasworn pack; repeatable"),
    )
    command.set_defaults(run=_import)
    return command


def _import(call: Namespace) -> None:
    from ironsworn_desktop.exchange.importing.readers import import_campaign
    from ironsworn_desktop.storage import campaign_file
    from ironsworn_desktop.storage.faults import os_errors

    with os_errors(call.campaign):
        if call.campaign.exists():  # Said before the reading, which may be long.
            raise FileError(call.campaign, tr("a file of this name is already there."))
    imported = import_campaign(call.sources, call.pick, packs=_read_packs(call.pack))
    campaign_file.create(call.campaign, imported.records)
    check_campaign(call.campaign)
    say("", imported.report.title)
    for heading, lines in imported.report.sections:
        say(f"{heading}:", *(f"  {line}" for line in lines))


def _read_packs(paths: list[Path]) -> "list[Pack]":
    from ironsworn_desktop.exchange.homebrew.reader import read_pack

    packs: dict[str, Pack] = {}
    for path in paths:
        pack = read_pack(path)
        if (known := packs.setdefault(pack.id, pack)) != pack:
            raise FileError(
                path, tr("it has the same id as {pack}. Give only one of them.", pack=known.title)
            )
    return list(packs.values())

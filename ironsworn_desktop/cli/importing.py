"""The import command."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ironsworn_desktop.cli.checking import check_campaign
from ironsworn_desktop.cli.terminal import PROGRAM
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr

if TYPE_CHECKING:
    pass


def parser() -> ArgumentParser:
    command = ArgumentParser(f"{PROGRAM} import", description=tr("Make a new campaign from exported JSON."))
    command.add_argument("source", type=Path, metavar="SOURCE", help=tr("a .json file"))
    command.add_argument("campaign", type=Path, metavar="CAMPAIGN", help=tr("a new .ironsworn file"))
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
    from ironsworn_desktop.engine.edits.packs import with_packs
    from ironsworn_desktop.exchange.native import read_json
    from ironsworn_desktop.exchange.packs import read_pack
    from ironsworn_desktop.storage import campaign_file, faults

    if faults.is_database(call.source):
        raise FileError(call.source, tr("this is not JSON. A campaign file opens as it is, with no import."))
    campaign_file.create(call.campaign, with_packs(read_json(call.source), map(read_pack, call.pack)))
    check_campaign(call.campaign)

"""The commands' arguments, and their help."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from ironsworn_desktop import __version__
from ironsworn_desktop.cli.terminal import COMMANDS, PROGRAM
from ironsworn_desktop.i18n import tr


def parse(argv: Sequence[str]) -> Namespace:
    """argparse cannot choose between a command and a file name, so the first word does."""
    commands = dict(zip(COMMANDS, (_export_parser(), _import_parser(), _check_parser()), strict=True))
    if argv[0] in commands:
        return commands[argv[0]].parse_args(argv[1:])
    lines = (f"  {name:8}{command.description}" for name, command in commands.items())
    parser = ArgumentParser(
        PROGRAM,
        usage="%(prog)s [CAMPAIGN]\n       %(prog)s {" + ",".join(commands) + "} ...",
        description=tr(
            "An offline character sheet and journal for Ironsworn, Starforged and Sundered Isles."
        ),
        epilog="\n".join((tr("commands (each takes --help):"), *lines)),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "campaign", nargs="?", type=Path, metavar="CAMPAIGN", help=tr("open this one, not the last played")
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser.parse_args(argv)


def _export_parser() -> ArgumentParser:
    about = tr("Write a sheet, cards, the chronicle, or the whole campaign.")
    command = ArgumentParser(f"{PROGRAM} export", description=about)
    add = command.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=tr("an .ironsworn file"))
    add("out", type=Path, metavar="OUT", help=tr("a .pdf, .png, .md, .html or .json file to write"))
    kinds = "sheet", "cards", "map", "chronicle", "iron-vault"
    add("--what", choices=kinds, help=tr("default: sheet; for iron-vault, OUT is a folder"))
    add("--paper", type=str.lower, choices=("a4", "letter"), help=tr("default: by locale"))
    whose = command.add_mutually_exclusive_group().add_argument
    whose("--character", metavar="NAME", help=tr("default: the one whose sheet is showing"))
    whose("--party", action="store_true", default=None, help=tr("every active character"))
    whose("--blank", action="store_true", default=None, help=tr("a sheet to fill in by hand"))
    add("--no-data", action="store_true", default=None, help=tr("attach no character to a sheet's PDF"))
    add("--no-art", action="store_true", default=None, help=tr("save ink: no pictures, and pale maps"))
    add("--no-mechanics", action="store_true", default=None, help=tr("a chronicle of the story alone"))
    command.set_defaults(usage_error=command.error)
    return command


def _import_parser() -> ArgumentParser:
    about = tr("Make a new campaign from this app's files, or another's.")
    command = ArgumentParser(f"{PROGRAM} import", description=about)
    add = command.add_argument
    source = tr("a file, folder or zip from this app, Iron Vault, Iron Journal, Stargazer or Foundry VTT")
    add("sources", type=Path, nargs="+", metavar="SOURCE", help=source)
    add("campaign", type=Path, metavar="CAMPAIGN", help=tr("a new .ironsworn file"))
    add("--pick", metavar="NAME", help=tr("which of several campaigns, by name or number"))
    pack = tr("add a Datasworn pack; repeatable")
    add("--pack", type=Path, action="append", default=[], metavar="FILE", help=pack)
    return command


def _check_parser() -> ArgumentParser:
    command = ArgumentParser(f"{PROGRAM} check", description=tr("Say if a file is sound, and what it holds."))
    command.add_argument(
        "file", type=Path, metavar="FILE", help=tr("a campaign, exported JSON or a Datasworn pack")
    )
    return command

"""The export command."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ironsworn_desktop.cli.terminal import PROGRAM
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.character import Character
    from ironsworn_desktop.game import Game

_SHEET_SUFFIXES = (".pdf", ".png")
_SUFFIXES = (*_SHEET_SUFFIXES, ".json")


def parser() -> ArgumentParser:
    command = ArgumentParser(f"{PROGRAM} export", description=tr("Write a sheet, or the campaign as JSON."))
    command.add_argument("campaign", type=Path, metavar="CAMPAIGN", help=tr("an .ironsworn file"))
    command.add_argument("out", type=Path, metavar="OUT", help=tr("a .pdf, .png or .json file to write"))
    command.add_argument(
        "--what", choices=("iron-vault",), help=tr("a folder for Obsidian, in place of a file")
    )
    command.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help=tr("default: by locale"))
    command.add_argument("--character", metavar="NAME", help=tr("default: the one whose sheet is showing"))
    command.set_defaults(run=_export, refuse=command.error)
    return command


def _export(call: Namespace) -> None:
    from ironsworn_desktop.game import Game

    if call.what == "iron-vault":
        _export_vault(call)
        return
    suffix = call.out.suffix.lower()
    if suffix not in _SUFFIXES:
        call.refuse(tr("{out} must end in one of {suffixes}.", out=call.out, suffixes=", ".join(_SUFFIXES)))
    if suffix not in _SHEET_SUFFIXES and (call.paper or call.character is not None):
        call.refuse(tr("--paper and --character are for a sheet; JSON holds the whole campaign."))
    with Game(call.campaign, read_only=True) as game:
        game.file.refuse_as_target(call.out)
        if suffix in _SHEET_SUFFIXES:
            character = _character_named(game, call.character)
            from ironsworn_desktop.ui.printing.export import export_sheet

            export_sheet(game, character, call.out, call.paper)
        else:
            from ironsworn_desktop.exchange.native import write_json

            write_json(call.out, game.state, game.file.journal)


def _export_vault(call: Namespace) -> None:
    from ironsworn_desktop.exchange.iron_vault.writer import write_vault
    from ironsworn_desktop.game import Game

    if call.paper or call.character is not None:
        call.refuse(tr("--paper and --character are for a sheet; Iron Vault gets the whole campaign."))
    with Game(call.campaign, read_only=True) as game:
        write_vault(call.out, game.state, game.file.journal)


def _character_named(game: "Game", name: str | None) -> "Character":
    """By id, by name, or by a part of the name that only one has."""
    if name is None:
        return game.state.character
    everyone, wanted = game.state.characters, _folded(name)
    found = (
        [each for each in everyone if each.id == name]
        or [each for each in everyone if wanted == _folded(each.title)]
        or [each for each in everyone if wanted in _folded(each.title)]
    )
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(f"{each.title} ({each.id})" for each in found)
        cause = tr("“{name}” could be any of {names}. Give a full name or an id.", name=name, names=names)
    else:
        names = ", ".join(each.title for each in everyone)
        cause = tr("no character is called “{name}”. It holds {names}.", name=name, names=names)
    raise FileError(game.file.path, cause)


def _folded(name: str) -> str:
    from unicodedata import normalize

    return normalize("NFKC", name).casefold().strip()

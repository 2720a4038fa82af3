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

_VAULT = "iron-vault"
_JSON = ".json"

# The options that mean something for each thing written.
_OPTIONS = {
    "sheet": ("paper", "character", "party", "blank", "no_data"),
    "cards": ("paper", "character", "party"),
    "chronicle": ("paper", "no_mechanics"),
}


def parser() -> ArgumentParser:
    about = tr("Write a sheet, cards, the chronicle, or the whole campaign.")
    command = ArgumentParser(f"{PROGRAM} export", description=about)
    add = command.add_argument
    add("campaign", type=Path, metavar="CAMPAIGN", help=tr("an .ironsworn file"))
    add("out", type=Path, metavar="OUT", help=tr("a .pdf, .png, .md, .html or .json file to write"))
    add("--what", choices=(*_OPTIONS, _VAULT), help=tr("default: sheet; for iron-vault, OUT is a folder"))
    add("--paper", type=str.lower, choices=("a4", "letter"), help=tr("default: by locale"))
    whose = command.add_mutually_exclusive_group().add_argument
    whose("--character", metavar="NAME", help=tr("default: the one whose sheet is showing"))
    whose("--party", action="store_true", default=None, help=tr("every active character"))
    whose("--blank", action="store_true", default=None, help=tr("a sheet to fill in by hand"))
    add("--no-data", action="store_true", default=None, help=tr("attach no character to a sheet's PDF"))
    add("--no-mechanics", action="store_true", default=None, help=tr("a chronicle of the story alone"))
    command.set_defaults(run=_export, refuse=command.error)
    return command


def _export(call: Namespace) -> None:
    from ironsworn_desktop.game import Game

    is_json = call.what is None and call.out.suffix.lower() == _JSON
    what = "JSON" if is_json else call.what or "sheet"
    for option in dict.fromkeys(option for options in _OPTIONS.values() for option in options):
        if getattr(call, option) is not None and option not in _OPTIONS.get(what, ()):
            call.refuse(tr("--{option} does not go with {what}.", option=option.replace("_", "-"), what=what))
    if what in _OPTIONS:
        _export_order(call, what)
        return
    with Game(call.campaign, read_only=True) as game:
        if is_json:
            from ironsworn_desktop.exchange.own_format.native import write_json

            game.file.refuse_as_target(call.out)
            write_json(call.out, game.state, game.file.journal)
        else:
            from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault

            write_vault(call.out, game.state, game.file.journal)


def _export_order(call: Namespace, what: str) -> None:
    from ironsworn_desktop.exchange.print_request import TEXT_SUFFIXES, PrintKind, PrintRequest, suffixes_for
    from ironsworn_desktop.game import Game

    suffix, suffixes = call.out.suffix.lower(), suffixes_for(PrintKind(what), is_blank=bool(call.blank))
    if suffix not in suffixes:
        listed = ", ".join(suffixes if call.what or call.blank else (*suffixes, _JSON))
        call.refuse(tr("{out} must end in one of {suffixes}.", out=call.out, suffixes=listed))
    with Game(call.campaign, read_only=True) as game:
        game.file.refuse_as_target(call.out)
        party = game.state.party or game.state.characters
        characters = [] if call.blank else party if call.party else [_character_named(game, call.character)]
        order = PrintRequest(
            what=PrintKind(what),
            characters=tuple(characters),
            paper=call.paper,
            mechanics=not call.no_mechanics,
            with_data=not call.no_data,
        )
        if suffix in TEXT_SUFFIXES:
            from ironsworn_desktop.exchange.text.export import export_text as export
        else:
            from ironsworn_desktop.ui.printing.export import export
        export(order, game.state, game.file.journal, call.out)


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

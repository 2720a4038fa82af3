"""The export command. Each format's writer is imported when it is needed: only pages and maps wait for Qt."""

from argparse import Namespace
from unicodedata import normalize

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.print_request import TEXT_SUFFIXES, PrintKind, PrintRequest, suffixes_for
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr

_JSON = ".json"

# The options that mean something for each thing written.
_OPTIONS = {
    "sheet": ("paper", "character", "party", "blank", "no_data", "no_art"),
    "cards": ("paper", "character", "party", "no_art"),
    "map": ("paper", "no_art"),
    "chronicle": ("paper", "no_mechanics", "no_art"),
}


def run(args: Namespace) -> None:
    is_json = args.what is None and args.out.suffix.lower() == _JSON
    what = "JSON" if is_json else args.what or "sheet"
    for option in dict.fromkeys(option for options in _OPTIONS.values() for option in options):
        if getattr(args, option) is not None and option not in _OPTIONS.get(what, ()):
            args.usage_error(
                tr("--{option} does not go with {what}.", option=option.replace("_", "-"), what=what)
            )
    if what in _OPTIONS:
        _export_printout(args, what)
        return
    with Game(args.campaign, read_only=True) as game:
        if is_json:
            from ironsworn_desktop.exchange.own_format.native import write_json

            game.file.refuse_as_target(args.out)
            write_json(args.out, game.state, game.file.journal)
        else:
            from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault

            write_vault(args.out, game.state, game.file.journal)


def _export_printout(args: Namespace, what: str) -> None:
    suffix, suffixes = args.out.suffix.lower(), suffixes_for(PrintKind(what), is_blank=bool(args.blank))
    if suffix not in suffixes:
        listed = ", ".join(suffixes if args.what or args.blank else (*suffixes, _JSON))
        args.usage_error(tr("{out} must end in one of {suffixes}.", out=args.out, suffixes=listed))
    with Game(args.campaign, read_only=True) as game:
        game.file.refuse_as_target(args.out)
        party = game.state.party or game.state.characters
        characters = [] if args.blank else party if args.party else [_character_named(game, args.character)]
        request = PrintRequest(
            what=PrintKind(what),
            characters=tuple(characters),
            paper=args.paper,
            mechanics=not args.no_mechanics,
            with_data=not args.no_data,
            with_art=not args.no_art,
            in_colour=not args.no_art,
        )
        if suffix in TEXT_SUFFIXES and not (request.what is PrintKind.CHRONICLE and game.state.all(Map)):
            from ironsworn_desktop.exchange.text.export import export_text as export
        else:
            from ironsworn_desktop.ui.printing.export import export
        export(request, game.state, game.file.journal, args.out)


def _character_named(game: Game, name: str | None) -> Character:
    """Find a character by id, by name, or by a part of the name that only one has."""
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
    return normalize("NFKC", name).casefold().strip()

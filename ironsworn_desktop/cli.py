"""The command line. Each command imports what it needs, so that the window starts with none of it."""

import gc
import io
import os
import re
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ironsworn_desktop import __version__
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.i18n import tr, trn

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.character import Character
    from ironsworn_desktop.campaign.state import State
    from ironsworn_desktop.game import Game

PROGRAM = "ironsworn-desktop"

_SHEET_SUFFIXES = (".pdf", ".png")
_SUFFIXES = (*_SHEET_SUFFIXES, ".json")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        call = _parse(sys.argv[1:] if argv is None else argv)
        return call.run(call) or 0
    except SystemExit as stop:  # how argparse ends --help, --version and a wrong call
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except PlainError as error:
        message = str(error)
    except Exception as error:  # noqa: BLE001
        message = tr("something unexpected went wrong ({error}).", error=f"{type(error).__name__}: {error}")
    print(f"{PROGRAM}: {_one_line(message)}", file=sys.stderr)
    return 1


def _parse(argv: Sequence[str]) -> Namespace:
    """argparse cannot choose between a command and a file name, so the first word does."""
    commands = {"export": _export_parser(), "import": _import_parser(), "check": _check_parser()}
    if argv and argv[0] in commands:
        return commands[argv[0]].parse_args(argv[1:])
    lines = (f"  {name:8}{command.description}" for name, command in commands.items())
    parser = ArgumentParser(
        PROGRAM,
        usage="%(prog)s [CAMPAIGN]\n       %(prog)s {" + ",".join(commands) + "} ...",
        description=tr("An offline character sheet and journal for Ironsworn."),
        epilog="\n".join((tr("commands (each takes --help):"), *lines)),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "campaign", nargs="?", type=Path, metavar="CAMPAIGN", help=tr("open this one, not the last played")
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.set_defaults(run=_open_window)
    return parser.parse_args(argv)


def _export_parser() -> ArgumentParser:
    parser = ArgumentParser(f"{PROGRAM} export", description=tr("Write a sheet, or the campaign as JSON."))
    parser.add_argument("campaign", type=Path, metavar="CAMPAIGN", help=tr("an .ironsworn file"))
    parser.add_argument("out", type=Path, metavar="OUT", help=tr("a .pdf, .png or .json file to write"))
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help=tr("default: by locale"))
    parser.add_argument("--character", metavar="NAME", help=tr("default: the one whose sheet is showing"))
    parser.set_defaults(run=_export, refuse=parser.error)
    return parser


def _import_parser() -> ArgumentParser:
    parser = ArgumentParser(f"{PROGRAM} import", description=tr("Make a new campaign from exported JSON."))
    parser.add_argument("source", type=Path, metavar="SOURCE", help=tr("a .json file"))
    parser.add_argument("campaign", type=Path, metavar="CAMPAIGN", help=tr("a new .ironsworn file"))
    parser.set_defaults(run=_import)
    return parser


def _check_parser() -> ArgumentParser:
    parser = ArgumentParser(f"{PROGRAM} check", description=tr("Say if a file is sound, and what it holds."))
    parser.add_argument("file", type=Path, metavar="FILE", help=tr("a campaign, or exported JSON"))
    parser.set_defaults(run=_check)
    return parser


def _open_window(call: Namespace) -> int:
    if not _has_display():
        raise PlainError(tr("there is no display to open a window on. Export, import and check need none."))
    # Starting makes objects that last, so collecting meanwhile only costs time. `run` turns it back on.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would read every package's metadata.
    from ironsworn_desktop.ui.app import run

    return run(call.campaign)


def _has_display() -> bool:
    """Without one, Qt aborts the process. Its other platforms, such as offscreen, bring their own."""
    platform = os.environ.get("QT_QPA_PLATFORM") or "xcb"
    if sys.platform != "linux" or not platform.startswith(("xcb", "wayland")):
        return True
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET")))


def _export(call: Namespace) -> None:
    from ironsworn_desktop.game import Game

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


def _import(call: Namespace) -> None:
    from ironsworn_desktop.exchange.native import read_json
    from ironsworn_desktop.storage import campaign_file, faults

    if faults.is_database(call.source):
        raise FileError(call.source, tr("this is not JSON. A campaign file opens as it is, with no import."))
    campaign_file.create(call.campaign, read_json(call.source))
    _check_campaign(call.campaign)


def _check(call: Namespace) -> None:
    from ironsworn_desktop.storage import faults, schema

    if faults.is_database(call.file) or call.file.suffix.lower() == schema.SUFFIX:
        _check_campaign(call.file)
    else:
        _check_json(call.file)


def _check_campaign(path: Path) -> None:
    from ironsworn_desktop.game import Game

    with Game(path, read_only=True) as game:
        game.file.verify()
        _describe(path, game.state, len(game.file.journal))


def _check_json(path: Path) -> None:
    from ironsworn_desktop.campaign.journal import Entry
    from ironsworn_desktop.campaign.state import State
    from ironsworn_desktop.exchange.native import read_json

    state = State(read_json(path))
    _describe(path, state, len(state.all(Entry)))


def _describe(path: Path, state: "State", entries: int) -> None:
    from ironsworn_desktop.campaign.track import Track

    names, tracks = [each.title for each in state.characters], state.all(Track).values()
    active = sum(track.is_active for track in tracks)
    lines = (
        tr("{path} is sound: {name}", path=path, name=state.campaign.name),
        trn("  {n} character: {names}", "  {n} characters: {names}", len(names), names=", ".join(names)),
        trn("  {n} track, {active} active", "  {n} tracks, {active} active", len(tracks), active=active),
        trn("  {n} journal entry", "  {n} journal entries", entries),
    )
    try:
        print(*map(_one_line, lines), sep="\n", flush=True)
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _one_line(text: str) -> str:
    """A name in a file must not be able to steer the terminal."""
    return _CONTROL_CHARACTER.sub(" ", text)

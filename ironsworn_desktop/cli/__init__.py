"""The command line. Each command imports what it needs, so that the window starts with none of it."""

import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from ironsworn_desktop import __version__
from ironsworn_desktop.cli import opening
from ironsworn_desktop.cli.terminal import PROGRAM, one_line, prepare_streams
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

_COMMANDS = ("export", "import", "check")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        call = _parse(sys.argv[1:] if argv is None else argv)
        return call.run(call) or 0
    except SystemExit as stop:  # how argparse ends --help, --version and a wrong call
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except PlainError as error:
        message = _with_way_out(error)
    except Exception as error:  # noqa: BLE001
        message = tr("something unexpected went wrong ({error}).", error=f"{type(error).__name__}: {error}")
    print(f"{PROGRAM}: {one_line(message)}", file=sys.stderr)
    return 1


def _with_way_out(error: PlainError) -> str:
    from ironsworn_desktop.storage.faults import DamagedError
    from ironsworn_desktop.storage.schema import SUFFIX

    if isinstance(error, DamagedError) and error.path.suffix.lower() == SUFFIX:
        return tr("{fault} Open it in the window, which offers its newest sound backup.", fault=error)
    return str(error)


def _parse(argv: Sequence[str]) -> Namespace:
    """argparse cannot choose between a command and a file name, so the first word does."""
    if len(argv) <= 1 and not any(word in _COMMANDS or word.startswith("-") for word in argv):
        # The usual call opens the window, which need not wait for four parsers to be built.
        return Namespace(run=opening.open_window, campaign=Path(argv[0]) if argv else None)
    from ironsworn_desktop.cli import checking, exporting, importing

    commands = dict(zip(_COMMANDS, (exporting.parser(), importing.parser(), checking.parser()), strict=True))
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
    parser.set_defaults(run=opening.open_window)
    return parser.parse_args(argv)

"""The command line. A command's module is imported when it is run, so that the window waits for none."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from ironsworn_desktop.cli.terminal import COMMANDS, PROGRAM, one_line, prepare_streams, print_lines
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except SystemExit as stop:  # how argparse ends --help, --version and a wrong call
        print_lines()  # It has not flushed them.
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except PlainError as error:
        message = _with_advice(error)
    except Exception as error:  # noqa: BLE001
        message = tr("something unexpected went wrong ({error}).", error=f"{type(error).__name__}: {error}")
    print(f"{PROGRAM}: {one_line(message)}", file=sys.stderr)
    return 1


def _run(argv: Sequence[str]) -> int:
    if len(argv) <= 1 and not any(word in COMMANDS or word.startswith("-") for word in argv):
        return _open_window(Path(argv[0]) if argv else None)  # The usual call need not wait for argparse.
    from ironsworn_desktop.cli.arguments import parse

    args = parse(argv)
    match argv[0]:
        case "export":
            from ironsworn_desktop.cli.exporting import run
        case "import":
            from ironsworn_desktop.cli.importing import run
        case "check":
            from ironsworn_desktop.cli.checking import run
        case _:
            return _open_window(args.campaign)
    run(args)
    return 0


def _open_window(campaign: Path | None) -> int:
    if not _has_display():
        raise PlainError(tr("there is no display to open a window on. Export, import and check need none."))
    # Starting makes objects that last, so collecting meanwhile only costs time. `run` turns it back on.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would read every package's metadata.
    try:
        from ironsworn_desktop.ui.qt import plain_imports

        plain_imports.restore()
        from ironsworn_desktop.ui.shell.app import run

        return run(campaign)
    except Exception as error:  # noqa: BLE001
        from ironsworn_desktop.failed_start import report_failed_start

        report_failed_start(error)
        return 1


def _has_display() -> bool:
    """Without a display, Qt aborts the process. Its other platforms, such as offscreen, bring their own."""
    platform = os.environ.get("QT_QPA_PLATFORM") or "xcb"
    if sys.platform != "linux" or not platform.startswith(("xcb", "wayland")):
        return True
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET")))


def _with_advice(error: PlainError) -> str:
    from ironsworn_desktop.storage.faults import DamagedError
    from ironsworn_desktop.storage.schema import SUFFIX

    if isinstance(error, DamagedError) and error.path.suffix.lower() == SUFFIX:
        return tr("{fault} Open it in the window, which offers its newest sound backup.", fault=error)
    return str(error)

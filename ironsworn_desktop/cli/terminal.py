"""The names typed in the terminal, and writing to it."""

import errno
import io
import os
import re
import sys

PROGRAM = "ironsworn-desktop"
COMMANDS = ("export", "import", "check")

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows says either.


def prepare_streams() -> None:
    """A windowed app has no streams, and a terminal's encoding may lack a player's letters."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its old code page, though its terminal takes any letter.
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def print_lines(*lines: str) -> None:
    try:
        sys.stdout.writelines(f"{one_line(line)}\n" for line in lines)
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in _CLOSED_PIPE:
            raise
        # The reader has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def one_line(text: str) -> str:
    """A name in a file must not be able to steer the terminal."""
    return _CONTROL_CHARACTER.sub(" ", text)

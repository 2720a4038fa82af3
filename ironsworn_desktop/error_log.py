"""The log of errors that nobody expected. It needs only Python, so it can tell of any library's failure."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ironsworn_desktop import __version__
from ironsworn_desktop.paths import data_folder

_MOST_BYTES = 1_000_000


def log_path() -> Path:
    return data_folder() / "errors.log"


def log_error(error: BaseException) -> bool:
    """Say whether the log could be written."""
    import traceback

    path = log_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"\n{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}, version {__version__}\n")
            traceback.print_exception(error, file=log)
        return True
    return False

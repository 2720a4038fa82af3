"""Writes a file whole or not at all."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import may_write, os_errors, side_files

_PAUSES = (0, 0.02, 0.1, 0.4)  # seconds before each try at replacing a file


@contextmanager
def written_whole(path: Path, *, overwrite: bool) -> Iterator[Path]:
    """Give an empty scratch file beside `path`, which takes its place only if the block succeeds.

    Without `overwrite`, an empty file claims the name a moment earlier, and a kill could leave that behind.
    """
    with os_errors(path):
        _check_target(path, overwrite=overwrite)
        real = Path(os.path.realpath(path))  # A link stays a link.
        scratch = real.parent / f".{new_id()}.part"
        scratch.touch(exist_ok=False)
        try:
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            if overwrite:
                with suppress(OSError):  # There may be no old file, and some disks keep no permissions.
                    scratch.chmod(real.stat().st_mode)
                _replace(real, scratch)
            else:
                _create_exclusively(real, scratch)
        finally:
            scratch.unlink(missing_ok=True)
        _sync_folder(real.parent)


def replace_keeping_old(path: Path, new: Path, aside: Path) -> None:
    """Give `new` the name `path`. A file that had that name is kept as `aside`."""
    with os_errors(path):
        real = Path(os.path.realpath(path))  # A link stays a link.
        with ExitStack() as on_failure:
            # A journal or a log belongs to the old file, which may need it, and would ruin the new.
            for old, kept in ((real, aside), *zip(side_files(real), side_files(aside), strict=True)):
                with suppress(FileNotFoundError):
                    old.rename(kept)
                    on_failure.callback(kept.rename, old)
            new.rename(real)
            on_failure.pop_all()
        _sync_folder(real.parent)


def _check_target(path: Path, *, overwrite: bool) -> None:
    if path.is_dir():
        raise FileError(path, tr("this is a folder, not a file."))
    if not path.exists():
        return
    if not overwrite:
        raise FileError(path, tr("a file of this name is already there."))
    if not path.is_file():
        raise FileError(path, tr("this is not an ordinary file."))
    if not may_write(path):
        raise FileError(path, tr("this file is read-only."))


def _create_exclusively(path: Path, scratch: Path) -> None:
    """Fails if the name was taken meanwhile. A hard link would do it in one go, but a USB stick has none."""
    path.touch(exist_ok=False)
    try:
        _replace(path, scratch)
    except (OSError, FileError):
        path.unlink()
        raise


def _replace(path: Path, scratch: Path) -> None:
    """Windows refuses while either file is open. A virus scanner soon lets go; a PDF reader does not."""
    for pause in _PAUSES:
        time.sleep(pause)
        with suppress(PermissionError):
            scratch.replace(path)
            return
    raise FileError(path, tr("this file cannot be replaced. If another program has it open, close it there."))


def _sync_folder(folder: Path) -> None:
    """The new name must outlast a power cut too. Windows has no way to ask for that."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

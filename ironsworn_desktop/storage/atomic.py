"""Writes a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import explained


@contextmanager
def written_whole(path: Path, *, overwrite: bool) -> Iterator[Path]:
    """Give an empty scratch file beside `path`, which takes its place only if the block succeeds."""
    scratch = path.parent / f".{new_id()}.part"
    with explained(path):
        if path.is_dir():
            raise FileError(path, tr("this is a folder, not a file."))
        if path.exists() and not overwrite:
            raise FileError(path, tr("a file of this name is already there."))
        if path.exists() and not path.stat().st_mode & 0o222:
            raise FileError(path, tr("this file is read-only."))
        scratch.touch(exist_ok=False)
        try:
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            if not overwrite:
                path.touch(exist_ok=False)  # Claim the name, in case it was taken meanwhile.
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)

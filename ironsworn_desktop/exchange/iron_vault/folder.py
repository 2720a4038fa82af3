"""Writes a folder whole or not at all, and never over anything."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import explained


def write_folder(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Each file is named by its path within the folder."""
    with explained(path):
        real = Path(os.path.realpath(path))  # A link stays a link.
        if real.exists() and not real.is_dir():
            raise FileError(path, tr("this is a file. An Iron Vault export needs a new or empty folder."))
        if real.exists() and any(real.iterdir()):
            raise FileError(path, tr("this folder is not empty. Choose a new or empty one."))
        scratch = real.parent / f".{new_id()}.part"
        scratch.mkdir()
        try:
            for name, content in files:
                _write(scratch / name, content)
            _move(scratch, real)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _move(scratch: Path, target: Path) -> None:
    """Windows renames onto no folder, not even an empty one. Both steps fail if it was filled meanwhile."""
    existed = target.exists()
    if existed:
        target.rmdir()
    try:
        scratch.rename(target)
    except OSError:
        if existed:
            target.mkdir(exist_ok=True)
        raise

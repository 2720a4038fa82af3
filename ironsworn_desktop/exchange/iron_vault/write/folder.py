"""Writes a folder whole or not at all, and never over anything."""

import os
import shutil
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.sources import is_hidden
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import os_errors


def write_folder(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Each file is named by its path within the folder."""
    with os_errors(path):
        real = Path(os.path.realpath(path))  # A link stays a link.
        if real.exists() and not real.is_dir():
            raise FileError(path, tr("this is a file. An Iron Vault export needs a new or empty folder."))
        if real.exists() and _has_content(real):
            raise FileError(path, tr("this folder is not empty. Choose a new or empty one."))
        # An empty folder is filled, not replaced: it may be a disk's root, or a shell's working folder.
        scratch = (real if real.exists() else real.parent) / f".{new_id()}.part"
        scratch.mkdir()
        try:
            for name, content in files:
                _write(scratch / name, content)
            if scratch.parent == real:
                _empty_into_parent(scratch)
            else:
                scratch.rename(real)
        except UnicodeEncodeError as error:
            raise FileError(
                path, tr("this system cannot spell a note's name. Use a UTF-8 locale.")
            ) from error
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _has_content(folder: Path) -> bool:
    """Hidden files do not count: the player sees an empty folder, and no note is named as they are."""
    return not all(is_hidden(each.name) for each in folder.iterdir())


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _empty_into_parent(scratch: Path) -> None:
    """The campaign's note goes last, since it is what makes the folder a campaign."""
    if _has_content(scratch.parent):
        raise FileExistsError
    with ExitStack() as undo:
        for part in sorted(scratch.iterdir(), key=Path.is_file):
            undo.callback(part.rename(scratch.parent / part.name).rename, part)
        undo.pop_all()

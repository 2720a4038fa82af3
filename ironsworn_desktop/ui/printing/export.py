"""Saves a character's sheet as a file, with or without a window."""

import sys
from functools import cache
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QCoreApplication, QLoggingCategory
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.atomic import written_whole
from ironsworn_desktop.ui.printing.output import as_pdf, as_png
from ironsworn_desktop.ui.printing.paper import Paper, Printout
from ironsworn_desktop.ui.printing.sheet import character_sheet

_FORMATS = {".pdf": as_pdf, ".png": as_png}


def export_sheet(
    game: Game, character: Character, out: Path, paper: Literal["a4", "letter"] | None = None
) -> None:
    """The suffix of `out` picks the format. Without a `paper`, the locale picks that."""
    _application()
    save(character_sheet(game, character, Paper(paper) if paper else Paper.local()), out)


def save(printout: Printout, out: Path) -> None:
    """If this fails, any file that was at `out` is still there."""
    encode = _FORMATS.get(out.suffix.lower())
    if encode is None:
        raise FileError(out, tr("a sheet is saved as .pdf or .png."))
    try:
        data = encode(printout)
    except PlainError as error:
        raise FileError(out, str(error)) from error
    with written_whole(out, overwrite=True) as scratch:
        scratch.write_bytes(data)


@cache
def _application() -> QCoreApplication:
    """Fonts need one, but no display."""
    if running := QApplication.instance():
        return running
    # Qt would report each font that it tries for another script, as if that were a fault.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    # Windows always has a display, and offscreen it would not find the system's fonts.
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    return QApplication(["ironsworn-desktop", *platform])

"""Asks where to save a file."""

import os
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ironsworn_desktop.storage.file_names import safe_stem
from ironsworn_desktop.ui.qt.file_dialogs import Place, usual_folder


def ask_where_to_save(parent: QWidget, title: str, words: str, suffix: str, kind: str) -> Path | None:
    """Suggest a name made of `words`. If the path returned exists, the player agreed to replace it."""
    path = usual_folder(Place.DocumentsLocation) / (safe_stem(words) + suffix)
    while name := QFileDialog.getSaveFileName(parent, title, str(path), f"{kind} (*{suffix})")[0]:
        is_complete = name.casefold().endswith(suffix)
        path = Path(name if is_complete else name + suffix)
        # The chooser asked about replacing only the name as typed, so it must ask again for the full one.
        if is_complete or not os.path.lexists(path):
            return path
    return None

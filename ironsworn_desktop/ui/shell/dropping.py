"""The old place of ui/qt/file_drops.py."""

from ironsworn_desktop.ui.qt.file_drops import accept_files as welcome_files
from ironsworn_desktop.ui.qt.file_drops import files_in

__all__ = ["files_in", "welcome_files"]

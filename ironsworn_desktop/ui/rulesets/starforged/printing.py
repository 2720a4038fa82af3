"""Starforged on the printed sheet."""

from ironsworn_desktop.ui.printing.extension import PrintExtension

EXTENSION = PrintExtension

"""Joins Sundered Isles to the window."""

from ironsworn_desktop.ui.extension import Extension


class SunderedIsles(Extension):
    pass


EXTENSION = SunderedIsles

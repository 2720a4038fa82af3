"""Joins Starforged to the window."""

from ironsworn_desktop.ui.extension import GameExtension


class Starforged(GameExtension):
    pass


EXTENSION = Starforged

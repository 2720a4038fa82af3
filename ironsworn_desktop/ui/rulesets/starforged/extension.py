"""Joins Starforged to the window."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.extension import GameExtension
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.rulesets.starforged.theme import VOID_AND_STARLIGHT


class Starforged(GameExtension):
    title = tr("Starforged")
    tagline = tr("Iron vows at the edge of a galaxy")
    theme = VOID_AND_STARLIGHT
    sample = RESOURCES / "lantern.json"
    sample_teaser = tr("A dead beacon has begun to call Ines by name.")

    @staticmethod
    def paint_scenery(painter: QPainter, rect: QRectF, seed: str, colours: Colours) -> None:
        from ironsworn_desktop.ui.rulesets.starforged.starscape import paint_starscape

        paint_starscape(painter, rect, seed, colours)


EXTENSION = Starforged

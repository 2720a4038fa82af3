"""Joins Sundered Isles to the window."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.extension import GameExtension
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.rulesets.sundered_isles.theme import SEA_AND_BRASS


class SunderedIsles(GameExtension):
    title = tr("Sundered Isles")
    tagline = tr("Sails and curses under two moons")
    theme = SEA_AND_BRASS
    sample = RESOURCES / "salt-debt.json"
    sample_teaser = tr("Marisol owes the sea a bell, and the tide is turning.")

    @staticmethod
    def paint_scenery(painter: QPainter, rect: QRectF, seed: str, colours: Colours) -> None:
        from ironsworn_desktop.ui.rulesets.sundered_isles.seascape import paint_seascape

        paint_seascape(painter, rect, seed, colours)


EXTENSION = SunderedIsles

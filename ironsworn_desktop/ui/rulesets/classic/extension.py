"""Joins classic Ironsworn to the window: the Bonds section, and harm on a foe's track."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.bestiary import foe_of
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.extension import GameExtension, SheetTabs, TrackPart
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.models.sheet import SheetMapper


class Classic(GameExtension):
    tagline = tr("Perilous quests in a cold, wild land")
    sample = RESOURCES / "greyfen.json"
    sample_teaser = tr("Four chapters in, Ysolde has time to do one thing.")

    @staticmethod
    def paint_scenery(painter: QPainter, rect: QRectF, seed: str, colours: Colours) -> None:
        from ironsworn_desktop.ui.rulesets.classic.landscape import paint_landscape

        paint_landscape(painter, rect, seed, colours)

    def sheet_tabs(self, mapper: SheetMapper) -> SheetTabs:
        return {"bonds": (tr("Bonds"), partial(self._bonds, mapper))}

    def track_aside(self, track: Track) -> TrackPart | None:
        if track.kind is not TrackKind.FOE:
            return None
        from ironsworn_desktop.ui.rulesets.classic.foe_lines import HarmLine

        return HarmLine

    def track_part(self, track: Track) -> TrackPart | None:
        if track.kind is not TrackKind.FOE or not foe_of(self.controller.game.ruleset, track):
            return None
        from ironsworn_desktop.ui.rulesets.classic.foe_lines import TacticsLine

        return TacticsLine

    def page_ties(self, page_id: str) -> QWidget:
        from ironsworn_desktop.ui.rulesets.classic.bond_ties import BondTies

        return BondTies(self.controller, page_id)

    def deletion_notice(self, step: Step) -> str:
        for change in step.of(Character):
            if change.before and change.after:
                for bond in change.before.bonds:
                    if bond not in change.after.bonds:
                        return tr("Removed the bond with {name}.", name=shortened(bond.name))
        return ""

    def _bonds(self, mapper: SheetMapper) -> QWidget:
        from ironsworn_desktop.ui.rulesets.classic.bonds import BondsSection

        return BondsSection(self.controller, mapper)


EXTENSION = Classic

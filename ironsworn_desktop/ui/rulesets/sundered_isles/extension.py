"""Joins Sundered Isles to the window: its look, and the ledger."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.rulesets.starforged.ids import STARFORGED
from ironsworn_desktop.engine.rulesets.sundered_isles import ids
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.extension import GameExtension, SheetTabs
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.rulesets.sundered_isles.theme import SEA_AND_BRASS


class SunderedIsles(GameExtension):
    tagline = tr("Sails and curses under two moons")
    theme = SEA_AND_BRASS
    sample = RESOURCES / "salt-debt.json"
    sample_teaser = tr("Marisol owes the sea a bell, and the tide is turning.")

    @staticmethod
    def paint_scenery(painter: QPainter, rect: QRectF, seed: str, colours: Colours) -> None:
        from ironsworn_desktop.ui.rulesets.sundered_isles.seascape import paint_seascape

        paint_seascape(painter, rect, seed, colours)

    @staticmethod
    def lists_foe(article_id: str) -> bool:
        return f":{STARFORGED}/" not in article_id

    def sheet_tabs(self, _mapper: SheetMapper) -> SheetTabs:
        is_on = ids.TREASURE in self.controller.state.campaign.options
        return {"treasure": (tr("Ledger"), self._ledger)} if is_on else {}

    def deletion_notice(self, step: Step) -> str:
        for change in step.of(Campaign):
            if change.before and change.after:
                kept = change.after.ledger.treasures
                for treasure in change.before.ledger.treasures:
                    if treasure not in kept:
                        return tr("Removed {name} from the ledger.", name=shortened(treasure.title))
        return ""

    def _ledger(self) -> QWidget:
        from ironsworn_desktop.ui.rulesets.sundered_isles.ledger import LedgerPage

        return LedgerPage(self.controller)


EXTENSION = SunderedIsles

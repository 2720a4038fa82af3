"""Joins classic Ironsworn to the window: the Bonds section, and harm on a foe's track."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.rulesets.classic.foes import FOE, set_weapon
from ironsworn_desktop.engine.track_story import foe_of
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import GameExtension, SheetTabs, TrackPart
from ironsworn_desktop.ui.look.theme import Colours, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.sheet.track_words import aside_font
from ironsworn_desktop.ui.widgets.basic import Button, label, row, set_tip, shortened
from ironsworn_desktop.ui.widgets.rows import Row


class _HarmLine(Row[Track]):
    """Under a foe's boxes: its tactics, or else what harm does to it; and the harm that your weapon deals."""

    def __init__(self, controller: Controller, _track: Track) -> None:
        super().__init__()
        self._controller = controller
        self._harm = label(role="muted", wrap=True)
        self._harm.setFont(aside_font())
        self._weapon = Button("", self._change_weapon, "link", Type.SMALL)
        self.setLayout(row(self._harm, self._weapon, grow=self._harm))
        controller.changed.connect(self._show_weapon)
        self._show_weapon()

    def show_item(self, item: Track) -> None:
        rank, foe = item.rank, foe_of(self._controller.game.ruleset, item)
        tactics = DOT.join(map(plain_words, foe.tactics if foe else ()))
        self._harm.setText(tactics or tr("{size} per harm", size=rank.mark_label))
        set_tip(self._harm, FOE.rank_hints[rank])

    def _show_weapon(self) -> None:
        is_deadly = self._controller.state.character.deadly_weapon
        self._weapon.set_text(tr("Deadly weapon: 2 harm") if is_deadly else tr("No deadly weapon: 1 harm"))

    def _change_weapon(self) -> None:
        self._controller.perform(set_weapon, deadly=not self._controller.state.character.deadly_weapon)


class Classic(GameExtension):
    sample = RESOURCES / "greyfen.json"
    sample_teaser = tr("Four chapters in, Ysolde has time to do one thing.")

    @staticmethod
    def paint_scenery(painter: QPainter, rect: QRectF, seed: str, colours: Colours) -> None:
        from ironsworn_desktop.ui.rulesets.classic.landscape import paint_landscape

        paint_landscape(painter, rect, seed, colours)

    def sheet_tabs(self, mapper: SheetMapper) -> SheetTabs:
        return {"bonds": (tr("Bonds"), partial(self._bonds, mapper))}

    def track_part(self, track: Track) -> TrackPart | None:
        return _HarmLine if track.kind is TrackKind.FOE else None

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

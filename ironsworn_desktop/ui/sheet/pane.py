"""The sheet, whole in view unless the window is very low."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import Extension, extensions, game_extension
from ironsworn_desktop.ui.models.sheet import SheetMapper, SheetModel
from ironsworn_desktop.ui.sheet.asset_chips import AssetChips
from ironsworn_desktop.ui.sheet.body import Part, Place, SheetBody
from ironsworn_desktop.ui.sheet.debilities import Debilities
from ironsworn_desktop.ui.sheet.experience import ExperiencePips, ExperienceSection
from ironsworn_desktop.ui.sheet.header import Header
from ironsworn_desktop.ui.sheet.progress import ProgressPage
from ironsworn_desktop.ui.sheet.rails import MeterRails, MomentumRail
from ironsworn_desktop.ui.targets import AssetTarget, Target
from ironsworn_desktop.ui.widgets.basic import column, holding, row, set_role, set_shown
from ironsworn_desktop.ui.widgets.scroll import SnugScroll, finish_layouts

if TYPE_CHECKING:
    from ironsworn_desktop.engine.assets.held import Held
    from ironsworn_desktop.ui.assets.page import AssetsPage
    from ironsworn_desktop.ui.sheet.effects import Effects

_WIDE, _TALL = 860, 720  # from this size, the sheet shows all its sections together
_LOW = 680
_ROOMY = 860  # below this height, chips that share the foot with a strip keep to one row
_WIDEST = 1400  # with the play pane folded, a card's line is then about 75 letters
_LOWEST_TABS = 176
_LOWEST_TABS_WITH_PACKS = 140
_LOWEST_FOOT = 90


def _notes(mapper: SheetMapper) -> QWidget:
    from ironsworn_desktop.ui.sheet.notes import NotesSection

    return NotesSection(mapper)


def _parts(controller: Controller, mapper: SheetMapper) -> dict[str, Part]:
    def added(extension: Extension, place: Place) -> dict[str, Part]:
        return {key: Part(*tab, place) for key, tab in extension.sheet_tabs(mapper).items()}

    game, *expansions = extensions(controller)
    return {
        "progress": Part(tr("Progress"), lambda: ProgressPage(controller), Place.TOP),
        "assets": Part(tr("Assets"), lambda: _assets(controller), Place.SIDE),
        **added(game, Place.MIDDLE),
        "notes": Part(tr("Notes"), lambda: _notes(mapper), Place.BOTTOM),
        **{key: part for each in expansions for key, part in added(each, Place.ON_DEMAND).items()},
    }


def _assets(controller: Controller) -> QWidget:
    from ironsworn_desktop.ui.assets.page import AssetsPage

    return AssetsPage(controller)


def _own_cards(controller: Controller) -> list[Held]:
    """A game that puts cards in further groups shows those in a strip of its own."""
    ruleset = controller.game.ruleset
    return [
        held for held in ruleset.cards_listed(controller.state.character) if not ruleset.card_group(held.card)
    ]


def _foot_with_packs(controller: Controller, mapper: SheetMapper) -> QWidget:
    """Packs' meters, and the debilities. In a low window they scroll, so the rails stay whole."""
    from ironsworn_desktop.ui.sheet.pack_meters import PackMeters

    has_meters = controller.game.ruleset.library.sheet.homebrew_meters
    meters = [PackMeters(controller, mapper)] if has_meters else []
    foot = SnugScroll(column(*meters, Debilities(controller, mapper), gap=6))
    width = foot.content.minimumSizeHint().width() + foot.verticalScrollBar().sizeHint().width()
    foot.setMinimumSize(width, _LOWEST_FOOT)
    return foot


class SheetPane(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        set_role(self, "sheet")
        self._controller = controller
        self._effects: Effects | None = None
        self._return_to: tuple[str, str] | None = None  # the move for which a tab was left, and that tab
        mapper = SheetMapper(SheetModel(controller))
        self.header = Header(controller, mapper)
        experience = ExperiencePips(controller, mapper, brief=True)
        has_own = game_extension(controller.state.campaign.ruleset).shows_experience
        aside = None if has_own else partial(ExperienceSection, controller, mapper)
        self.tabs = SheetBody(_parts(controller, mapper), experience, aside)
        self._chips = AssetChips(controller, partial(_own_cards, controller))
        self._chips.card_wanted.connect(self._show_card)
        has_more = any(pack.sheet_rules for pack in controller.state.packs)
        self.tabs.setMinimumHeight(_LOWEST_TABS_WITH_PACKS if has_more else _LOWEST_TABS)
        foot = _foot_with_packs(controller, mapper) if has_more else Debilities(controller, mapper)
        self._strips = [
            strip for each in extensions(controller) for strip in each.above_debilities(self._show_card)
        ]
        self._middle = middle = column(
            self.header, self.tabs, self._chips, *self._strips, foot, gap=6, grow=self.tabs
        )
        left, right = MomentumRail(controller, mapper), MeterRails(controller, mapper)
        whole = holding(row(left, middle, right, gap=12, margins=(6, 0, 6, 10)))
        whole.setMaximumWidth(_WIDEST)
        centred = row(whole, gap=0, grow=whole)
        centred.insertStretch(0)
        centred.addStretch()
        self.setLayout(centred)
        controller.navigated.connect(self._show_target)
        controller.changed.connect(self._refresh)
        self.tabs.bar.tabBarClicked.connect(self._cancel_return)
        self.tabs.arranged.connect(self._show_chips)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self.tabs.is_wide:
            finish_layouts()  # Or sections whose height follows from their width would jump after a frame.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.header.set_low(self.height() < _LOW)
        if self._strips:
            self._chips.set_rows(1 if self.height() < _ROOMY else 2)
        self.tabs.set_wide(self.width() >= _WIDE and self.height() >= _TALL)

    def _show_chips(self) -> None:
        """The chips stand in for the cards, whenever those are out of view."""
        are_wanted = not self.tabs.is_wide and self.tabs.current != "assets"
        if are_wanted:
            self._chips.refresh()
        set_shown(self._chips, are_wanted and bool(self._chips.cards))
        for strip in self._strips:
            set_shown(strip, self.tabs.is_wide or not self.tabs.needs_whole_sheet)

    def _show_target(self, target: Target) -> None:
        if isinstance(target, AssetTarget):
            assets = cast("AssetsPage", self.tabs.open("assets"))
            if target.key:
                assets.reveal(target.key)
            else:
                assets.browse()
        for extension in extensions(self._controller):
            extension.show_target(target, self.tabs)

    def _show_card(self, card_id: str) -> None:
        """A look at a card in the middle of a move lasts as long as the move."""
        moves = self._controller.state.play.moves
        by_keyboard = any(
            strip.isAncestorOf(self.focusWidget() or self) for strip in (self._chips, *self._strips)
        )
        if moves and self.tabs.current != "assets":
            self._return_to = moves[0].id, self.tabs.current
        self._show_target(AssetTarget(card_id))
        if by_keyboard:
            cast("AssetsPage", self.tabs.open("assets")).focus_card(card_id)

    def _cancel_return(self) -> None:
        self._return_to = None

    def _refresh(self) -> None:
        moves = self._controller.state.play.moves
        if self._return_to and all(move.id != self._return_to[0] for move in moves):
            if self.tabs.current == "assets":
                self.tabs.show_page(self._return_to[1])  # Nobody asked to see the sheet.
            self._cancel_return()
        self._show_chips()
        if self._effects is None and self._may_have_effects():
            from ironsworn_desktop.ui.sheet.effects import Effects

            self._effects = Effects(self._controller)
            self._effects.card_wanted.connect(self._show_card)
            self._middle.insertWidget(2, self._effects)
        if self._effects:
            self._effects.refresh()

    def _may_have_effects(self) -> bool:
        """Most launches have none, and need not load the strip."""
        character = self._controller.state.character
        vehicle = (
            held
            for held in self._controller.game.ruleset.cards_listed(character)
            if held.id == character.aboard
        )
        boxes = len(character.debilities) + sum(len(held.troubles) for held in vehicle)
        return bool(
            character.boons
            or any(asset.flags for asset in character.assets)
            or self._controller.game.ruleset.limits(character).debilities != boxes
        )

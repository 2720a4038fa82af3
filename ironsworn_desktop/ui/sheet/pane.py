"""The sheet, whole in view unless the window is very low."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import extensions
from ironsworn_desktop.ui.look.paint.debility_columns import debility_bands
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper, SheetModel
from ironsworn_desktop.ui.sheet.header import Header
from ironsworn_desktop.ui.sheet.progress import ProgressPage
from ironsworn_desktop.ui.sheet.rails import MeterRails, MomentumRail
from ironsworn_desktop.ui.targets import AssetTarget, Target
from ironsworn_desktop.ui.widgets.basic import column, holding, label, row, rule, set_role, set_tip
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.scroll import SnugScroll
from ironsworn_desktop.ui.widgets.tabs import Tabs
from ironsworn_desktop.ui.widgets.text import TextField

if TYPE_CHECKING:
    from ironsworn_desktop.ui.assets.page import AssetsPage
    from ironsworn_desktop.ui.sheet.effects import Effects

_LOWEST_TABS = 250
_LOWEST_TABS_WITH_PACKS = 180
_LOWEST_FOOT = 90
_LONGEST_LABEL = 12  # of a debility, on one line; a pack's may be longer, and must not widen the sheet


class _Debilities(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        grid = QGridLayout()
        grid.setSpacing(0)
        top = 0
        for band in debility_bands(controller.game.ruleset.library.sheet):
            for across, (heading, members) in enumerate(band):
                if heading:
                    title = label(heading, Type.LABEL, "muted", wrap=members[0].is_homebrew)
                    title.setContentsMargins(3, TIGHT if top else 0, 0, 2)
                    grid.addWidget(title, top, across, Qt.AlignmentFlag.AlignBottom)
                for down, debility in enumerate(members, start=top + 1):
                    box = CheckMark(debility.label, warning=True, wrap=len(debility.label) > _LONGEST_LABEL)
                    set_tip(box, debility.description)
                    mapper.bind(box, debility.key, box.toggled)
                    grid.addWidget(box, down, across)
            top = grid.rowCount()
        self.setLayout(column(rule(), grid))


def _notes(mapper: SheetMapper) -> QWidget:
    fields = column(gap=TIGHT, margins=(0, 0, 0, TIGHT))
    for key, title, prompt, share in (
        ("gear", tr("Gear"), tr("What do you carry?"), 2),
        ("notes", tr("Notes"), tr("Anything worth remembering"), 3),
    ):
        field = TextField(title, prompt, Type.ASIDE)
        mapper.bind(field, key, field.edited)
        fields.addWidget(label(title, Type.LABEL, "muted"))
        fields.addWidget(field, share)
    return holding(fields)


def _assets(controller: Controller) -> QWidget:
    from ironsworn_desktop.ui.assets.page import AssetsPage

    return AssetsPage(controller)


def _foot_with_packs(controller: Controller, mapper: SheetMapper) -> QWidget:
    """Packs' meters, and the debilities. In a low window they scroll, so the rails stay whole."""
    from ironsworn_desktop.ui.sheet.pack_meters import PackMeters

    has_meters = controller.game.ruleset.library.sheet.homebrew_meters
    meters = [PackMeters(controller, mapper)] if has_meters else []
    foot = SnugScroll(column(*meters, _Debilities(controller, mapper), gap=6))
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
        game, *expansions = extensions(controller)
        self.tabs = Tabs(
            tr("Parts of the sheet"),
            {
                "progress": (tr("Progress"), lambda: ProgressPage(controller)),
                "assets": (tr("Assets"), lambda: _assets(controller)),
                **game.sheet_tabs(mapper),
                "notes": (tr("Notes"), lambda: _notes(mapper)),
                **{key: tab for each in expansions for key, tab in each.sheet_tabs(mapper).items()},
            },
        )
        has_more = any(pack.sheet_rules for pack in controller.state.packs)
        self.tabs.setMinimumHeight(_LOWEST_TABS_WITH_PACKS if has_more else _LOWEST_TABS)
        foot = _foot_with_packs(controller, mapper) if has_more else _Debilities(controller, mapper)
        self._middle = middle = column(self.header, self.tabs, foot, gap=6, grow=self.tabs)
        left, right = MomentumRail(controller, mapper), MeterRails(controller, mapper)
        self.setLayout(row(left, middle, right, margins=(6, GAP, 6, 12)))
        controller.navigated.connect(self._show_target)
        controller.changed.connect(self._refresh)
        self.tabs.bar.tabBarClicked.connect(self._cancel_return)
        self._refresh()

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
        if moves and self.tabs.current != "assets":
            self._return_to = moves[0].id, self.tabs.current
        self._show_target(AssetTarget(card_id))

    def _cancel_return(self) -> None:
        self._return_to = None

    def _refresh(self) -> None:
        moves = self._controller.state.play.moves
        if self._return_to and all(move.id != self._return_to[0] for move in moves):
            if self.tabs.current == "assets":
                with QSignalBlocker(self.tabs):  # Nobody asked to see the sheet.
                    self.tabs.open(self._return_to[1])
            self._cancel_return()
        if self._effects is None and self._may_have_effects():
            from ironsworn_desktop.ui.sheet.effects import Effects

            self._effects = Effects(self._controller)
            self._effects.card_wanted.connect(self._show_card)
            self._middle.insertWidget(2, self._effects)
        if self._effects:
            self._effects.refresh()

    def _may_have_effects(self) -> bool:
        """Most launches have none, and need not load the strip."""
        state = self._controller.state
        character = state.character
        return bool(
            character.boons
            or any(asset.flags or state.play.moves for asset in character.assets)
            or self._controller.game.ruleset.limits(character).debilities != len(character.debilities)
        )

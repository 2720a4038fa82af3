"""The right of the window: the move card, the tabs of play, and the way to each target in them."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget
from shiboken6 import isValid

from ironsworn_desktop.engine.rulesets.registry import expansions_of
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui import targets
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.panel import JournalPanel
from ironsworn_desktop.ui.move_card.dice_prompt import DicePrompt
from ironsworn_desktop.ui.move_card.situation_bar import SituationBar
from ironsworn_desktop.ui.move_card.slot import CardSlot
from ironsworn_desktop.ui.shell.invitation import Invitation
from ironsworn_desktop.ui.shell.play_columns import PlayColumns
from ironsworn_desktop.ui.widgets.basic import column, holding, set_role

if TYPE_CHECKING:
    from ironsworn_desktop.ui.map.panel import MapPanel
    from ironsworn_desktop.ui.moves.panel import MovesPanel
    from ironsworn_desktop.ui.oracles.panel import OraclesPanel
    from ironsworn_desktop.ui.world.panel import WorldPanel

_LOW = 700


def _oracles(controller: Controller) -> QWidget:
    from ironsworn_desktop.ui.oracles.panel import OraclesPanel

    return OraclesPanel(controller)


def _maps(controller: Controller) -> QWidget:
    from ironsworn_desktop.ui.map.panel import MapPanel

    return MapPanel(controller)


class PlayPane(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        set_role(self, "ground")
        self._controller = controller
        # The tab and the focus before a link led to the world.
        self._came_from: tuple[str, QWidget | None] = ("journal", None)
        self.journal = JournalPanel(controller)
        pages = {
            "journal": (tr("Journal"), lambda: self.journal),
            "map": (tr("Map"), lambda: _maps(controller)),
            "world": (tr("World"), self._world),
            "oracles": (tr("Oracles"), lambda: _oracles(controller)),
            "moves": (tr("Moves"), self._moves),
        }
        self.slot = CardSlot(controller)
        self.slot.prose_typed.connect(self._write)
        self.slot.focus_freed.connect(self.focus_page)
        self._prompt, self._situation = DicePrompt(controller), SituationBar(controller)
        self._invitation: Invitation | None = None
        self._move_area = column(self.slot, self._prompt, self._situation)
        self.columns = PlayColumns(pages, holding(self._move_area), self.slot)
        self.columns.rearranged.connect(self._offer_moves)
        controller.changed.connect(self._offer_moves)
        controller.dice_wanted.connect(self._offer_moves)
        self.tabs = self.columns.tabs
        self.tabs.opened.connect(self._share_height)
        self.setLayout(column(self.columns))
        self.slot.refresh()
        controller.navigated.connect(self._show_target)

    def open(self, key: str) -> QWidget:
        """Open a tab, in whichever column it stands."""
        return self.columns.tabs_with(key).open(key)

    def focus_page(self) -> None:
        self.tabs.open("journal").setFocus()

    def set_writing_mode(self, on: bool) -> None:
        self.columns.set_writing_mode(on)
        self.journal.writing_mode.setChecked(on)
        self._offer_moves()

    def _read_move(self, move_id: str) -> None:
        cast("MovesPanel", self.open("moves")).read(move_id)

    def show_story(self) -> None:
        """Leave a tab on which a roll or an answer would not be seen."""
        if self.tabs.current not in ("journal", "oracles"):
            had_focus = self.tabs.isAncestorOf(QApplication.focusWidget() or self)
            self.tabs.open("journal")
            if had_focus:
                self.journal.setFocus()

    def show_answers(self) -> None:
        """Go to a tab on which an oracle's answer will be seen."""
        self.show_story()
        if self.journal.mechanics_hidden:
            self.open("oracles")

    def _moves(self) -> QWidget:
        from ironsworn_desktop.engine.assets.status import held_moves
        from ironsworn_desktop.ui.moves.panel import MovesPanel

        panel = MovesPanel(self._controller, [held_moves])
        panel.starting.connect(self.show_story)
        return panel

    def _world(self) -> QWidget:
        from ironsworn_desktop.ui.world.panel import WorldPanel

        panel = WorldPanel(self._controller)
        panel.left.connect(self._return_from_the_world)
        return panel

    def _show_in_the_world(self, target: targets.WorldTarget) -> None:
        is_arrival = self.tabs.current != "world"
        if is_arrival:
            self._came_from = self.tabs.current, QApplication.focusWidget()
        cast("WorldPanel", self.tabs.open("world")).show_target(target, from_another_tab=is_arrival)

    def _return_from_the_world(self) -> None:
        tab, focused = self._came_from
        self.open(tab)
        if focused and isValid(focused) and focused.isVisible() and not focused.isWindow():
            focused.setFocus()
        else:
            self.focus_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._invitation:
            self._invitation.fit_column(self.height())
        self._share_height()

    def _share_height(self) -> None:
        """The chips give way to a throw and, in a low column, to a choice. There a card may have to fold."""
        card, is_low, is_throwing = self.slot.card, self.height() < _LOW, not self._prompt.isHidden()
        is_invited = self._invitation is not None and not self._invitation.isHidden()
        gives_way = is_invited or is_throwing or (is_low and card and card.keyed)
        self._situation.offer_moves(not (gives_way or self.columns.is_writing_mode))
        if card:
            card.fold(is_low and is_throwing and not self.columns.is_wide and self.tabs.current != "journal")

    def _offer_moves(self) -> None:
        """The likely moves are a list where there is room, and chips elsewhere."""
        invites = self.columns.is_wide and not self._controller.state.play.moves
        if invites and self._invitation is None:
            self._invitation = Invitation(self._controller)
            self._invitation.fit_column(self.height())
            self._move_area.insertWidget(0, self._invitation)
        if self._invitation:
            self._invitation.setVisible(invites)
        self._share_height()

    def _show_target(self, target: targets.Target) -> None:
        match target:
            case targets.OracleTarget(""):
                self.open("oracles").setFocus()
            case targets.OracleTarget(oracle_id):
                self._show_oracle(oracle_id)
            case targets.MapTarget(key):
                cast("MapPanel", self.open("map")).show_place(key)
            case targets.WorldTarget():
                self._show_in_the_world(target)
            case targets.JournalTarget(entry_id):
                self.show_story()
                if entry_id:
                    self.focus_page()
                    self.journal.show_entry(entry_id)
            case targets.MoveCategoryTarget(category_id):
                cast("MovesPanel", self.open("moves")).show_category(category_id)
            case targets.MoveTarget(move_id):
                self._show_move(move_id)
            case targets.MoveTextTarget(move_id):
                self._read_move(move_id)

    def _show_move(self, move_id: str) -> None:
        ruleset, package = self._controller.game.ruleset, move_id.removeprefix("move:").partition("/")[0]
        expansion = next((each for each in expansions_of(ruleset.key) if each.key == package), None)
        if move_id == ruleset.oracle_move:
            self._show_target(targets.OracleTarget())
        elif expansion and move_id not in ruleset.library.moves:
            self._controller.hinted.emit(
                tr("That is part of {name}. Switch it on under Play › Rules.", name=expansion.label)
            )
        else:
            self._read_move(move_id)

    def _show_oracle(self, oracle_id: str) -> None:
        """A collection shows as the list of tables, filtered to its group."""
        panel = cast("OraclesPanel", self.open("oracles"))
        panel.show_table(oracle_id)
        if panel.catalogue.isVisible():
            tables = self._controller.game.ruleset.oracles().tables.values()
            groups = (table.group for table in tables if oracle_id in (each.id for each in table.collections))
            panel.catalogue.filter.setText(next(groups, ""))
        for page in (panel.catalogue, panel.table):
            if page.isVisible():
                page.setFocus()

    def _write(self, typed: QEvent) -> None:
        """Words typed at the card were meant for the journal."""
        self.focus_page()
        QApplication.sendEvent(self.journal.page, typed)

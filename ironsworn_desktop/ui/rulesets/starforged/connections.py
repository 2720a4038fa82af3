"""The list of connections, under the urgent tracks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT
from ironsworn_desktop.ui.qt.first_paint import after_first_paint
from ironsworn_desktop.ui.targets import TrackTarget
from ironsworn_desktop.ui.widgets.basic import Button, column, section_heading, set_tip
from ironsworn_desktop.ui.widgets.lazy_rows import LazyRowsView
from ironsworn_desktop.ui.widgets.scroll import Scroll

if TYPE_CHECKING:
    from ironsworn_desktop.ui.rulesets.starforged.connection_row import ConnectionRow

_ROW_HEIGHT = 52  # with one line of name


def add_connection(name: str, rank: Rank, controller: Controller) -> None:
    """Add one by hand, and go to it."""
    from ironsworn_desktop.engine.rulesets.starforged import connections

    known = set(controller.state.all(Track))
    controller.perform(connections.add_connection, name, rank)
    for track_id in controller.state.all(Track).keys() - known:
        controller.go_to(TrackTarget(track_id, focus=not name))


class Connections(QWidget):
    """The rows stand below all else, so they are built straight after their list is first painted."""

    def __init__(self, controller: Controller, scroll: Scroll) -> None:
        super().__init__()
        self._controller = controller
        self._view: LazyRowsView[Track, ConnectionRow] = LazyRowsView(
            scroll, self._make_row, _ROW_HEIGHT, gap=TIGHT
        )
        add = Button(
            tr("+ Connection"),
            lambda: add_connection("", Rank.DANGEROUS, controller),
            "link",
            name=tr("Add connection"),
        )
        set_tip(add, tr("Add one by hand. Make a Connection adds one by the rules."))
        self.setLayout(
            column(section_heading(tr("Connections"), add), self._view, gap=0, margins=(0, GAP, 0, 0))
        )
        controller.changed.connect(self._on_step)

    def showEvent(self, event: QShowEvent) -> None:
        if holder := self.parentWidget():
            after_first_paint(holder, self._refresh)

    def row_of(self, track_id: str) -> ConnectionRow | None:
        self._refresh()
        return self._view.row_of(track_id)

    def _make_row(self, track: Track) -> ConnectionRow:
        from ironsworn_desktop.ui.rulesets.starforged.connection_row import ConnectionRow

        return ConnectionRow(self._controller, track)

    def _on_step(self, step: Step) -> None:
        if step.touches(Track, Campaign, Character):
            self._refresh()

    def _refresh(self) -> None:
        state, ruleset = self._controller.state, self._controller.game.ruleset
        self._view.show_items(ruleset.tracks_listed(state, state.character, TrackKind.CONNECTION))

"""Joins Starforged to the window: legacies, connections, the party's ship and its troubles."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.extension import GameExtension, MenuItems, SheetTabs
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.rulesets.starforged.theme import VOID_AND_STARLIGHT
from ironsworn_desktop.ui.targets import Target, TrackTarget

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ironsworn_desktop.ui.models.sheet import SheetMapper
    from ironsworn_desktop.ui.sheet.progress import ProgressPage
    from ironsworn_desktop.ui.widgets.scroll import Scroll
    from ironsworn_desktop.ui.widgets.tabs import TabRow


class Starforged(GameExtension):
    tagline = tr("Iron vows at the edge of a galaxy")
    theme = VOID_AND_STARLIGHT
    sample = RESOURCES / "lantern.json"
    sample_teaser = tr("A dead beacon has begun to call Ines by name.")
    shows_experience = True
    experience_advice = tr("Fill a box on a legacy track to earn experience.")
    reserved_experience = tr("Reserved for vehicles")

    @staticmethod
    def paint_scenery(painter: QPainter, rect: QRectF, seed: str, colours: Colours) -> None:
        from ironsworn_desktop.ui.rulesets.starforged.starscape import paint_starscape

        paint_starscape(painter, rect, seed, colours)

    def sheet_tabs(self, mapper: SheetMapper) -> SheetTabs:
        return {"legacies": (tr("Legacies"), partial(self._legacies, mapper))}

    def below_tracks(self, scroll: Scroll) -> Iterable[QWidget]:
        from ironsworn_desktop.ui.rulesets.starforged.connections import Connections

        return (Connections(self.controller, scroll),)

    def above_debilities(self, show_card: Callable[[str], None]) -> Iterable[QWidget]:
        from ironsworn_desktop.ui.rulesets.starforged.ship import ShipStrip

        return (ShipStrip(self.controller, show_card),)

    def beside_debilities(self) -> Iterable[QWidget]:
        from ironsworn_desktop.ui.rulesets.starforged.troubles import Troubles

        return (Troubles(self.controller),)

    def show_target(self, target: Target, sheet_tabs: TabRow) -> None:
        """The keys go to a connection's boxes, or to its name if it has none yet."""
        from ironsworn_desktop.ui.rulesets.starforged.connections import Connections

        if isinstance(target, TrackTarget):
            page = cast("ProgressPage", sheet_tabs.open("progress"))
            if (people := page.findChild(Connections)) and (row := people.row_of(target.key)):
                page.reveal_part(row)
                if target.focus:
                    (row.boxes if row.track.name else row.title.name).setFocus(Qt.FocusReason.TabFocusReason)

    def track_menu_items(self, track: Track) -> MenuItems:
        if track.kind is not TrackKind.CONNECTION:
            return {}
        from ironsworn_desktop.engine.rulesets.starforged.connections import change_connection

        now, change = track.connection, partial(self.controller.perform, change_connection, track.id)
        first, *others = now.roles or ("",)
        return {
            tr("Clear the bond") if now.is_bonded else tr("Mark as bonded"): partial(
                change, is_bonded=not now.is_bonded
            ),
            tr("No longer bolstered") if now.is_bolstered else tr("Mark as bolstered"): partial(
                change, is_bolstered=not now.is_bolstered
            ),
            tr("End the trial") if now.is_on_trial else tr("Put on trial"): partial(
                change, is_on_trial=not now.is_on_trial
            ),
            tr("Remove the second role") if others else tr("Add a second role"): partial(
                change, roles=(first,) if others else (first, "")
            ),
        }

    def page_ties(self, page_id: str) -> QWidget:
        from ironsworn_desktop.ui.rulesets.starforged.connection_ties import ConnectionTies

        return ConnectionTies(self.controller, page_id)

    def _legacies(self, mapper: SheetMapper) -> QWidget:
        from ironsworn_desktop.ui.rulesets.starforged.legacies import LegaciesSection

        return LegaciesSection(self.controller, mapper)


EXTENSION = Starforged

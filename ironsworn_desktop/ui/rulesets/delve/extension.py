"""Joins Delve to the window. It loads with the sheet, so each part is imported only when it is to be seen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, cast

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.extension import Extension, MenuItems
from ironsworn_desktop.ui.widgets.basic import shortened

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ironsworn_desktop.engine.assets.held import Held
    from ironsworn_desktop.ui.controller import Controller
    from ironsworn_desktop.ui.palette.results import Source
    from ironsworn_desktop.ui.rulesets.delve.sites_page import SitesPage
    from ironsworn_desktop.ui.widgets.rows import Row
    from ironsworn_desktop.ui.widgets.tabs import Tabs

SITE = "site:"  # sought, with a track's id
NEW_SITE = SITE  # with none
_ON_THE_SITES_TAB = (SITE, "delve_site:", "delve_site_theme:", "delve_site_domain:")


class Delve(Extension):
    def sheet_tabs(self) -> Mapping[str, tuple[str, Callable[[], QWidget]]]:
        return {"sites": (tr("Sites"), self._sites_page)}

    def reveal(self, sought: str, sheet_tabs: Tabs) -> None:
        if sought.startswith(_ON_THE_SITES_TAB):
            cast("SitesPage", sheet_tabs.open("sites")).reveal(sought)

    def track_adders(self) -> MenuItems:
        return {TrackKind.SITE.label: partial(self.controller.sought.emit, NEW_SITE)}

    def below_tracks(self) -> Iterable[QWidget]:
        if self._is_on(ids.FAILURE):
            from ironsworn_desktop.ui.rulesets.delve.failure import FailureTrack

            yield FailureTrack(self.controller)

    def track_part(self, track: Track) -> Callable[[Controller, Track], Row[Track]] | None:
        if track.kind is TrackKind.SITE:
            from ironsworn_desktop.ui.rulesets.delve.site_line import SiteLine

            return SiteLine
        if track.threat and self._can_be_threatened(track):
            from ironsworn_desktop.ui.rulesets.delve.threat import ThreatPart

            return ThreatPart
        return None

    def track_menu_items(self, track: Track) -> MenuItems:
        if track.threat or not self._can_be_threatened(track):
            return {}
        from ironsworn_desktop.engine.rulesets.delve.edits.threats import add_threat

        return {tr("Add a threat"): partial(self.controller.perform, add_threat, track.id)}

    def asset_menu_items(self, held: Held, card: QWidget) -> MenuItems:
        rarity = held.asset.rarity
        if not self._is_on(ids.RARITIES) or (held.card.is_companion and not rarity):
            return {}
        from ironsworn_desktop.ui.rulesets.delve.rarity import open_rarity

        text = tr("Rarity: {name}", name=shortened(rarity.name, 26)) if rarity else tr("Add a rarity…")
        return {text: partial(open_rarity, self.controller, held.id, card)}

    def palette_sources(self) -> Iterable[Source]:
        from ironsworn_desktop.ui.rulesets.delve import palette

        optional = {
            ids.FAILURE: palette.failure,
            ids.THREATS: palette.threats,
            ids.RARITIES: palette.rarities,
        }
        switched_on = (source for key, source in optional.items() if self._is_on(key))
        return (palette.sites, palette.new_site, *switched_on)

    def _sites_page(self) -> QWidget:
        from ironsworn_desktop.ui.rulesets.delve.sites_page import SitesPage

        return SitesPage(self.controller)

    def _can_be_threatened(self, track: Track) -> bool:
        return track.kind is TrackKind.VOW and self._is_on(ids.THREATS)

    def _is_on(self, switch: str) -> bool:
        return switch in self.controller.state.campaign.options


EXTENSION = Delve

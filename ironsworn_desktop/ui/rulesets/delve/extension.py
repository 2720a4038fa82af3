"""Joins Delve to the window. It loads with the sheet, so each part is imported only when it is to be seen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, cast

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.extension import Extension, MenuItems, SheetTabs, TrackPart
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.rulesets.delve.targets import NewSiteTarget, RarityTarget, SiteTarget
from ironsworn_desktop.ui.targets import OtherRulesTarget, Target
from ironsworn_desktop.ui.widgets.scroll import Scroll

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ironsworn_desktop.engine.assets.held import Held
    from ironsworn_desktop.ui.rulesets.delve.sites_tab import SitesTab
    from ironsworn_desktop.ui.widgets.tabs import TabRow


class Delve(Extension):
    def sheet_tabs(self, _mapper: SheetMapper) -> SheetTabs:
        return {"sites": (tr("Sites"), self._sites_tab)}

    def show_target(self, target: Target, sheet_tabs: TabRow) -> None:
        if isinstance(target, RarityTarget):
            from ironsworn_desktop.ui.rulesets.delve.rarity import open_rarity

            open_rarity(self.controller, target.key, sheet_tabs.parentWidget() or sheet_tabs)
        elif isinstance(target, SiteTarget | NewSiteTarget) or self._is_site_text(target):
            cast("SitesTab", sheet_tabs.open("sites")).show_target(target)

    def track_adders(self) -> Mapping[TrackKind, Callable[[], object]]:
        return {TrackKind.SITE: partial(self.controller.go_to, SiteTarget())}

    def below_tracks(self, scroll: Scroll) -> Iterable[QWidget]:
        if self._is_on(ids.FAILURE):
            from ironsworn_desktop.ui.rulesets.delve.failure import FailureTrack

            yield FailureTrack(self.controller)

    def track_part(self, track: Track) -> TrackPart | None:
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

    def _sites_tab(self) -> QWidget:
        from ironsworn_desktop.ui.rulesets.delve.sites_tab import SitesTab

        return SitesTab(self.controller)

    def _is_site_text(self, target: Target) -> bool:
        library = self.controller.game.ruleset.library
        return isinstance(target, OtherRulesTarget) and any(
            target.key in each for each in (library.themes, library.domains, library.ready_sites)
        )

    def _can_be_threatened(self, track: Track) -> bool:
        return track.kind is TrackKind.VOW and self._is_on(ids.THREATS)

    def _is_on(self, switch: str) -> bool:
        return switch in self.controller.state.campaign.options


EXTENSION = Delve

"""Delve's parts of a character's sheet, in words. What belongs to a rule that is switched off is left out."""

from collections.abc import Iterator

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.delve import Site, Threat
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.engine.ruleset import SheetSection, boxes_text
from ironsworn_desktop.engine.rulesets.delve import denizens, ids
from ironsworn_desktop.i18n import tr

Details = list[tuple[str, str]]  # each a label and its text


class DelveSheet:
    def __init__(self, state: State, character: Character, library: Library) -> None:
        self._library = library
        tracks, options = state.tracks_of(character), state.campaign.options
        self.sites = [(track, track.site or Site()) for track in tracks if track.kind is TrackKind.SITE]
        self.threats = [(track, track.threat) for track in tracks if track.threat and ids.THREATS in options]
        ticks = character.special_tracks.get(ids.FAILURE_TRACK, 0)
        self.failure_ticks = ticks if ids.FAILURE in options else None
        self.rarities = [
            (held.asset.rarity.name, tr("augments {asset}", asset=held.card.name))
            for held in held_assets(character, library)
            if held.asset.rarity and ids.RARITIES in options
        ]

    def site_details(self, site: Site) -> Details:
        theme, domain = self._library.themes.get(site.theme), self._library.domains.get(site.domain)
        return _filled(
            (tr("Theme"), theme.name if theme else ""),
            (tr("Domain"), domain.name if domain else ""),
            (tr("Objective"), site.objective),
            (tr("Notes"), site.notes),
        )

    def denizens(self, site: Site) -> Details:
        """Every slot of the matrix, with the name of whoever fills it."""
        return [
            (f"{slot.frequency} {span(slot.faces)}", denizens.name_of(denizen, self._library))
            for slot, denizen in zip(denizens.SLOTS, denizens.matrix(site), strict=True)
        ]

    def sections(self) -> Iterator[SheetSection]:
        for track, site in self.sites:
            details = self.site_details(site) + _filled(*self.denizens(site))
            yield SheetSection(tr("Site: {name}", name=track.title), details, follows_assets=True)
        for vow, threat in self.threats:
            details = [*threat_details(vow, threat), (tr("Menace"), boxes_text(threat.menace))]
            yield SheetSection(tr("Threat: {name}", name=threat_title(threat)), details, follows_assets=True)
        yield SheetSection(tr("Failure"), ticks=self.failure_ticks, follows_assets=True)
        yield SheetSection(tr("Rarities"), self.rarities, follows_assets=True)


def threat_details(vow: Track, threat: Threat) -> Details:
    return _filled((tr("Kind"), threat.category), (tr("Goal"), threat.goal), (tr("Vow"), vow.title))


def threat_title(threat: Threat) -> str:
    return threat.name.strip() or tr("Unnamed threat")


def _filled(*details: tuple[str, str]) -> Details:
    return [(label, text) for label, text in details if text.strip()]

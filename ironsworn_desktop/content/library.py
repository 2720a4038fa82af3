"""Everything in a set of Datasworn packages, each part read when first asked for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from ironsworn_desktop.content.assets import AssetCard, read_assets
from ironsworn_desktop.content.datasworn import Json, Source, read_source
from ironsworn_desktop.content.moves import MoveCard, read_moves
from ironsworn_desktop.content.oracles import Table, read_tables
from ironsworn_desktop.content.sheet_rules import SheetRules, read_sheet_rules

if TYPE_CHECKING:
    from ironsworn_desktop.content.world import Article, TruthCard

if TYPE_CHECKING:
    from ironsworn_desktop.content.sites import SiteCard


class Library:
    def __init__(self, ruleset: Json, *expansions: Json) -> None:
        self._packages = (ruleset, *expansions)

    @cached_property
    def sheet(self) -> SheetRules:
        return read_sheet_rules(self._packages[0]["rules"])

    @cached_property
    def moves(self) -> Mapping[str, MoveCard]:
        return {move.id: move for package in self._packages for move in read_moves(package)}

    @cached_property
    def assets(self) -> Mapping[str, AssetCard]:
        return {asset.id: asset for package in self._packages for asset in read_assets(package)}

    @cached_property
    def asset_moves(self) -> Mapping[str, MoveCard]:
        abilities = (ability for asset in self.assets.values() for ability in asset.abilities)
        return {move.id: move for ability in abilities for move in ability.moves}

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        return {table.id: table for package in self._packages for table in read_tables(package)}

    @cached_property
    def themes(self) -> Mapping[str, SiteCard]:
        return self._site_cards("site_themes")

    @cached_property
    def domains(self) -> Mapping[str, SiteCard]:
        return self._site_cards("site_domains")

    def _site_cards(self, section: str) -> Mapping[str, SiteCard]:
        from ironsworn_desktop.content.sites import read_site_cards

        return {card.id: card for package in self._packages for card in read_site_cards(package, section)}

    @cached_property
    def truths(self) -> Mapping[str, TruthCard]:
        from ironsworn_desktop.content.world import read_truths

        return {truth.id: truth for package in self._packages for truth in read_truths(package)}

    @cached_property
    def atlas(self) -> Mapping[str, Article]:
        from ironsworn_desktop.content.world import read_articles

        return read_articles(self._packages, "atlas")

    @cached_property
    def bestiary(self) -> Mapping[str, Article]:
        from ironsworn_desktop.content.world import read_articles

        return read_articles(self._packages, "npcs")

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        """Licences go by the item, not by the package, so every item is asked."""
        return tuple(dict.fromkeys(source for package in self._packages for source in _sources(package)))


def _sources(node: Json) -> Iterator[Source]:
    if "_source" in node:
        yield read_source(node)
    for child in node.values():
        if isinstance(child, dict):
            yield from _sources(child)

"""Everything in a set of Datasworn packages, each part read when first asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from ironsworn_desktop.content.assets import AssetCard, asset_readers
from ironsworn_desktop.content.datasworn import Json, Source, read_source
from ironsworn_desktop.content.moves import MoveCard, move_readers
from ironsworn_desktop.content.packs import Shelf, unpacked
from ironsworn_desktop.content.sheet_rules import SheetRules, read_sheet_rules

if TYPE_CHECKING:
    from ironsworn_desktop.content.oracles import Table
    from ironsworn_desktop.content.sites import RarityCard, ReadySite, SiteCard
    from ironsworn_desktop.content.world import Article, TruthCard

Card = TypeVar("Card", MoveCard, AssetCard)


class Library:
    """`packs` are homebrew, as stored. The sheet can be shown without unpacking them."""

    def __init__(self, ruleset: Json, *expansions: Json, packs: Sequence[str] = ()) -> None:
        self._built_in = (ruleset, *expansions)
        self._packs = packs

    @cached_property
    def _homebrew(self) -> tuple[Json, ...]:
        return tuple(map(unpacked, self._packs))

    @property
    def _packages(self) -> tuple[Json, ...]:
        return (*self._built_in, *self._homebrew)

    def read_everything(self) -> set[str]:
        """Gives the id of every item."""
        names = (name for name, part in vars(Library).items() if isinstance(part, cached_property))
        parts = (getattr(self, name) for name in names if name != "sheet")
        return {key for part in parts if isinstance(part, Mapping) for key in part}

    def _shelf(self, readers: Callable[[Json], Mapping[str, Callable[[], Card]]]) -> Shelf[Card]:
        return Shelf(
            {key: read for package in self._built_in for key, read in readers(package).items()},
            lambda: {
                key: replace(read(), pack=package["title"])
                for package in self._homebrew
                for key, read in readers(package).items()
            },
        )

    @cached_property
    def sheet(self) -> SheetRules:
        return read_sheet_rules(self._built_in[0]["rules"])

    @cached_property
    def moves(self) -> Mapping[str, MoveCard]:
        return self._shelf(move_readers)

    @cached_property
    def assets(self) -> Mapping[str, AssetCard]:
        return self._shelf(asset_readers)

    @cached_property
    def asset_moves(self) -> Mapping[str, MoveCard]:
        return {
            move.id: replace(move, pack=asset.pack)
            for asset in self.assets.values()
            for ability in asset.abilities
            for move in ability.moves
        }

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        from ironsworn_desktop.content.oracles import read_tables

        return {table.id: table for package in self._packages for table in read_tables(package)}

    @cached_property
    def themes(self) -> Mapping[str, SiteCard]:
        return self._site_cards("site_themes")

    @cached_property
    def domains(self) -> Mapping[str, SiteCard]:
        return self._site_cards("site_domains")

    @cached_property
    def ready_sites(self) -> Mapping[str, ReadySite]:
        from ironsworn_desktop.content.sites import read_ready_sites

        return {site.id: site for package in self._packages for site in read_ready_sites(package)}

    @cached_property
    def rarities(self) -> Mapping[str, RarityCard]:
        from ironsworn_desktop.content.sites import read_rarities

        return {card.id: card for package in self._packages for card in read_rarities(package)}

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
        return tuple(dict.fromkeys(source for package in self._built_in for source in _sources(package)))

    @cached_property
    def homebrew_sources(self) -> tuple[Source, ...]:
        return tuple(dict.fromkeys(source for package in self._homebrew for source in _sources(package)))

    def sources_by_id(self) -> dict[str, Source]:
        """An item within another, such as a move's table, has that one's source."""
        return {key: source for package in self._packages for key, source in _inherited(package, None)}


def _inherited(node: Json, source: Source | None) -> Iterator[tuple[str, Source]]:
    source = read_source(node) if "_source" in node else source
    if source and "_id" in node:
        yield node["_id"], source
    for child in node.values():
        if isinstance(child, dict):
            yield from _inherited(child, source)


def _sources(node: Json) -> Iterator[Source]:
    if "_source" in node:
        yield read_source(node)
    for child in node.values():
        if isinstance(child, dict):
            yield from _sources(child)

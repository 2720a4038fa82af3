"""Everything in a set of Datasworn packages, each part read when first asked for."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from ironsworn_desktop.content.assets import AssetCard, asset_readers
from ironsworn_desktop.content.corrections import RARITY_COSTS
from ironsworn_desktop.content.datasworn import Json, Source, read_source
from ironsworn_desktop.content.moves import MoveCard, move_readers
from ironsworn_desktop.content.packs import LazyCards, StoredPack
from ironsworn_desktop.content.replacing import (
    KEEPS_ORIGINALS,
    MAY_REPLACE,
    REPLACES_TRUTHS,
    Overlay,
    overlay,
    replaceable_items,
)
from ironsworn_desktop.content.sheet_rules import SheetRules, read_sheet_rules

if TYPE_CHECKING:
    from ironsworn_desktop.content.oracles import Table
    from ironsworn_desktop.content.sites import RarityCard, ReadySite, SiteCard
    from ironsworn_desktop.content.world import Article, TruthCard

Card = TypeVar("Card", MoveCard, AssetCard)


class Library:
    """`packs` are homebrew, as stored. The sheet can be shown without unpacking any that replaces nothing.

    A replacement has the id of the item that it replaces, so all that names that item leads to it. An
    expansion replaces only what comes before it, and a pack only what is built in, if the player agrees.
    """

    def __init__(self, ruleset: Json, *expansions: Json, packs: Sequence[StoredPack] = ()) -> None:
        self._given = (ruleset, *expansions)
        self._packs = packs

    @cached_property
    def _expansions(self) -> tuple[Overlay, ...]:
        return tuple(
            overlay(
                package,
                "replaces",
                _replaceable_ids(() if KEEPS_ORIGINALS in package else self._given[:place]),
            )
            for place, package in enumerate(self._given[1:], start=1)
        )

    @cached_property
    def _replacing(self) -> dict[int, Overlay]:
        """The packs that may replace, by their place. Of two that replace one item, the later does."""
        overlays: dict[int, Overlay] = {}
        moved = {alias: key for each in self._expansions for alias, key in each.aliases.items()}
        for place, pack in reversed(list(enumerate(self._packs))):
            if pack.replaces:
                taken = (each.replaced for each in overlays.values())
                free = _replaceable_ids(self._built_in).difference(*taken)
                overlays[place] = overlay(pack.content.package, MAY_REPLACE, free, moved)
        return overlays

    @property
    def given(self) -> tuple[Json, ...]:
        """The game's package and its expansions', with their own ids."""
        return self._given

    @property
    def _built_in(self) -> tuple[Json, ...]:
        return (self._given[0], *(each.package for each in self._expansions))

    @cached_property
    def _homebrew(self) -> tuple[Json, ...]:
        return tuple(
            self._replacing[place].package if pack.replaces else pack.content.package
            for place, pack in enumerate(self._packs)
        )

    @property
    def _packages(self) -> tuple[Json, ...]:
        return (*self._built_in, *self._homebrew)

    @cached_property
    def _aliases(self) -> dict[str, str]:
        overlays = (*self._expansions, *self._replacing.values())
        return {alias: key for each in overlays for alias, key in each.aliases.items()}

    def id_in_play(self, item_id: str) -> str:
        """A replacement goes by the id of the item that it replaces."""
        return self._aliases.get(item_id, item_id)

    @cached_property
    def replaced(self) -> frozenset[str]:
        """The ids of the built-in items whose place a pack has taken."""
        return frozenset(key for each in self._replacing.values() for key in each.replaced)

    @property
    def has_large_pack(self) -> bool:
        return any(pack.content.is_large for pack in self._packs)

    def read_everything(self) -> set[str]:
        """Gives the id of every item."""
        names = (name for name, part in vars(Library).items() if isinstance(part, cached_property))
        parts = (getattr(self, name) for name in names if name != "sheet" and not name.startswith("_"))
        return {key for part in parts if isinstance(part, Mapping) for key in part}

    def texts(self) -> Iterator[str]:
        """Every text in the packages, but for ids and for packs that take long to read."""
        packs = (pack.content.package for pack in self._packs if not pack.content.is_large)
        pending: list[object] = [*self._built_in, *packs]
        while pending:
            item = pending.pop()
            if isinstance(item, str):
                yield item
            elif isinstance(item, dict):
                pending += (value for key, value in item.items() if not key.startswith("_"))
            elif isinstance(item, list):
                pending += item

    def _lazy_cards(self, readers: Callable[[Json], Mapping[str, Callable[[], Card]]]) -> LazyCards[Card]:
        packages = (self._given[0], *(each.cards for each in self._expansions))
        built_in = {key: read for package in packages for key, read in readers(package).items()}

        def in_place_of(old: Callable[[], Card], new: Callable[[], Card], title: str) -> Callable[[], Card]:
            def read() -> Card:
                card = replace(new(), pack=title)
                if isinstance(card, MoveCard):
                    return replace(card, category=old().category, category_id=old().category_id)
                return card

            return read

        def renamed(alias: str, key: str) -> Callable[[], Card]:
            return lambda: replace(built_in[key](), id=alias)

        for each in self._replacing.values():
            for key, new in readers(each.cards).items():
                if key in each.replaced:
                    built_in[key] = in_place_of(built_in[key], new, each.given["title"])
        return LazyCards(
            built_in,
            lambda: {
                key: replace(read(), pack=package["title"])
                for package in self._homebrew
                for key, read in readers(package).items()
            },
            {alias: renamed(alias, key) for alias, key in self._aliases.items() if key in built_in},
        )

    @cached_property
    def sheet(self) -> SheetRules:
        ruleset, *expansions = self._given
        return read_sheet_rules(
            ruleset["rules"],
            [package.get("rules") or {} for package in expansions],
            [json.loads(pack.sheet_rules) for pack in self._packs if pack.sheet_rules],
        )

    @cached_property
    def moves(self) -> Mapping[str, MoveCard]:
        return self._lazy_cards(move_readers)

    @cached_property
    def assets(self) -> Mapping[str, AssetCard]:
        return self._lazy_cards(asset_readers)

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

        built_in = {table.id: table for package in self._built_in for table in read_tables(package)}
        tables = built_in | {
            table.id: replace(table, pack=package["title"])
            for package in self._homebrew
            for table in read_tables(package)
        }
        for key in built_in.keys() & {*self.replaced, *self._aliases}:
            tables[key] = replace(tables[self._aliases.get(key, key)], id=key, group=built_in[key].group)
        for key in built_in.keys() & self.replaced:
            tables[key] = replace(tables[key], collections=built_in[key].collections)
        return tables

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

    def rarity_cost(self, asset_id: str) -> int | None:
        """The experience that a rarity for this asset costs, if the rules say."""
        costs = {card.asset: card.cost for card in self.rarities.values()}
        for package in self._built_in:
            costs = package.get(RARITY_COSTS, {}) | costs
        return costs.get(asset_id)

    def _site_cards(self, section: str) -> Mapping[str, SiteCard]:
        from ironsworn_desktop.content.sites import read_site_cards

        return {card.id: card for package in self._packages for card in read_site_cards(package, section)}

    @cached_property
    def truths(self) -> Mapping[str, TruthCard]:
        from ironsworn_desktop.content.world import read_truths

        first = max((place for place, each in enumerate(self._given) if REPLACES_TRUTHS in each), default=0)
        return {truth.id: truth for package in self._packages[first:] for truth in read_truths(package)}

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
        found = {key: source for package in self._packages for key, source in _inherited(package, None)}
        return found | {alias: found[key] for alias, key in self._aliases.items() if key in found}


def _replaceable_ids(packages: Sequence[Json]) -> set[str]:
    return {item["_id"] for package in packages for item in replaceable_items(package)}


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

"""Everything in a set of Datasworn packages, each part read when first asked for."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from ironsworn_desktop.content.assets import AssetCard, read_assets
from ironsworn_desktop.content.datasworn import Json, Source, read_source
from ironsworn_desktop.content.moves import MoveCard, read_moves
from ironsworn_desktop.content.oracles import Table, read_tables
from ironsworn_desktop.content.sheet_rules import SheetRules, read_sheet_rules


class Library:
    def __init__(self, ruleset: Json) -> None:
        self._packages = (ruleset,)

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
    def sources(self) -> tuple[Source, ...]:
        """Licences go by the item, not by the package, so every item is asked."""
        return tuple(dict.fromkeys(source for package in self._packages for source in _sources(package)))


def _sources(node: Json) -> Iterator[Source]:
    if "_source" in node:
        yield read_source(node)
    for child in node.values():
        if isinstance(child, dict):
            yield from _sources(child)

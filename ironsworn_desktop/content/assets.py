"""Asset cards: abilities, fields to write in, and meters."""

from collections.abc import Iterator
from dataclasses import dataclass

from ironsworn_desktop.content.datasworn import Json, key_of, walk


@dataclass(frozen=True, slots=True)
class AssetCard:
    id: str
    name: str
    category: str
    counts_as_debility: bool

    @property
    def key(self) -> str:
        return key_of(self.id)


def read_assets(package: Json) -> Iterator[AssetCard]:
    for asset, _ in walk(package.get("assets")):
        yield AssetCard(asset["_id"], asset["name"], asset["category"], asset["count_as_impact"])

"""Delve's themes and domains."""

from collections.abc import Iterator
from dataclasses import dataclass

from ironsworn_desktop.content.datasworn import Json, Source, read_source
from ironsworn_desktop.content.oracles import Table, read_table


@dataclass(frozen=True, slots=True, kw_only=True)
class SiteCard:
    """A theme or a domain. A site's features, and its dangers, are one d100 table over both its cards."""

    id: str
    name: str
    summary: str
    features: Table
    dangers: Table
    name_oracle: str  # a domain's table of words for such a place
    source: Source


def read_site_cards(package: Json, section: str) -> Iterator[SiteCard]:
    for card in (package.get(section) or {}).values():
        yield SiteCard(
            id=card["_id"],
            name=card["name"],
            summary=card.get("summary") or "",
            features=_table(card, "features"),
            dangers=_table(card, "dangers"),
            name_oracle=card.get("name_oracle") or "",
            source=read_source(card),
        )


def _table(card: Json, part: str) -> Table:
    return read_table({"_id": f"{card['_id']}.{part}", "name": card["name"], "rows": card[part]}, "")

"""Delve's themes and domains, its ready-made sites, and its rarities."""

from collections.abc import Iterator
from dataclasses import dataclass

from ironsworn_desktop.content.datasworn import Json, Source, read_source
from ironsworn_desktop.content.oracles import Table, read_table
from ironsworn_desktop.rules.progress import Rank


@dataclass(frozen=True, slots=True, kw_only=True)
class SiteCard:
    """A theme or a domain. A site's features, and its dangers, are one d100 table over both its cards."""

    id: str
    name: str
    summary: str
    description: str
    features: Table
    dangers: Table
    name_oracle: str  # a domain's table of words for such a place
    source: Source


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadySite:
    id: str
    name: str
    rank: Rank
    theme: str
    domain: str
    denizens: tuple[tuple[str, str], ...]  # a name and a foe's id, either of which may be empty
    description: str


@dataclass(frozen=True, slots=True, kw_only=True)
class RarityCard:
    id: str
    name: str
    asset: str  # the id of the card that it augments
    cost: int  # in experience
    description: str
    source: Source


def read_site_cards(package: Json, section: str) -> Iterator[SiteCard]:
    for card in (package.get(section) or {}).values():
        yield SiteCard(
            id=card["_id"],
            name=card["name"],
            summary=card.get("summary") or "",
            description=card.get("description") or "",
            features=_table(card, "features"),
            dangers=_table(card, "dangers"),
            name_oracle=card.get("name_oracle") or "",
            source=read_source(card),
        )


def read_ready_sites(package: Json) -> Iterator[ReadySite]:
    for site in (package.get("delve_sites") or {}).values():
        yield ReadySite(
            id=site["_id"],
            name=site["name"],
            rank=Rank.numbered(site.get("rank")) or Rank.DANGEROUS,
            theme=site.get("theme") or "",
            domain=site.get("domain") or "",
            denizens=tuple(
                (each.get("name") or "", each.get("npc") or "") for each in site.get("denizens") or ()
            ),
            description=site.get("description") or "",
        )


def read_rarities(package: Json) -> Iterator[RarityCard]:
    for rarity in (package.get("rarities") or {}).values():
        yield RarityCard(
            id=rarity["_id"],
            name=rarity["name"],
            asset=rarity.get("asset") or "",
            cost=rarity.get("xp_cost") or 3,
            description=rarity.get("description") or "",
            source=read_source(rarity),
        )


def _table(card: Json, part: str) -> Table:
    rows = list(map(_with_suggestions, card[part]))
    return read_table({"_id": f"{card['_id']}.{part}", "name": card["name"], "rows": rows}, "")


def _with_suggestions(row: Json) -> Json:
    """“Something unusual” and “a new theme” say nothing until the tables that they suggest are rolled."""
    suggested = (each for each in row.get("suggestions") or () if str(each).startswith("oracle_rollable:"))
    if rolls := " / ".join(f"{{{{text>{table}}}}}" for table in suggested):
        return {"template": {"text": f"{row['text']}: {rolls}"}} | row
    return row

"""Stargazer's world: its factions, and its sectors with all that lies in their hexes."""

import re
from collections.abc import Iterator, Mapping

from ironsworn_desktop.campaign.text.links import link_to
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import Connection, TrackKind
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.maps.hexes import Hex
from ironsworn_desktop.exchange.importing import limits
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.games import star_map
from ironsworn_desktop.exchange.importing.loose import Loose, bare, number_of, text_of
from ironsworn_desktop.exchange.importing.profiles import add_profiled
from ironsworn_desktop.exchange.importing.request import Request
from ironsworn_desktop.exchange.iron_journal.maps import CELL
from ironsworn_desktop.exchange.iron_journal.sheet import add_track, characters_of
from ironsworn_desktop.i18n import tr

_MOST_HEXES = 60  # across or down; Stargazer's own map has some 24 by 13
# A hex's lists, in the order in which they stand for it, with the generator of each.
_PLACES = {
    "settlements": "settlement",
    "planets": "planet",
    "derelicts": "derelict",
    "vaults": "vault",
    "stars": "star",
    "ships": "ship",
    "creatures": "creature",
}
_PINNED = (*_PLACES, "sightings", "npcs")
# Our keys for Stargazer's, where they differ: for any kind of page, or for one.
_KEYS = {
    "outer_first_look": "first_look",
    "behaviour": "behavior",
    "current_zone": "zone",
    **{f"explore_{key}": key for key in ("area", "feature", "peril", "opportunity")},
    **{f"interior_{key}": key for key in ("feature", "peril", "opportunity")},
    "planet/type": "class",
    "ship/class": "type",
    "star/description": "object",
    "faction/sphere": "focus",
}
_NOT_FACTS = ("id", "name", "notes", "track", "connection", "bond", "colour", "image", "faction_id")


def add_sectors(builder: Builder, request: Request, campaign: Loose) -> None:
    factions = {}
    for faction in campaign.parts("factions"):
        if page := _add_page(builder, "faction", faction):
            factions[faction.text("id")] = link_to(page.title)
    # The save does not say which sector the party is in, so the first that has their hex is taken.
    party = characters_of(campaign)[0].text("location")
    limits.MAPS.check(len(sectors := campaign.parts("sectors")))
    for sector in request.each(sectors):
        cells = _cells(sector)
        limits.MARKS.check(sum(len(cell.values(key)) for cell in cells.values() for key in _PINNED))
        is_here = bool(party) and party in cells
        _Sector(builder, sector, factions).add(_hex(party) if is_here else None)
        party = "" if is_here else party
        region = bare(sector.get("region"))
        if region in builder.ruleset.oracles().regions and (is_here or "region" not in builder.campaign):
            builder.campaign["region"] = region
    if _hex(party):
        builder.left.append(tr("The party's place on the map, since no sector has anything in that hex."))


class _Sector:
    def __init__(self, builder: Builder, given: Loose, factions: Mapping[str, str]) -> None:
        self._builder, self._given, self._factions = builder, given, factions
        self._name = given.text("name") or tr("Sector")

    def add(self, party: Hex | None) -> None:
        builder, given = self._builder, self._given
        about = facts({tr("Region"): given.text("region"), tr("Control"): given.text("control")})
        builder.page(self._name, PageKind.PLACE, f"{about}\n\n{literal(given.text('notes'))}")
        places: list[tuple[Page, Hex]] = []
        passages = []
        for key, cell in _cells(given).items():
            pages, spot = self._add_cell(key, cell), _hex(key)
            if spot:
                places += ((page, spot) for page in pages)
                passages += [spot] * (bare(cell.get("stat")) in ("passage", "route"))
            else:
                where = tr(
                    "Where {place} lies on the map {name}.", place=cell.text("name") or key, name=self._name
                )
                builder.left += [where] * bool(pages)
        for record in star_map(self._name, places, passages, party):
            builder.add(record)

    def _add_cell(self, key: str, cell: Loose) -> list[Page]:
        """Gives the pages to pin: the hex's places, or else its people."""
        builder = self._builder
        places = [
            page
            for heading, kind in _PLACES.items()
            for each in cell.parts(heading)
            if (page := self._add_place(kind, each))
        ]
        sightings = (each for each in cell.parts("sightings") if each.text("name") or each.text("notes"))
        places += (builder.page(s.get("name"), PageKind.PLACE, literal(s.text("notes"))) for s in sightings)
        name = "" if cell.text("name") in (key, cell.text("id")) else cell.text("name")
        notes = f"{self._linked(*cell.values('factions'))}\n\n{literal(cell.text('notes'))}".strip()
        if notes or (name and name not in (page.name for page in places)):
            places.insert(0, self._own_page(name, notes, places))
        home = next((page.id for page in places if page.kind is PageKind.PLACE), None)
        people = [page for each in cell.parts("npcs") if (page := _add_person(builder, each, home))]
        return places or people

    def _add_place(self, kind: str, given: Loose) -> Page | None:
        """Some kinds' tables go by the region."""
        if kind in ("planet", "settlement", "ship"):
            given = Loose({"region": self._given.text("region"), **dict(given.items())})
        return _add_page(self._builder, kind, given, self._linked(given.get("factionId")))

    def _own_page(self, name: str, notes: str, places: list[Page]) -> Page:
        """Links go by name, so a hex does not take the name of a place in it."""
        if places and name in ("", *(page.name for page in places)):
            name = tr("Around {place}", place=name or places[0].title)
        return self._builder.page(name, PageKind.PLACE, notes)

    def _linked(self, *ids: object) -> str:
        links = ", ".join(self._factions[key] for key in map(text_of, ids) if key and key in self._factions)
        return links and f"**{tr('Factions')}:** {links}"


def _cells(sector: Loose) -> dict[str, Loose]:
    return {Loose(cell).text("id") or key: Loose(cell) for key, cell in sector.part("cells").items()}


def _hex(cell_id: str) -> Hex | None:
    found = CELL.fullmatch(cell_id)
    return (int(found[1]), int(found[2])) if found and max(map(int, found.groups())) < _MOST_HEXES else None


def _add_person(builder: Builder, given: Loose, home: str | None) -> Page | None:
    name, track = given.text("name"), given.part("track")
    if given.flag("connection") or given.flag("bond"):
        connection = Connection(roles=tuple(filter(None, [given.text("role")])), is_bonded=given.flag("bond"))
        add_track(builder, track, name or tr("Connection"), TrackKind.CONNECTION, connection=connection)
    elif any(map(number_of, track.values("boxes"))):
        add_track(builder, track, name, TrackKind.OTHER)
    if given.text("image"):
        builder.left.append(tr("The picture of {name}.", name=name))
    return _add_page(builder, "person", given, home=home)


def _add_page(
    builder: Builder, kind: str, given: Loose, lead: str = "", home: str | None = None
) -> Page | None:
    known = {_KEYS.get(f"{kind}/{key}") or _KEYS.get(key, key): text for key, text in _facts(given) if text}
    if not (given.text("name") or known or given.text("notes")):
        return None
    notes = f"{lead}\n\n{literal(given.text('notes'))}".strip()
    return add_profiled(builder, kind, given.text("name"), known, notes, home=home)


def _facts(given: Loose, prefix: str = "") -> Iterator[tuple[str, str]]:
    for word, value in given.items():
        key = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", word).lower()
        if bare(key) not in map(bare, _NOT_FACTS):
            yield prefix + key, text_of(value)
            yield from _facts(Loose(value), f"{prefix}{key}_")

"""Iron Journal's truths, people, places and sites: in flat lists at first, and later in a map's cells."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.datasworn import capitalised
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.loose import Loose, literal, number_of, text_of
from ironsworn_desktop.exchange.iron_journal.sheet import add_track
from ironsworn_desktop.i18n import tr

_PERSON = ("pronouns", "kin", "role", "goal", "descriptor", "disposition", "activity")
_PLACE = ("region", "type", "descriptor", "trouble")
_DENIZENS = (
    "veryCommon",
    *(
        f"{band}{n}"
        for band, size in (("common", 3), ("uncommon", 4), ("rare", 3))
        for n in range(1, size + 1)
    ),
    "unforeseen",
)


class World:
    def __init__(self, campaign: Loose) -> None:
        self._campaign = campaign
        cells = (cell for chart in campaign.parts("maps") for cell in chart.parts("cells"))
        # Whatever holds the three lists, and the name of that spot on the map.
        self._spots = [(campaign, ""), *((cell, _name_of(cell)) for cell in cells)]

    @property
    def bonds(self) -> list[str]:
        people = (person for spot, _ in self._spots for person in spot.parts("npcs"))
        return [person.text("name") for person in people if person.flag("bond") and person.text("name")]

    def add_to(self, builder: Builder) -> None:
        builder.truths({name: text_of(text) for name, text in self._campaign.part("truths").items()})
        for spot, where in self._spots:
            places = spot.parts("locations")
            if where and where not in (place.text("name") for place in places):
                builder.page(where, PageKind.PLACE)
            for place in places:
                _add_page(builder, place, PageKind.PLACE, _PLACE, where)
            for person in spot.parts("npcs"):
                _add_page(builder, person, PageKind.PERSON, _PERSON, where)
                if any(map(number_of, person.values("track", "boxes"))):
                    add_track(builder, person.part("track"), person.text("name"), TrackKind.OTHER)
            for site in spot.parts("sites"):
                _add_site(builder, site, where)
        for chart in self._campaign.parts("maps"):
            name = chart.text("name") or tr("Map")
            if notes := chart.text("notes"):
                builder.page(name, PageKind.PLACE, literal(notes))
            if chart.part("cells") or chart.text("image").startswith("data:"):
                builder.left.append(tr("The map {name}: its picture, routes and positions.", name=name))


def _name_of(cell: Loose) -> str:
    return "" if cell.text("name") == cell.text("id") else cell.text("name")


def _add_page(builder: Builder, given: Loose, kind: PageKind, keys: tuple[str, ...], where: str) -> None:
    known = {capitalised(key): given.text(key) for key in keys}
    texts = literal(given.text("description")), literal(given.text("notes"))
    if given.text("name") or any(known.values()) or any(texts):
        if where != given.text("name"):
            known[tr("Where")] = where
        builder.page(given.get("name"), kind, "\n\n".join(filter(None, (facts(known), *texts))))


def _add_site(builder: Builder, given: Loose, where: str) -> None:
    name = given.text("name") or given.text("track", "name")
    site = builder.site(
        name,
        given.text("theme"),
        given.text("domain"),
        [given.text("denizens", key) for key in _DENIZENS],
        objective=given.text("objective"),
        notes="\n".join(filter(None, (given.text("notes"), where and tr("Location: {place}", place=where)))),
    )
    add_track(builder, given.part("track"), name, TrackKind.SITE, site=site)

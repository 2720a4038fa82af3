"""Actions on pins. Each pin is a page, which outlives it."""

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.map import Map, Pin, Route, Spot
from ironsworn_desktop.campaign.text.links import page_named, unused_name
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.maps.contents import ashore, terrain_of
from ironsworn_desktop.engine.oracles.resolver import consult
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

_ASKINGS = 4  # after so many answers that do not suit the region, the oracle must mean it


def add_place(scene: Scene, map_id: str, spot: Spot) -> str:
    _pin_ashore(scene, map_id, spot, _new_page(scene, "", PageKind.PLACE))
    return tr("Add a place")


def pin_page(scene: Scene, map_id: str, spot: Spot, page_id: str) -> str:
    page = scene.all(Page)[page_id]
    _pin_ashore(scene, map_id, spot, page)
    return tr("Pin {name}", name=page.title)


def pin_track(scene: Scene, map_id: str, spot: Spot, track_id: str) -> str:
    """A site or a foe is given a page of its name, unless it has one."""
    track = scene.all(Track)[track_id]
    kind = PageKind.PERSON if track.kind is TrackKind.FOE else PageKind.PLACE
    page = page_named(scene, track.title) or _new_page(scene, str(track.title), kind)
    _pin_ashore(scene, map_id, spot, page, track_id)
    return tr("Pin {name}", name=track.title)


def discover(scene: Scene, map_id: str, spot: Spot) -> str:
    """Ask what is here. At sea the answer is something that belongs there, so its pin stays afloat."""
    book, terrain = scene.ruleset.oracles(), terrain_of(scene, scene.all(Map)[map_id])
    if book.survey is None:
        raise PlainError(tr("This game has no oracle of places."))
    region = terrain.region_at(*spot) if terrain else None
    survey = book.survey(region.article if region else "", terrain.is_land(*spot) if terrain else True)
    for _ in range(_ASKINGS):
        answer = consult(survey.oracle, book.tables, scene.dice.roll)
        if not answer.text.endswith(survey.misfits):
            break
    notes = tr("**Region:** {name}", name=region.name) if region else ""
    page = _new_page(scene, unused_name(scene, answer.text), PageKind.PLACE, str(notes))
    emblem = next((emblem for emblem, ends in survey.emblems.items() if answer.text.endswith(ends)), "")
    scene.put(Pin(map=map_id, page=page.id, x=spot[0], y=spot[1], emblem=emblem))
    question = tr("What is here? ({region})", region=region.name) if region else tr("What is here?")
    scene.log(Entry(kind=EntryKind.ORACLE, text=question, notes=answer.lines, answer=answer))
    return tr("Discover {name}", name=page.title)


def move_pin(scene: Scene, pin_id: str, spot: Spot) -> str:
    for route in scene.all(Route).values():
        if route.destination_pin == pin_id:
            scene.put(route.replace(destination=spot))
    return tr("Move {name}", name=_update(scene, pin_id, x=spot[0], y=spot[1]))


def set_emblem(scene: Scene, pin_id: str, emblem: str) -> str:
    return tr("Set the emblem of {name}", name=_update(scene, pin_id, emblem=emblem))


def lead_to(scene: Scene, pin_id: str, map_id: str | None) -> str:
    return tr("Set where {name} leads", name=_update(scene, pin_id, leads_to=map_id))


def remove_pin(scene: Scene, pin_id: str) -> str:
    """A page on which nothing was ever written goes with its only pin."""
    pin = scene.all(Pin)[pin_id]
    page = scene.all(Page)[pin.page]
    scene.delete(pin)
    is_blank = page == Page(id=page.id, name="", kind=page.kind, order=page.order)
    if is_blank and all(each.page != page.id for each in scene.all(Pin).values()):
        scene.delete(page)
    return tr("Unpin {name}", name=page.title)


def _new_page(scene: Scene, name: str, kind: PageKind, notes: str = "") -> Page:
    return scene.put(Page(name=name, kind=kind, notes=notes, order=scene.next_order(Page)))


def _pin_ashore(scene: Scene, map_id: str, spot: Spot, page: Page, track_id: str | None = None) -> None:
    x, y = ashore(scene, scene.all(Map)[map_id], spot)
    scene.put(Pin(map=map_id, page=page.id, x=x, y=y, track=track_id))


def _update(scene: Scene, pin_id: str, **changes: object) -> str:
    """Gives the pin's name."""
    return scene.all(Page)[scene.put(scene.all(Pin)[pin_id].replace(**changes)).page].title

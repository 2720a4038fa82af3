"""Actions on pins. Each pin is a page, which outlives it."""

from collections.abc import Callable

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.map import Map, Pin, Route, Spot
from ironsworn_desktop.campaign.text.links import page_named, unused_name
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.maps.contents import terrain_of
from ironsworn_desktop.engine.maps.passages import delete_pin
from ironsworn_desktop.engine.maps.spots import for_new_pin, hexes_of, in_a_hex
from ironsworn_desktop.engine.oracles.actions import answer_of, region_of
from ironsworn_desktop.engine.oracles.generators import page_for
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

_ASKINGS = 4  # after so many answers that do not suit the region, the oracle must mean it
_LONGEST_NAME = 36


def add_place(scene: Scene, map_id: str, spot: Spot) -> str:
    _pin(scene, map_id, spot, _new_page(scene, "", PageKind.PLACE))
    return tr("Add a place")


def pin_page(scene: Scene, map_id: str, spot: Spot, page_id: str) -> str:
    page = scene.all(Page)[page_id]
    _pin(scene, map_id, spot, page)
    return tr("Pin {name}", name=page.title)


def pin_track(scene: Scene, map_id: str, spot: Spot, track_id: str) -> str:
    """A site or a foe is given a page of its name, unless it has one."""
    track = scene.all(Track)[track_id]
    kind = PageKind.PERSON if track.kind is TrackKind.FOE else PageKind.PLACE
    page = page_named(scene, track.title) or _new_page(scene, str(track.title), kind)
    _pin(scene, map_id, spot, page, track_id)
    return tr("Pin {name}", name=track.title)


def discover(scene: Scene, map_id: str, spot: Spot) -> str:
    """Ask what is here."""
    return (scene.ruleset.charting().discover or survey)(scene, map_id, spot)


def survey(
    scene: Scene, map_id: str, spot: Spot, is_misfit: Callable[[Answer], bool] = lambda _: False
) -> str:
    """Ask the book's oracle of places. At sea the answer belongs there, so its pin stays afloat."""
    book, chart = scene.ruleset.oracles(), scene.all(Map)[map_id]
    if book.survey is None:
        raise PlainError(tr("This game has no oracle of places."))
    terrain = terrain_of(scene, chart)
    region = terrain.region_at(*spot) if terrain else None
    asked = book.survey(
        region.article if region else region_of(scene), terrain.is_land(*spot) if terrain else True
    )
    for _ in range(_ASKINGS):
        answer = answer_of(scene, asked.oracle)
        if not (answer.text.endswith(asked.misfits) or is_misfit(answer)):
            break
    generated = page_for(scene, answer) if book.generators else None
    page = generated or _page_of(scene, answer, region.name if region else "")
    emblem = next((emblem for emblem, ends in asked.emblems.items() if answer.text.endswith(ends)), "")
    x, y = in_a_hex(scene, chart, spot)
    scene.put(Pin(map=map_id, page=page.id, x=x, y=y, emblem=emblem))
    where = region.name if region else generated and generated.name
    question = tr("What is here? ({region})", region=where) if where else tr("What is here?")
    scene.log(Entry(kind=EntryKind.ORACLE, text=question, notes=answer.lines, answer=answer))
    return tr("Discover {name}", name=page.title)


def move_pin(scene: Scene, pin_id: str, spot: Spot) -> str:
    """Among hexes the party goes with a pin at which it stands."""
    pin = scene.all(Pin)[pin_id]
    chart = scene.all(Map)[pin.map]
    spot = in_a_hex(scene, chart, spot, pin_id)
    if chart.party == pin.spot and hexes_of(scene, chart):
        scene.put(chart.replace(party=spot))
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
    delete_pin(scene, pin)
    is_blank = page == Page(id=page.id, name="", kind=page.kind, order=page.order)
    if is_blank and all(each.page != page.id for each in scene.all(Pin).values()):
        scene.delete(page)
    return tr("Unpin {name}", name=page.title)


def _page_of(scene: Scene, answer: Answer, region: str) -> Page:
    """An answer that is too long for a name goes in the notes."""
    if len(answer.text) > _LONGEST_NAME:
        return _new_page(scene, unused_name(scene, str(tr("Sighting"))), PageKind.PLACE, str(answer.text))
    notes = tr("**Region:** {name}", name=region) if region else ""
    return _new_page(scene, unused_name(scene, answer.text), PageKind.PLACE, str(notes))


def _new_page(scene: Scene, name: str, kind: PageKind, notes: str = "") -> Page:
    return scene.put(Page(name=name, kind=kind, notes=notes, order=scene.next_order(Page)))


def _pin(scene: Scene, map_id: str, spot: Spot, page: Page, track_id: str | None = None) -> None:
    x, y = for_new_pin(scene, scene.all(Map)[map_id], spot)
    scene.put(Pin(map=map_id, page=page.id, x=x, y=y, track=track_id))


def _update(scene: Scene, pin_id: str, **changes: object) -> str:
    """Gives the pin's name."""
    return scene.all(Page)[scene.put(scene.all(Pin)[pin_id].replace(**changes)).page].title

"""Actions on whole maps, and on the labels and lines that are drawn on them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ironsworn_desktop.campaign.map import (
    LONGEST_LABEL,
    LONGEST_STROKE,
    ON_MAPS,
    HexGrid,
    Ink,
    Label,
    Map,
    Pin,
    Route,
    Spot,
    Stroke,
)
from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.campaign.terrain import Drawing, Starfield
from ironsworn_desktop.engine.maps.contents import on_map, readable_terrain
from ironsworn_desktop.engine.maps.hexes import fitted_grid
from ironsworn_desktop.engine.maps.pins import move_pin
from ironsworn_desktop.engine.maps.spots import ashore, passable
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


class Drawn(NamedTuple):
    """A generated map that is not yet in a campaign."""

    seed: int
    terrain: Drawing


def add_map(scene: Scene, ground: Drawn | NewPicture | None = None) -> str:
    new_map(scene, ground)
    return tr("Add a map")


def new_map(scene: Scene, ground: Drawn | NewPicture | None) -> Map:
    name = ground.terrain.title if isinstance(ground, Drawn) else tr("Map")
    taken = {each.name for each in scene.all(Map).values()}
    names = (str(name), *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    chart = Map(name=next(each for each in names if each not in taken), order=scene.next_order(Map))
    scene.put(chart)
    if ground:
        set_ground(scene, chart.id, ground)
    return scene.all(Map)[chart.id]


def first_grid(terrain: Drawing) -> HexGrid | None:
    return fitted_grid(terrain) if isinstance(terrain, Starfield) else None


def set_ground(scene: Scene, map_id: str, ground: Drawn | NewPicture) -> str:
    """What lies on the map stays, but pins, routes and the party step out of a new sea.

    A map with no pins that still has the name of its drawing takes the name of the new one.
    """
    chart = scene.all(Map).get(map_id)
    if chart is None:  # It was deleted while its ground was being made.
        return add_map(scene, ground)
    if isinstance(ground, NewPicture):
        scene.put(chart.replace(picture=scene.add_picture(ground), terrain=None, seed=None))
        return tr("Change the picture of {name}", name=chart.title)
    pins, routes = on_map(scene, Pin, map_id), on_map(scene, Route, map_id)
    if not (former := readable_terrain(scene, chart)):
        chart = chart.replace(grid=chart.grid or first_grid(ground.terrain))
    elif chart.name == former.title and not pins:
        chart = chart.replace(name=ground.terrain.title)
    chart = chart.replace(terrain=scene.add_blob(ground.terrain.to_bytes()), seed=ground.seed, picture=None)
    party = ground.terrain.start
    if chart.party and (pins or routes):
        is_at_a_pin = any(pin.spot == chart.party for pin in pins)
        party = (ashore if is_at_a_pin else passable)(scene, chart, chart.party)
    scene.put(chart.replace(party=party))
    for route in routes:
        scene.put(_made_passable(scene, chart, route))
    for pin in pins:
        move_pin(scene, pin.id, ashore(scene, chart, pin.spot))
    scene.field = None
    return tr("Draw another map")


def rename_map(scene: Scene, map_id: str, name: str) -> str:
    scene.put(scene.all(Map)[map_id].replace(name=name))
    scene.field = f"{map_id}/name"
    return tr("Rename the map")


def delete_map(scene: Scene, map_id: str) -> str:
    """The pages of its pins stay."""
    for kind in ON_MAPS:
        for record in on_map(scene, kind, map_id):
            scene.delete(record)
    for pin in scene.all(Pin).values():
        if pin.leads_to == map_id:
            scene.put(pin.replace(leads_to=None))
    chart = scene.all(Map)[map_id]
    scene.delete(chart)
    return tr("Delete {name}", name=chart.title)


def set_grid(scene: Scene, map_id: str, grid: HexGrid | None) -> str:
    chart = scene.all(Map)[map_id]
    scene.put(chart.replace(grid=grid))
    if grid and chart.grid:
        scene.field = f"{map_id}/grid"
        return tr("Fit the hexes")
    return tr("Add hexes") if grid else tr("Remove the hexes")


def add_label(scene: Scene, map_id: str, spot: Spot, ink: Ink) -> str:
    scene.put(Label(map=map_id, text="", x=spot[0], y=spot[1], ink=ink))
    return tr("Add a label")


def write_label(scene: Scene, label_id: str, text: str) -> str:
    scene.put(scene.all(Label)[label_id].replace(text=text[:LONGEST_LABEL]))
    scene.field = f"{label_id}/text"
    return tr("Write a label")


def move_label(scene: Scene, label_id: str, spot: Spot) -> str:
    scene.put(scene.all(Label)[label_id].replace(x=spot[0], y=spot[1]))
    return tr("Move a label")


def add_stroke(scene: Scene, map_id: str, points: Sequence[Spot], ink: Ink) -> str:
    """A very long line keeps every second point, or third, and its end."""
    every = ceil(len(points) / (LONGEST_STROKE - 1))
    scene.put(Stroke(map=map_id, points=(*points[:-1:every], points[-1]), ink=ink))
    return tr("Draw a line")


def set_ink(scene: Scene, kind: type[Label] | type[Stroke], drawing_id: str, ink: Ink) -> str:
    scene.put(scene.all(kind)[drawing_id].replace(ink=ink))
    return tr("Change the ink")


def erase(scene: Scene, kind: type[Label] | type[Stroke], drawing_id: str) -> str:
    scene.delete(scene.all(kind)[drawing_id])
    return tr("Delete a label") if kind is Label else tr("Delete a line")


def _made_passable(scene: Scene, chart: Map, route: Route) -> Route:
    return route.replace(
        start=passable(scene, chart, route.start),
        waypoints=[each.replace(spot=passable(scene, chart, each.spot)) for each in route.waypoints],
        destination=passable(scene, chart, route.destination) if route.destination else None,
    )

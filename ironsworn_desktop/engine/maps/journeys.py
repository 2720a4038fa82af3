"""The party's marker, and the routes of journeys, which follow their tracks in the same step."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ironsworn_desktop.campaign.map import Map, Route, Spot, Waypoint, within_map
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import EventKind, Track, TrackEvent, TrackStatus
from ironsworn_desktop.engine.maps.contents import routes_on, wayfinder_of
from ironsworn_desktop.engine.maps.spots import passable
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import MAX_TICKS, TICKS_PER_BOX

if TYPE_CHECKING:
    from ironsworn_desktop.engine.maps.wayfinder import Wayfinder

_ARRIVAL = MAX_TICKS + TICKS_PER_BOX  # A full track still stands short of its destination.
_SWERVES = (0.22, -0.1, -0.26, 0.14)  # how far each leg in turn strays, for its length
_CENTRE = (0.5, 0.5)
_MOST_LEGS_FOUND = 200  # on one map, since each may take a search of all of it


class Trail(NamedTuple):
    """A route's line. It is not stored, but found from the waypoints and the shores."""

    travelled: list[Spot]
    ahead: list[Spot]  # to the destination of a journey that is under way


def trails_on(state: State, chart: Map) -> list[Trail]:
    """The latest journeys are the first to have their ways found."""
    routes = routes_on(state, chart.id)
    ways, legs_left = wayfinder_of(state, chart) if routes else None, _MOST_LEGS_FOUND

    def line(*spots: Spot) -> list[Spot]:
        nonlocal legs_left
        legs_left -= len(spots) - 1
        if ways is None or legs_left < 0:
            return list(spots)
        return [spots[0], *(spot for leg in pairwise(spots) for spot in ways.course(*leg)[1:])]

    def trail(route: Route, journey: Track) -> Trail:
        end = route.destination
        arrival = [end] if end and journey.status is TrackStatus.DONE else []
        travelled = line(route.start, *(each.spot for each in route.waypoints), *arrival)
        return Trail(travelled, line(route.reached, end) if end and journey.is_active else [])

    return [trail(*each) for each in reversed(routes)][::-1]


def follow(scene: Scene, journey: Track, event: TrackEvent) -> None:
    """Draw what has just happened to a journey. One with no route sets out from the party's marker."""
    route = scene.all(Route).get(journey.id)
    if event.after > event.before and (route := route or _from_the_party(scene, journey.id)):
        _travel(scene, route.replace(waypoints=(*route.waypoints, _waypoint(event))), len(route.waypoints))
    elif route and event.after < event.before and not event.move:  # A mark taken back, not a setback.
        kept = list(route.waypoints)
        while kept and kept[-1].ticks > event.after and _began_at(kept[-1]) >= event.after:
            kept.pop()
        _travel(scene, route.replace(waypoints=kept), len(kept))
    elif route and route.destination and event.kind in (EventKind.DONE, EventKind.REOPENED):
        _stand(scene, route.map, route.destination if event.kind is EventKind.DONE else route.reached)


def set_destination(scene: Scene, track_id: str, map_id: str, spot: Spot, pin_id: str | None = None) -> str:
    """Waypoints already reached are laid along the way, unless the player placed them or a later one."""
    journey, chart, route = scene.all(Track)[track_id], scene.all(Map)[map_id], scene.all(Route).get(track_id)
    if route is None or route.map != map_id:
        marks = [event for event in journey.history if event.after > event.before]
        marks = marks or ([TrackEvent(after=journey.ticks)] if journey.ticks else [])
        start = chart.party or passable(scene, chart, _CENTRE)
        route = Route(id=track_id, map=map_id, start=start, waypoints=tuple(map(_waypoint, marks)))
    placed = [count for count, each in enumerate(route.waypoints, 1) if each.is_placed]
    settled = len(route.waypoints) if route.destination else max(placed, default=0)
    _travel(scene, route.replace(destination=spot, destination_pin=pin_id), settled)
    return tr("Set the destination of {name}", name=journey.title)


def place_waypoint(scene: Scene, track_id: str, index: int, spot: Spot) -> str:
    route = scene.all(Route)[track_id]
    waypoints = list(route.waypoints)
    waypoints[index] = waypoints[index].replace(spot=spot, is_placed=True)
    moved = scene.put(route.replace(waypoints=waypoints))
    if scene.all(Map)[route.map].party == route.reached:
        _stand(scene, route.map, moved.reached)
    return tr("Place a waypoint")


def move_party(scene: Scene, map_id: str, spot: Spot | None) -> str:
    """A journey that stands where the party did goes with them."""
    stood = scene.all(Map)[map_id].party
    for route, journey in routes_on(scene, map_id):
        if spot and journey.is_active and route.reached == stood:
            if route.waypoints:
                place_waypoint(scene, route.id, -1, spot)
            else:
                scene.put(route.replace(start=spot))
    _stand(scene, map_id, spot)
    return tr("Move the party") if spot else tr("Take the party off the map")


def erase_route(scene: Scene, track_id: str) -> str:
    scene.delete(scene.all(Route)[track_id])
    return tr("Erase the route of {name}", name=scene.all(Track)[track_id].title)


def _from_the_party(state: State, track_id: str) -> Route | None:
    routes = (Route(id=track_id, map=each.id, start=each.party) for each in state.in_order(Map) if each.party)
    return next(routes, None)


def _waypoint(mark: TrackEvent) -> Waypoint:
    """`_travel` finds its spot."""
    stride = (mark.after - mark.before) / (_ARRIVAL - mark.before)
    return Waypoint(spot=_CENTRE, ticks=mark.after, stride=stride, entry_id=mark.entry_id)


def _began_at(waypoint: Waypoint) -> int:
    """The ticks that the journey had before this waypoint."""
    return round((waypoint.ticks - waypoint.stride * _ARRIVAL) / (1 - waypoint.stride or 1))


def _travel(scene: Scene, route: Route, settled: int) -> None:
    """Lay the waypoints after the first `settled` towards the destination, and move the party to the last."""
    chart, waypoints = scene.all(Map)[route.map], list(route.waypoints)
    for index in range(settled, len(waypoints)):
        spot = waypoints[index - 1].spot if index else route.start
        if route.destination:
            swerve = _SWERVES[index % len(_SWERVES)]
            spot = _onward(
                wayfinder_of(scene, chart), spot, route.destination, waypoints[index].stride, swerve
            )
        waypoints[index] = waypoints[index].replace(spot=spot)
    _stand(scene, route.map, scene.put(route.replace(waypoints=waypoints)).reached)


def _onward(ways: Wayfinder | None, start: Spot, end: Spot, stride: float, swerve: float) -> Spot:
    """A stride along the way, and to one side of it if no shore is near."""
    if ways is None:
        return _turned(start, end, stride * complex(1, swerve))
    aim = ways.part_way(start, end, stride)
    aside = _turned(start, aim, complex(1, swerve))
    return aside if ways.is_clear(start, aside, aim) else aim


def _turned(start: Spot, end: Spot, factor: complex) -> Spot:
    """The end of a leg that has been scaled and turned about its start."""
    point = complex(*start) + (complex(*end) - complex(*start)) * factor
    return within_map(point.real, point.imag)


def _stand(scene: Scene, map_id: str, spot: Spot | None) -> None:
    scene.put(scene.all(Map)[map_id].replace(party=spot))

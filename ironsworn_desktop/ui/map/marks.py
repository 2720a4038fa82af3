"""The things on a map that the player can point at, whether with the mouse or in the list."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ironsworn_desktop.campaign.map import Label, Map, Spot, Stroke
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.maps import journeys, passages, pins, sheets
from ironsworn_desktop.engine.maps.contents import on_map, passages_on, pins_on, routes_on
from ironsworn_desktop.ui.controller import Controller


class Kind(Enum):
    PARTY = auto()
    PIN = auto()
    WAYPOINT = auto()
    LABEL = auto()
    LINE = auto()
    PASSAGE = auto()
    REGION = auto()


class Mark(NamedTuple):
    """`id` is its record's: for the party the map, for a waypoint the route, for a region the article."""

    kind: Kind
    id: str
    number: int = 0  # of a waypoint, from 0

    @property
    def can_move(self) -> bool:
        return self.kind not in (Kind.LINE, Kind.PASSAGE, Kind.REGION)


def marks_on(state: State, chart: Map) -> Iterator[tuple[Mark, Spot]]:
    """All but the regions, which are the terrain's."""
    if chart.party:
        yield Mark(Kind.PARTY, chart.id), chart.party
    yield from ((Mark(Kind.PIN, pin.id), pin.spot) for pin, _ in pins_on(state, chart.id))
    for route, _ in routes_on(state, chart.id):
        yield from ((Mark(Kind.WAYPOINT, route.id, n), each.spot) for n, each in enumerate(route.waypoints))
    yield from ((Mark(Kind.LABEL, each.id), each.spot) for each in on_map(state, Label, chart.id))
    yield from ((Mark(Kind.LINE, each.id), each.points[0]) for each in on_map(state, Stroke, chart.id))
    for passage, start, end in passages_on(state, chart.id):
        yield Mark(Kind.PASSAGE, passage.id), ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)


def move(controller: Controller, mark: Mark, spot: Spot) -> None:
    match mark.kind:
        case Kind.PARTY:
            controller.perform(journeys.move_party, mark.id, spot)
        case Kind.PIN:
            controller.perform(pins.move_pin, mark.id, spot)
        case Kind.WAYPOINT:
            controller.perform(journeys.place_waypoint, mark.id, mark.number, spot)
        case Kind.LABEL:
            controller.perform(sheets.move_label, mark.id, spot)


def remove(controller: Controller, mark: Mark) -> None:
    """A waypoint cannot go alone, so its whole route does."""
    match mark.kind:
        case Kind.PARTY:
            controller.delete(journeys.move_party, mark.id, None)
        case Kind.PIN:
            controller.delete(pins.remove_pin, mark.id)
        case Kind.WAYPOINT:
            controller.delete(journeys.erase_route, mark.id)
        case Kind.LABEL:
            controller.delete(sheets.erase, Label, mark.id)
        case Kind.LINE:
            controller.delete(sheets.erase, Stroke, mark.id)
        case Kind.PASSAGE:
            controller.delete(passages.remove_passage, mark.id)

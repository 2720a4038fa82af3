"""Reads what a map is made of: its terrain, and the records that lie on it."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from ironsworn_desktop.campaign.map import Map, OnMap, Pin, Route, Spot, within_map
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.errors import PlainError

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.terrain import Terrain

R = TypeVar("R", bound=OnMap)


def on_map(state: State, kind: type[R], map_id: str) -> list[R]:
    return [each for each in state.all(kind).values() if each.map == map_id]


def pins_on(state: State, map_id: str) -> list[tuple[Pin, Page]]:
    """In the order of their pages, which undo does not disturb."""
    pages = state.all(Page)
    pins = ((pin, pages[pin.page]) for pin in on_map(state, Pin, map_id) if pin.page in pages)
    return sorted(pins, key=lambda pair: (pair[1].order, pair[0].id))


def routes_on(state: State, map_id: str) -> list[tuple[Route, Track]]:
    tracks = state.all(Track)
    routes = ((route, tracks[route.id]) for route in on_map(state, Route, map_id) if route.id in tracks)
    return sorted(routes, key=lambda pair: (pair[1].order, pair[0].id))


def terrain_of(state: State, chart: Map) -> Terrain | None:
    """None for a picture or a blank sheet. Raises a `PlainError` if the terrain is damaged."""
    return _unpacked(state.blob(chart.terrain)) if chart.terrain and not chart.picture else None


def ashore(state: State, chart: Map, spot: Spot) -> Spot:
    """The nearest dry spot. A damaged map has no known sea, and must not stop a move."""
    try:
        terrain = terrain_of(state, chart)
    except PlainError:
        return spot
    return within_map(*terrain.nearest_land(*spot)) if terrain else spot


@lru_cache(maxsize=2)
def _unpacked(data: bytes) -> Terrain:
    from ironsworn_desktop.campaign.terrain import Terrain

    return Terrain.from_bytes(data)

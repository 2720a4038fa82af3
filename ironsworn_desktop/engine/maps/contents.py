"""Reads what a map is made of: its terrain, and the records that lie on it."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from ironsworn_desktop.campaign.map import Map, OnMap, Passage, Pin, Route, Spot
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.art import art_file, credits_for, is_painting
from ironsworn_desktop.errors import PlainError

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.terrain import Drawing
    from ironsworn_desktop.engine.maps.wayfinder import Wayfinder

R = TypeVar("R", bound=OnMap)


def on_map(state: State, kind: type[R], map_id: str) -> list[R]:
    return [each for each in state.all(kind).values() if each.map == map_id]


def pins_on(state: State, map_id: str) -> list[tuple[Pin, Page]]:
    """In the order of their pages, which undo does not disturb."""
    pages = state.all(Page)
    pins = ((pin, pages[pin.page]) for pin in on_map(state, Pin, map_id) if pin.page in pages)
    return sorted(pins, key=lambda pair: (pair[1].order, pair[0].id))


def painting_of(state: State, pin: Pin, page: Page) -> str:
    """The painting that the pin shows, or "". An emblem that the player chose comes before it."""
    profile = state.all(Page).get(pin.pictured or "", page).profile
    return (
        profile.art
        if profile and not pin.emblem and is_painting(profile.art) and art_file(profile.art)
        else ""
    )


def art_credits(state: State, map_id: str) -> list[str]:
    """The credits that must go with a picture of the map."""
    return credits_for(painting_of(state, pin, page) for pin, page in pins_on(state, map_id))


def routes_on(state: State, map_id: str) -> list[tuple[Route, Track]]:
    tracks = state.all(Track)
    routes = ((route, tracks[route.id]) for route in on_map(state, Route, map_id) if route.id in tracks)
    return sorted(routes, key=lambda pair: (pair[1].order, pair[0].id))


def journeys_under_way(state: State) -> list[Track]:
    return [each for each in state.tracks_of(state.character) if each.kind is TrackKind.JOURNEY]


def passages_on(state: State, map_id: str) -> list[tuple[Passage, Spot, Spot]]:
    """Each with its two ends, which are wherever its pins now are."""
    pins = {pin.id: pin for pin in on_map(state, Pin, map_id)}
    return [
        (each, pins[each.start].spot, pins[each.end].spot if each.end else each.exit)
        for each in sorted(on_map(state, Passage, map_id), key=lambda each: each.id)
        if each.start in pins and (not each.end or each.end in pins)
    ]


def party_page(state: State) -> Page | None:
    """The place where the party stands, on the latest map that has them at one."""
    charts = reversed(state.in_order(Map))
    return next(
        (page for each in charts for pin, page in pins_on(state, each.id) if pin.spot == each.party), None
    )


def terrain_of(state: State, chart: Map) -> Drawing | None:
    """None for a picture or a blank sheet. Raises a `PlainError` if the terrain is damaged."""
    return _unpacked(state.blob(chart.terrain)) if chart.terrain and not chart.picture else None


def readable_terrain(state: State, chart: Map) -> Drawing | None:
    """A damaged map is taken for a blank sheet, since it must not stop a move."""
    try:
        return terrain_of(state, chart)
    except PlainError:
        return None


def wayfinder_of(state: State, chart: Map) -> Wayfinder | None:
    """None for a map with no shores."""
    return _wayfinder(state.blob(chart.terrain or "")) if readable_terrain(state, chart) else None


@lru_cache(maxsize=2)
def _wayfinder(data: bytes) -> Wayfinder | None:
    from ironsworn_desktop.campaign.terrain import Terrain
    from ironsworn_desktop.engine.maps.wayfinder import Wayfinder

    terrain = _unpacked(data)
    return Wayfinder(terrain) if isinstance(terrain, Terrain) else None


@lru_cache(maxsize=2)
def _unpacked(data: bytes) -> Drawing:
    from ironsworn_desktop.campaign.terrain import Drawing

    return Drawing.from_bytes(data)

"""Where on a map a thing comes to rest: on land, on open water, or in a hex."""

from ironsworn_desktop.campaign.map import Map, Pin, Spot, within_map
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.terrain import SeaChart, Starfield
from ironsworn_desktop.engine.maps.contents import on_map, readable_terrain
from ironsworn_desktop.engine.maps.hexes import Hexes


def ashore(state: State, chart: Map, spot: Spot) -> Spot:
    terrain = readable_terrain(state, chart)
    return within_map(*terrain.nearest_land(*spot)) if terrain else spot


def passable(state: State, chart: Map, spot: Spot) -> Spot:
    terrain = readable_terrain(state, chart)
    return within_map(*terrain.nearest_way(*spot)) if terrain else spot


def for_new_pin(state: State, chart: Map, spot: Spot) -> Spot:
    """On a sea chart, a pin on the water is meant to be there."""
    if isinstance(readable_terrain(state, chart), SeaChart):
        return spot
    return in_a_hex(state, chart, ashore(state, chart, spot))


def hexes_of(state: State, chart: Map) -> Hexes | None:
    """The hexes in which the map's pins sit, if they do."""
    field = readable_terrain(state, chart) if chart.grid else None
    return Hexes(chart.grid, field) if chart.grid and isinstance(field, Starfield) else None


def in_a_hex(state: State, chart: Map, spot: Spot, pin_id: str = "") -> Spot:
    """The first place in the spot's hex that no other pin has. A full hex leaves the spot as it is."""
    if not (hexes := hexes_of(state, chart)):
        return spot
    taken = {pin.spot for pin in on_map(state, Pin, chart.id) if pin.id != pin_id}
    return next((seat for seat in hexes.seats(hexes.hex_at(spot)) if seat not in taken), spot)

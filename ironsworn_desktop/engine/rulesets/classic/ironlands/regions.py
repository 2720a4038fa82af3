"""Where the nine regions lie, and how high the ground stands."""

from dataclasses import dataclass
from enum import IntEnum
from math import sin, tau
from random import Random

from ironsworn_desktop.engine.cartography.grid import POINTS, WIDTH, Field, distances, noise
from ironsworn_desktop.engine.rulesets.classic.ironlands.coast import Coast


class Zone(IntEnum):
    """The regions, in the atlas's order and by its keys."""

    BARRIER_ISLANDS = 0
    RAGGED_COAST = 1
    DEEP_WILDS = 2
    FLOODED_LANDS = 3
    HAVENS = 4
    HINTERLANDS = 5
    TEMPEST_HILLS = 6
    VEILED_MOUNTAINS = 7
    SHATTERED_WASTES = 8


# The latitude at which each northern region ends.
WASTES_END, MOUNTAINS_END, HILLS_END, HINTERLANDS_END = 250, 520, 700, 880
_BANDS = (
    (WASTES_END, Zone.SHATTERED_WASTES),
    (MOUNTAINS_END, Zone.VEILED_MOUNTAINS),
    (HILLS_END, Zone.TEMPEST_HILLS),
    (HINTERLANDS_END, Zone.HINTERLANDS),
)


@dataclass(frozen=True)
class Regions:
    zones: list[Zone | None]  # None in the open sea
    latitude: Field  # like y, but it follows the sweep of the mountains
    wilds: Field  # how far within the Deep Wilds; negative outside
    fens: Field  # the same for the Flooded Lands
    relief: Field


def lay_regions(coast: Coast, random: Random) -> Regions:
    tilt, arch = random.uniform(-95, 95), random.uniform(-90, 150)
    sway, phase = random.uniform(15, 50), random.uniform(0, tau)

    def sweep(x: float) -> float:
        across = 2 * x / WIDTH - 1
        return tilt * across - arch * (across * across - 0.2) + sway * sin(4.5 * across + phase)

    drift = noise(random, 300, 110, 45)
    latitude = [point.imag + sweep(point.real) + 32 * each for point, each in zip(POINTS, drift, strict=True)]

    def patch(centre: complex, radius: float, northmost: float) -> Field:
        return [
            min(radius - abs(point - centre) + 60 * each, south - northmost)
            for point, each, south in zip(POINTS, drift, latitude, strict=True)
        ]

    wilds = patch(coast.wilds, random.uniform(340, 430), HILLS_END - 30)
    fens = patch(coast.fens, random.uniform(290, 360), HINTERLANDS_END)
    from_ragged, from_chain = distances(coast.ragged[4:], 320), distances(coast.chain, 200)
    wilds = [min(depth, away - 200) for depth, away in zip(wilds, from_ragged, strict=True)]

    def zone(cell: int) -> Zone | None:
        if coast.inland[cell] < -20 and from_chain[cell] < 200:
            return Zone.BARRIER_ISLANDS
        if coast.inland[cell] < -60 and coast.land[cell] < -20:
            return None
        if wilds[cell] > 0:
            return Zone.DEEP_WILDS
        if from_ragged[cell] < 270 + 30 * drift[cell] and latitude[cell] > HINTERLANDS_END:
            return Zone.RAGGED_COAST
        if fens[cell] > 0:
            return Zone.FLOODED_LANDS
        return next((band for end, band in _BANDS if latitude[cell] < end), Zone.HAVENS)

    crest = (WASTES_END + MOUNTAINS_END) / 2
    relief = [
        max(0, min(land + 60, inland) * 0.22 + max(0, 1300 - abs(south - crest)) ** 2 / 3600 + 19 * bump + 20)
        if land > 0 or is_lake
        else 0
        for land, inland, is_lake, south, bump in zip(
            coast.land, coast.inland, coast.is_lake, latitude, noise(random, 170, 70, 30), strict=True
        )
    ]
    return Regions([zone(cell) for cell in range(len(POINTS))], latitude, wilds, fens, relief)

"""Where the nine regions lie, and how high the ground stands."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import cycle
from math import exp, sin, tau
from random import Random

from ironsworn_desktop.engine.cartography.grid import COLUMNS, POINTS, WIDTH, Field, distances, noise
from ironsworn_desktop.engine.rulesets.classic.ironlands.coast import Coast


class Zone(IntEnum):
    """The regions, in the atlas's order."""

    BARRIER_ISLANDS = 0
    RAGGED_COAST = 1
    DEEP_WILDS = 2
    FLOODED_LANDS = 3
    HAVENS = 4
    HINTERLANDS = 5
    TEMPEST_HILLS = 6
    VEILED_MOUNTAINS = 7
    SHATTERED_WASTES = 8


ATLAS = {  # each region's key, and its name
    Zone.BARRIER_ISLANDS: ("barrier_islands", "Barrier Islands"),
    Zone.RAGGED_COAST: ("ragged_coast", "Ragged Coast"),
    Zone.DEEP_WILDS: ("deep_wilds", "Deep Wilds"),
    Zone.FLOODED_LANDS: ("flooded_lands", "Flooded Lands"),
    Zone.HAVENS: ("havens", "Havens"),
    Zone.HINTERLANDS: ("hinterlands", "Hinterlands"),
    Zone.TEMPEST_HILLS: ("tempest_hills", "Tempest Hills"),
    Zone.VEILED_MOUNTAINS: ("veiled_mountains", "Veiled Mountains"),
    Zone.SHATTERED_WASTES: ("shattered_wastes", "Shattered Wastes"),
}
# The latitude at which each northern region ends.
WASTES_END, MOUNTAINS_END, HILLS_END, HINTERLANDS_END = 205, 440, 600, 770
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
    tilt, arch = random.uniform(-110, 110), random.uniform(-110, 150)
    sway, phase = random.uniform(15, 42), random.uniform(0, tau)

    spur, spur_length = random.uniform(-0.65, 0.65), random.choice((0, 130, 200, 260))

    def sweep(x: float) -> float:
        across = 2 * x / WIDTH - 1
        return tilt * across - arch * across * across + sway * (sin(4.5 * across + phase) - sin(phase))

    def reach(x: float) -> float:
        """How much further south the highlands come, where a spur leaves the range."""
        return spur_length * exp(-(((2 * x / WIDTH - 1 - spur) / 0.15) ** 2))

    drift = noise(random, 300, 110, 45)
    columns = [(sweep(point.real), reach(point.real)) for point in POINTS[:COLUMNS]]
    latitude = [
        point.imag + swept + 36 * each - reached * min(point.imag / 650, 1) ** 2
        for point, each, (swept, reached) in zip(POINTS, drift, cycle(columns), strict=False)
    ]

    lobes = noise(random, 170, 70)

    def patch(centre: complex, radius: float, northmost: float) -> Field:
        return [
            min(radius - abs(point - centre) + 95 * each, south - northmost)
            for point, each, south in zip(POINTS, lobes, latitude, strict=True)
        ]

    wilds = patch(coast.wilds, random.uniform(350, 430), HILLS_END - 30)
    fens = patch(coast.fens, random.uniform(290, 350), HINTERLANDS_END)
    from_ragged, from_chain = distances(coast.ragged[6:-4], 320), distances(coast.chain, 200)
    wilds = [
        min(depth, away - 180 + 40 * each)
        for depth, away, each in zip(wilds, from_ragged, drift, strict=True)
    ]

    def zone(cell: int) -> Zone | None:
        if coast.inland[cell] < -20 and from_chain[cell] < 200:
            return Zone.BARRIER_ISLANDS
        if coast.inland[cell] < -60 and coast.land[cell] < -20:
            return None
        if wilds[cell] > 0:
            return Zone.DEEP_WILDS
        if from_ragged[cell] < 275 + 30 * drift[cell] and latitude[cell] > HINTERLANDS_END:
            return Zone.RAGGED_COAST
        if fens[cell] > 0:
            return Zone.FLOODED_LANDS
        return next((band for end, band in _BANDS if latitude[cell] < end), Zone.HAVENS)

    return Regions(
        [zone(cell) for cell in range(len(POINTS))], latitude, wilds, fens, _relief(coast, latitude, random)
    )


def _relief(coast: Coast, latitude: Field, random: Random) -> Field:
    """The ground rises from the sea, and faster towards the crest of the mountains."""
    crest = (WASTES_END + MOUNTAINS_END) / 2
    slopes = (min(dry + 60, far) * 0.22 for dry, far in zip(coast.before_lakes, coast.inland, strict=True))
    return [
        40 + slope + max(0, 1300 - abs(south - crest)) ** 2 / 3600 + 19 * bump - 12 * is_lake
        for slope, south, bump, is_lake in zip(
            slopes, latitude, noise(random, 170, 70, 30), coast.is_lake, strict=True
        )
    ]

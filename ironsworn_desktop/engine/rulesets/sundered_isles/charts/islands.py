"""The shapes of an archipelago: a few home islands, others around them, and the islets and banks between."""

from cmath import rect, tau
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sin
from random import Random

from ironsworn_desktop.campaign.terrain import Relief
from ironsworn_desktop.engine.cartography.grid import (
    HEIGHT,
    POINTS,
    WIDTH,
    Field,
    cells_near,
    is_within,
    noise,
)
from ironsworn_desktop.engine.cartography.lettering import Box

HOME_ISLANDS = 4
DEEP = -130.0  # The heights go no lower.
_DEEPEST_BAY = 26  # so that even the least island's middle stays dry
_MIDDLE = complex(WIDTH, HEIGHT) / 2

Disc = tuple[complex, float]


@dataclass(frozen=True)
class Isle:
    middle: complex
    radius: float
    relief: Relief
    discs: list[Disc]  # whose union is its rough shape; the first is at its middle


@dataclass(frozen=True)
class Archipelago:
    isles: list[Isle]  # the home islands first, and the greatest first of all
    heights: Field  # about the distance to the nearest shore, and negative at sea
    swell: Field  # noise, for whatever should vary from place to place


def raise_archipelago(random: Random, kept_clear: Sequence[Box]) -> Archipelago:
    isles = list(_isles(random, kept_clear))
    discs = [disc for isle in isles for disc in isle.discs]
    discs += _islets(isles, kept_clear, random)
    rough = [DEEP] * len(POINTS)
    for centre, radius in discs:
        for cell in cells_near(centre, radius - DEEP * (1 if radius > 16 else 0.7)):
            if (height := radius - abs(POINTS[cell] - centre)) > rough[cell]:
                rough[cell] = height
    swell = noise(random, 95, 44, 21)
    # Noise shapes the coasts, and dies away at sea, so that the ripples grow smoother as they spread.
    heights = [
        height + max((12 + min(bulk, 18)) * wave, -_DEEPEST_BAY) * min(1 - height / DEEP, 1) ** 2
        for height, bulk, wave in zip(rough, _bulk(isles), swell, strict=True)
    ]
    return Archipelago(isles, heights, swell)


def _bulk(isles: Sequence[Isle]) -> Field:
    """Positive about the larger islands, whose coasts can be more ragged than an islet's without drowning."""
    bulk = [0.0] * len(POINTS)
    for centre, radius in (disc for isle in isles for disc in isle.discs if disc[1] > 36):
        for cell in cells_near(centre, radius + 50):
            bulk[cell] = max(bulk[cell], (radius + 50 - abs(POINTS[cell] - centre)) / 2)
    return bulk


def _isles(random: Random, kept_clear: Sequence[Box]) -> Iterator[Isle]:
    high = [Relief.VOLCANIC, Relief.MOUNTAINOUS]
    low = [Relief.HILLY, Relief.RUGGED, random.choice((Relief.FLAT, Relief.MARSHY))]
    random.shuffle(high)
    reliefs = [high[0], *random.sample(low, HOME_ISLANDS - 2)]
    reliefs.insert(random.randrange(1, HOME_ISLANDS), high[1])
    reliefs += random.choices(list(Relief), (1, 3, 3, 3, 1, 1), k=7)
    radii = [
        random.uniform(*sizes)
        for sizes in ((150, 175), (105, 130), (88, 108), (76, 92), (90, 130), *[(42, 84)] * 6)
    ]
    placed: list[Disc] = []
    for index, (radius, relief) in enumerate(zip(radii, reliefs, strict=True)):
        is_home = index < HOME_ISLANDS
        reach = (330 + 230j if index == 0 else 590 + 520j) if is_home else 1020 + 720j
        choices = []
        for _ in range(30):
            middle = _MIDDLE + complex(random.uniform(-1, 1) * reach.real, random.uniform(-1, 1) * reach.imag)
            discs = _shape(middle, radius, random)
            if all(_is_clear(disc, kept_clear) for disc in discs):
                gaps = (
                    abs(at - other) - size - other_size for at, size in discs for other, other_size in placed
                )
                choices.append((min(gaps, default=200), discs))
                if choices[-1][0] > (150 if is_home else 130):
                    break
        gap, discs = max(choices, key=lambda choice: choice[0], default=(0, []))
        if gap > 84:
            placed += discs
            yield Isle(discs[0][0], radius, relief, discs)


def _shape(middle: complex, radius: float, random: Random) -> list[Disc]:
    """Arms curl away from the middle and taper, leaving bays between them."""
    discs, first = [(middle, radius * 0.82)], random.uniform(0, tau)
    arms = random.choice((2, 3, 3, 4)) if radius > 70 else 2
    for arm in range(arms):
        angle, curl = first + tau * (arm + random.uniform(-0.2, 0.2)) / arms, random.uniform(-0.6, 0.6)
        at, size = middle + rect(radius * 0.2, angle), radius * random.uniform(0.62, 0.8)
        for step in range(random.randint(3, 6) if arm < 2 else 3):
            at += rect(size * 0.72, angle + curl * step)
            size *= random.uniform(0.66, 0.9)
            discs.append((at, max(size, 17)))
    return discs


def _islets(isles: Sequence[Isle], kept_clear: Sequence[Box], random: Random) -> Iterator[Disc]:
    """Chains that trail from the islands' capes, and an atoll."""
    land = [disc for isle in isles for disc in isle.discs]

    def is_offshore(disc: Disc, gap: float = 34) -> bool:
        return _is_clear(disc, kept_clear) and all(
            abs(disc[0] - at) > disc[1] + size + gap for at, size in land
        )

    for isle in isles:
        for cape, _ in random.sample(isle.discs[2:], 2):
            way, at = (cape - isle.middle) / abs(cape - isle.middle), cape
            for _ in range(random.randint(2, 5)):
                way *= rect(1, random.uniform(-0.7, 0.7))
                at += way * random.uniform(48, 76)
                if is_offshore(disc := (at, 7 + 20 * random.random() ** 2)):
                    yield disc
    spots = (complex(random.uniform(0, WIDTH), random.uniform(0, HEIGHT)) for _ in range(40))
    if lagoon := next((spot for spot in spots if is_offshore((spot, 95), 110)), None):
        tilt = rect(1, random.uniform(0, tau))
        for step in range(18):
            if step % 9 not in (0, 1):
                around = rect(70, tau * step / 18)
                yield lagoon + tilt * complex(around.real * 1.2, around.imag * 0.85), 13 + 3 * sin(step * 2.1)


def _is_clear(disc: Disc, kept_clear: Sequence[Box]) -> bool:
    centre, radius = disc
    room = Box(centre - (radius + 10) * (1 + 1j) - 40j, centre + (radius + 10) * (1 + 1j) + 40j)
    return is_within(centre, radius + 85) and not any(map(room.meets, kept_clear))

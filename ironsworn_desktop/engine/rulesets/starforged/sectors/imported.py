"""Makes a star map of places whose hexes are already known, such as those of another tool's sector."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from zlib import crc32

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.map import Map, Passage, Pin
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.maps.hexes import COLUMNS, ROWS, Hex, Hexes, distance, fitted_grid
from ironsworn_desktop.engine.maps.passages import edge_beyond
from ironsworn_desktop.engine.rulesets.starforged.sectors.sky import draw_sky


def sector_records(
    name: str,
    places: Sequence[tuple[Page, Hex]],
    passages: Sequence[tuple[Hex, Hex]] = (),
    *,
    order: int = 0,
    party: Hex | None = None,
) -> Iterator[Record]:
    """A passage with a place at only one end leads off the map. One with none is left out."""
    seed = crc32(name.encode(errors="replace"))
    field, cells = draw_sky(seed, "Sector"), [(COLUMNS - 1, ROWS - 1), *(cell for _, cell in places)]
    hexes = Hexes(fitted_grid(field, *(max(numbers) + 1 for numbers in zip(*cells, strict=True))), field)
    yield (blob := Blob.of(field.to_bytes()))
    yield (
        chart := Map(
            name=name,
            seed=seed,
            terrain=blob.id,
            grid=hexes.grid,
            party=party and hexes.centre(party),
            order=order,
        )
    )
    first_pins: dict[Hex, Pin] = {}
    seated: Counter[Hex] = Counter()
    for page, cell in places:
        seats = list(hexes.seats(cell))
        x, y = seats[seated[cell] % len(seats)]
        seated[cell] += 1
        yield (pin := Pin(map=chart.id, page=page.id, x=x, y=y))
        first_pins.setdefault(cell, pin)
    for ends in passages:
        start, end = sorted(ends, key=lambda cell: cell not in first_pins)
        if end in first_pins:
            yield Passage(map=chart.id, start=first_pins[start].id, end=first_pins[end].id)
        elif start in first_pins:
            pin = first_pins[start]
            yield Passage(map=chart.id, start=pin.id, exit=edge_beyond(pin.spot, hexes.centre(end)))


def chains(places: Collection[Hex], route: Collection[Hex]) -> list[tuple[Hex, Hex]]:
    """The passages that runs of neighbouring hexes stand for.

    A run joins each place that it touches to the nearest before it. One that touches a single place ends at
    its furthest hex.
    """
    left, placed, found = set(route) - set(places), set(places), []
    for first in sorted(left):
        if first not in left:
            continue
        left.remove(first)
        run = [first]
        for cell in run:
            joined = [each for each in _neighbours(cell) if each in left]
            left.difference_update(joined)
            run += joined
        ends = sorted({each for cell in run for each in _neighbours(cell) if each in placed})
        if len(ends) == 1:
            found.append((ends[0], max(run, key=lambda cell: distance(cell, ends[0]))))
        for index, end in enumerate(ends[1:], 1):
            found.append((min((distance(each, end), each) for each in ends[:index])[1], end))
    return list(dict.fromkeys(found))


def _neighbours(cell: Hex) -> Iterator[Hex]:
    around = ((cell[0] + across, cell[1] + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
    return (each for each in around if 0 < distance(each, cell) < 1.1)

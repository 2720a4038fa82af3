"""The starting sector: its settlements and their planets, its passages, and its troubles."""

from cmath import phase, rect, tau
from collections.abc import Sequence
from random import Random

from ironsworn_desktop.campaign.map import Map, Pin, within_map
from ironsworn_desktop.campaign.text.links import link_to
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.maps.hexes import Hex, distance
from ironsworn_desktop.engine.maps.launching import add_map_note, begin_map, first_places
from ironsworn_desktop.engine.maps.passages import add_exit, add_passage
from ironsworn_desktop.engine.maps.sheets import Drawn
from ironsworn_desktop.engine.maps.spots import hexes_of
from ironsworn_desktop.engine.oracles.actions import resolve
from ironsworn_desktop.engine.oracles.generators import forget_fact, generate
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import Dice

_TROUBLE = "oracle_rollable:starforged/campaign_launch/sector_trouble"
# The middle of the map, which even a narrow tab shows.
_HOME_HEXES = [(column, row) for column in range(3, 10) for row in range(2, 9)]
_LEAST_APART = 3.4  # hexes, which leaves room for names


def launch_sector(scene: Scene, dice: Dice, *, replacing: str = "", drawn: Drawn | None = None) -> str:
    own_dice, scene.dice = scene.dice, dice
    chart = begin_map(scene, replacing, drawn)
    random, hexes = Random(f"Settlements {chart.seed}"), hexes_of(scene, chart)
    assert hexes
    pins: list[Pin] = []
    for cell in _spread(first_places(scene), random):
        settlement, planet = _settle(scene, is_home=not pins)
        x, y = hexes.centre(cell)
        pins.append(
            scene.put(Pin(map=chart.id, page=settlement.id, x=x, y=y, pictured=planet.id if planet else None))
        )
    _chart_passages(scene, pins, random)
    _write_up(scene, scene.put(chart.replace(party=pins[0].spot)), pins)
    scene.dice = own_dice
    return tr("Chart {name}", name=chart.title)


def _spread(count: int, random: Random) -> list[Hex]:
    """Hexes that are well apart. A choice that leaves too few is begun again."""
    while True:
        cells: list[Hex] = []
        for cell in random.sample(_HOME_HEXES, len(_HOME_HEXES)):
            if all(distance(cell, other) >= _LEAST_APART for other in cells):
                cells.append(cell)
        if len(cells) >= count:
            return cells[:count]


def _settle(scene: Scene, *, is_home: bool) -> tuple[Page, Page | None]:
    """A settlement, and its planet unless it is in deep space. Only the party's own has been seen closely."""
    page = generate(scene, "settlement", also=("authority", "projects", *(("trouble",) if is_home else ())))
    if not is_home:
        forget_fact(scene, page.id, "first_look")
    page, location = scene.all(Page)[page.id], page.fact("location").casefold()
    if location not in ("planetside", "orbital"):
        return page, None
    planet = generate(scene, "planet", {"settlements": location})
    names = {"settlement": link_to(page.name), "planet": link_to(planet.name)}
    if location == "orbital":
        notes = str(tr("{settlement} orbits {planet}.", **names))
    else:
        notes = str(tr("{settlement} stands on {planet}.", **names))
    return scene.put(page.replace(notes=notes)), scene.put(planet.replace(notes=notes))


def _chart_passages(scene: Scene, pins: Sequence[Pin], random: Random) -> None:
    """One fewer than the settlements: the shortest that spread from home and, of several, one off the map."""

    def way(start: Pin, end: Pin) -> complex:
        return complex(*end.spot) - complex(*start.spot)

    joined, others = [pins[0]], list(pins[1:])
    for _ in range(max(len(pins) - 2, 1)):
        pairs = ((start, end) for start in joined for end in others)
        start, end = min(pairs, key=lambda pair: abs(way(*pair)))
        add_passage(scene, start.id, end.id)
        joined.append(end)
        others.remove(end)
    if others:
        headings = [
            rect(1, tau * step / 12) for step in (0, 1, 5, 6, 7, 8, 10, 11)
        ]  # not down through a name
        exits = [
            (pin, heading)
            for pin in joined
            for heading in headings
            if all(abs(phase(way(pin, other) / heading)) > tau / 6 for other in pins if other != pin)
        ]
        pin, heading = random.choice(exits or [(joined[-1], -1j)])
        add_exit(scene, pin.id, within_map(pin.x + heading.real / 10, pin.y + heading.imag / 10))


def _write_up(scene: Scene, chart: Map, pins: Sequence[Pin]) -> None:
    settlements = ", ".join(link_to(scene.all(Page)[pin.page].name) for pin in pins)
    add_map_note(
        scene,
        chart,
        tr("**Sector trouble:** {trouble}", trouble=resolve(scene, _TROUBLE, scene.dice.roll).text),
        tr("**Settlements:** {names}", names=settlements),
    )

"""The steps that every game's launch of a starting map has."""

from random import Random

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.text.links import page_named, unused_name
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits.pages import add_page, delete_page
from ironsworn_desktop.engine.maps.contents import pins_on
from ironsworn_desktop.engine.maps.sheets import Drawn, delete_map, new_map
from ironsworn_desktop.engine.oracles.actions import region_of
from ironsworn_desktop.engine.oracles.book import OracleBook
from ironsworn_desktop.engine.oracles.resolver import consult
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import RandomDice


def begin_map(scene: Scene, replacing: str, drawn: Drawn | None) -> Map:
    """Add a drawn map. The one that it replaces goes with its note and the generated pages of its pins."""
    if former := scene.all(Map).get(replacing):
        pinned = {key for pin, _ in pins_on(scene, former.id) for key in (pin.page, pin.pictured)}
        pages = [each for each in scene.all(Page).values() if each.id in pinned and each.profile]
        if (note := page_named(scene, former.name)) and note.kind is PageKind.NOTE:
            pages.append(note)
        delete_map(scene, former.id)
        for page in pages:
            delete_page(scene, page.id)
    if drawn is None:
        assert scene.ruleset.draw_map
        high, middle, low = scene.dice.roll(100, 100, 100)
        seed = high * 10_000 + middle * 100 + low
        drawn = Drawn(seed, scene.ruleset.draw_map(seed))
    return new_map(scene, drawn)


def add_map_note(scene: Scene, chart: Map, *lines: str) -> None:
    """A page named as the map: its region, and then these lines of Markdown."""
    region = tr("**Region:** {name}", name=scene.ruleset.oracles().regions[region_of(scene)])
    add_page(scene, PageKind.NOTE, unused_name(scene, chart.name), "\n".join((region, *lines)))


def first_places(scene: Scene) -> int:
    """How many a map starts with: four in the most settled region, and one fewer in each further out."""
    return 4 - list(scene.ruleset.oracles().regions).index(region_of(scene))


def name_for(book: OracleBook, oracle: str, seed: int) -> str:
    """The same seed always has the same name."""
    return consult(book.combinations[oracle], book.tables, RandomDice(Random(f"Name {seed}")).roll).text

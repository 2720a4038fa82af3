"""The party's first ship, and the page that tells its story."""

from collections.abc import Sequence

from ironsworn_desktop.campaign.world import Page, Profile
from ironsworn_desktop.engine.assets.held import Held, fresh
from ironsworn_desktop.engine.edits.assets import fill_blank
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.oracles.generators import generator_named
from ironsworn_desktop.engine.rulesets.starforged.vehicles import is_command_vehicle, ship_with_hold, vehicles
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr


def ship_of(scene: Scene) -> Held | None:
    sheet = Sheet.showing(scene)
    return next((held for held in vehicles(sheet) if is_command_vehicle(held.card)), ship_with_hold(sheet))


def ship_name(scene: Scene) -> str:
    ship = ship_of(scene)
    return ship.asset.options.get("name", "") if ship else ""


def ship_page(scene: Scene) -> Page | None:
    """The page is found by who wrote it, since its name changes with every letter of the ship's."""
    pages = (scene.all(Page).get(f"ship-{each.id}") for each in Sheet.showing(scene).party)
    return next(filter(None, pages), None)


def provide_ship(scene: Scene, card_id: str) -> None:
    if ship_of(scene) is None:
        take_ship(scene, card_id)


@logged
def take_ship(scene: Scene, card_id: str) -> str:
    """It takes the name and the place of any ship that the party has, and all go aboard."""
    sheet, card, name = Sheet.showing(scene), scene.ruleset.library.assets[card_id], ship_name(scene)
    if (old := ship_of(scene)) and old.id != card_id:
        sheet.assets.discard(old.id)
    sheet.assets.add(fresh(card).replace(options={"name": name} if name else {}))
    for each in sheet.party:
        each.assets.board(card_id)
    return tr("Take {name}", name=card.name)


def name_ship(scene: Scene, name: str) -> str:
    if ship := ship_of(scene):
        fill_blank(scene, ship.id, "name", name)
    if page := ship_page(scene):
        scene.put(page.replace(name=_title(scene)))
    return tr("Name the ship")


def write_ship_story(scene: Scene, story: str) -> str:
    """The ship has a page only while there is something to tell."""
    page = ship_page(scene)
    if story.strip():
        scene.put((page or _blank_page(scene)).replace(notes=story))
    elif page:
        scene.delete(page)
    scene.field = f"{scene.character.id}/ship"
    return tr("Write about the ship")


def ship_story(scene: Scene) -> str:
    page = ship_page(scene)
    return page.notes if page else ""


def told(lines: Sequence[str]) -> str:
    """Rows of oracles, as sentences."""
    return " ".join(line.rstrip(".") + "." for line in lines)


def _blank_page(scene: Scene) -> Page:
    """It looks like a rolled ship's, but has no generator, whose facts are those of a stranger's ship."""
    rolled = generator_named(scene.ruleset.oracles(), "ship")
    assert isinstance(rolled.emblem, str)
    return Page(
        id=f"ship-{scene.character.id}",
        name=_title(scene),
        kind=rolled.kind,
        profile=Profile(generator="guide/ship", label=rolled.label, emblem=rolled.emblem),
        order=scene.next_order(Page),
    )


def _title(scene: Scene) -> str:
    ship = ship_of(scene)
    return ship.title if ship else tr("Our ship")

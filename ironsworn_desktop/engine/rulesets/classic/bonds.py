"""Edits to a character's bonds, and their ties to pages."""

from ironsworn_desktop.campaign.character import Bond
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.edits.pages import add_alias
from ironsworn_desktop.engine.edits.world import begin
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr

STARTING_BONDS = 3


@logged
def add_bond(scene: Scene, name: str) -> str:
    Sheet.showing(scene).update(bonds=(*scene.character.bonds, Bond(name=name)))
    Sheet.showing(scene).tick("bonds", 1)
    return tr("Add bond")


def rename_bond(scene: Scene, index: int, name: str) -> str:
    bonds = list(scene.character.bonds)
    bonds[index] = bonds[index].replace(name=name)
    Sheet.showing(scene).update(bonds=bonds)
    scene.field = f"{scene.character.id}/bond/{index}"
    return tr("Rename bond")


@logged
def remove_bond(scene: Scene, index: int) -> str:
    bonds = scene.character.bonds
    Sheet.showing(scene).update(bonds=bonds[:index] + bonds[index + 1 :])
    Sheet.showing(scene).tick("bonds", -1)
    return tr("Remove bond")


def add_as_bond(scene: Scene, page_id: str) -> str:
    return add_bond(scene, scene.all(Page)[page_id].name.strip())


def rename_tied_bond(scene: Scene, index: int, name: str, tied: Page) -> str:
    """The new name leads to the bond's page too, unless it leads to another.

    `tied` is the page as it was before the typing began, so that no half of a name stays as an alias.
    """
    if tied.id in scene.all(Page):
        scene.put(scene.all(Page)[tied.id].replace(aliases=tied.aliases))
        if page_named(scene, name) is None:
            add_alias(scene, tied.id, name)
    return rename_bond(scene, index, name)


def forge_bond(scene: Scene, page_id: str) -> str:
    return begin(scene, ids.FORGE_A_BOND, facts={"with": scene.all(Page)[page_id].name.strip()})

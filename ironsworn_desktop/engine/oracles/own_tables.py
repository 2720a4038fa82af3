"""The player's own tables: writing them, choosing their dice and deleting them."""

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.engine.oracles.actions import set_favourite
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def write_table(scene: Scene, table_id: str, name: str, text: str, sitting: str | None = None) -> str:
    """Makes the table if its id is new. Mistakes are saved too. One `sitting` is undone as one step."""
    known = scene.all(OwnTable).get(table_id)
    table = known or OwnTable(id=table_id, name=name, order=scene.next_order(OwnTable), dice="")
    scene.field = sitting
    return tr("Write {name}", name=scene.put(table.replace(name=name, text=text)).title)


def choose_dice(scene: Scene, table_id: str, choice: str) -> str:
    """`choice` is one of those that `read_list` offers."""
    table = scene.put(scene.all(OwnTable)[table_id].replace(dice=choice))
    return tr("Choose the dice of {name}", name=table.title)


def delete_table(scene: Scene, table_id: str) -> str:
    table = scene.all(OwnTable)[table_id]
    set_favourite(scene, table_id, favourite=False)
    scene.delete(table)
    return tr("Delete {name}", name=table.title)

"""A vow's threat and its menace, changed by hand."""

from typing import Literal

from ironsworn_desktop.campaign.delve import Threat
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress


def add_threat(scene: Scene, vow_id: str) -> str:
    update(scene, vow_id)
    return tr("Add a threat")


def remove_threat(scene: Scene, vow_id: str) -> str:
    scene.put(scene.all(Track)[vow_id].replace(threat=None))
    return tr("Delete the threat")


def write(scene: Scene, vow_id: str, field: Literal["name", "goal"], text: str) -> str:
    scene.field = f"{vow_id}/threat/{field}"
    return update(scene, vow_id, **{field: text})


def set_category(scene: Scene, vow_id: str, category: str) -> str:
    return update(scene, vow_id, category=category)


@logged
def set_menace(scene: Scene, vow_id: str, ticks: int) -> str:
    update(scene, vow_id, menace=ticks)
    return tr("Set menace")


def mark_menace(scene: Scene, vow_id: str, times: int = 1) -> str:
    """By the vow's rank."""
    rank = scene.all(Track)[vow_id].rank
    set_menace(scene, vow_id, progress.marked(threat_of(scene, vow_id).menace, rank, times))
    return tr("Mark menace")


def threat_of(scene: Scene, vow_id: str) -> Threat:
    return scene.all(Track)[vow_id].threat or Threat()


def update(scene: Scene, vow_id: str, **changes: object) -> str:
    scene.put(scene.all(Track)[vow_id].replace(threat=threat_of(scene, vow_id).replace(**changes)))
    return tr("Edit the threat")

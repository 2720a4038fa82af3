"""A vow's threat and its menace, changed by hand."""

from typing import Literal

from ironsworn_desktop.campaign.delve import Threat
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.oracles.actions import resolve
from ironsworn_desktop.engine.rulesets.delve import oracles
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress

_AND = "; "  # between the categories of a threat that has several, as the oracle writes them


def add_threat(scene: Scene, vow_id: str) -> str:
    _update(scene, vow_id)
    return tr("Add a threat")


def remove_threat(scene: Scene, vow_id: str) -> str:
    scene.put(scene.all(Track)[vow_id].replace(threat=None))
    return tr("Delete the threat")


def write(scene: Scene, vow_id: str, field: Literal["name", "goal"], text: str) -> str:
    scene.field = f"{vow_id}/threat/{field}"
    return _update(scene, vow_id, **{field: text})


def set_category(scene: Scene, vow_id: str, category: str) -> str:
    return _update(scene, vow_id, category=category)


def roll_category(scene: Scene, vow_id: str) -> str:
    set_category(scene, vow_id, resolve(scene, oracles.THREAT_CATEGORY, scene.dice.roll).text)
    return tr("Roll the threat's category")


def roll_goal(scene: Scene, vow_id: str) -> str:
    """On the table of each of its categories. A threat that has none gets one first."""
    tables = oracles.threat_categories(scene.ruleset.oracles().tables)
    if not tables.keys() & _threat(scene, vow_id).category.split(_AND):
        roll_category(scene, vow_id)
    known = (tables[each] for each in _threat(scene, vow_id).category.split(_AND) if each in tables)
    _update(scene, vow_id, goal=_AND.join(resolve(scene, table, scene.dice.roll).text for table in known))
    return tr("Roll the threat's goal")


@logged
def set_menace(scene: Scene, vow_id: str, ticks: int) -> str:
    _update(scene, vow_id, menace=ticks)
    return tr("Set menace")


def mark_menace(scene: Scene, vow_id: str, times: int = 1) -> str:
    """By the vow's rank."""
    rank = scene.all(Track)[vow_id].rank
    set_menace(scene, vow_id, progress.marked(_threat(scene, vow_id).menace, rank, times))
    return tr("Mark menace")


def _threat(scene: Scene, vow_id: str) -> Threat:
    return scene.all(Track)[vow_id].threat or Threat()


def _update(scene: Scene, vow_id: str, **changes: object) -> str:
    scene.put(scene.all(Track)[vow_id].replace(threat=_threat(scene, vow_id).replace(**changes)))
    return tr("Edit the threat")

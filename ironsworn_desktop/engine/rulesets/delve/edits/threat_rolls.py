"""Asking the oracles what a vow's threat is, and what it wants."""

from ironsworn_desktop.engine.oracles.actions import resolve
from ironsworn_desktop.engine.rulesets.delve import oracles
from ironsworn_desktop.engine.rulesets.delve.edits.threats import set_category, threat_of, update
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr

_AND = "; "  # between the categories of a threat that has several, as the oracle writes them


def roll_category(scene: Scene, vow_id: str) -> str:
    set_category(scene, vow_id, resolve(scene, oracles.THREAT_CATEGORY, scene.dice.roll).text)
    return tr("Roll the threat's category")


def roll_goal(scene: Scene, vow_id: str) -> str:
    """On the table of each of its categories. A threat that has none gets one first."""
    tables = oracles.threat_categories(scene.ruleset.oracles().tables)
    if not tables.keys() & threat_of(scene, vow_id).category.split(_AND):
        roll_category(scene, vow_id)
    known = (tables[each] for each in threat_of(scene, vow_id).category.split(_AND) if each in tables)
    update(scene, vow_id, goal=_AND.join(resolve(scene, table, scene.dice.roll).text for table in known))
    return tr("Roll the threat's goal")

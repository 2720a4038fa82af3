"""The sector or the sea chart on which a campaign begins."""

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.engine.edits.opening import is_untried
from ironsworn_desktop.engine.oracles.actions import set_region
from ironsworn_desktop.engine.scene import Scene


def latest_map(scene: Scene) -> Map | None:
    return next(reversed(scene.in_order(Map)), None)


def can_be_redrawn(scene: Scene) -> bool:
    """Once anyone has played on a map, it stays, and another is drawn beside it."""
    return len(scene.characters) == 1 and is_untried(scene)


def chart_region(scene: Scene, region: str) -> str:
    set_region(scene, region)
    old = latest_map(scene) if can_be_redrawn(scene) else None
    launch = scene.ruleset.charting().launch
    assert launch
    return launch(scene, scene.dice, replacing=old.id if old else "")

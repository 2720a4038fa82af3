"""Clocks: making, filling and resizing them."""

from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def add_clock(scene: Scene, name: str = "", segments: int = 6) -> str:
    scene.put(Clock(name=name, segments=segments, order=scene.next_order(Clock)))
    return tr("Add clock")


def rename_clock(scene: Scene, clock_id: str, name: str) -> str:
    scene.put(scene.all(Clock)[clock_id].replace(name=name))
    scene.field = f"{clock_id}/name"
    return tr("Rename clock")


@logged
def fill_clock(scene: Scene, clock_id: str, filled: int) -> str:
    clock = scene.all(Clock)[clock_id]
    scene.put(clock.replace(filled=max(0, min(filled, clock.segments))))
    return tr("Set the clock {name}", name=clock.title)


@logged
def resize_clock(scene: Scene, clock_id: str, segments: int) -> str:
    clock = scene.all(Clock)[clock_id]
    scene.put(clock.replace(segments=segments, filled=min(clock.filled, segments)))
    return tr("Resize the clock {name}", name=clock.title)


def delete_clock(scene: Scene, clock_id: str) -> str:
    clock = scene.all(Clock)[clock_id]
    scene.delete(clock)
    return tr("Delete {name}", name=clock.title)

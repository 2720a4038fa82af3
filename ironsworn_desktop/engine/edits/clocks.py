"""Clocks: making, filling and resizing them."""

from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.edits.logged import _log
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def add_clock(scene: Scene, name: str = "", segments: int = 6) -> str:
    order = max((clock.order for clock in scene.all(Clock).values()), default=-1) + 1
    scene.put(Clock(name=name, segments=segments, order=order))
    return tr("Add clock")


def rename_clock(scene: Scene, clock_id: str, name: str) -> str:
    scene.put(scene.all(Clock)[clock_id].replace(name=name))
    scene.field = f"{clock_id}/name"
    return tr("Rename clock")


def fill_clock(scene: Scene, clock_id: str, filled: int) -> str:
    clock = scene.all(Clock)[clock_id]
    _change(scene, clock, clock.replace(filled=max(0, min(filled, clock.segments))))
    return tr("Set the clock {name}", name=clock.title)


def resize_clock(scene: Scene, clock_id: str, segments: int) -> str:
    clock = scene.all(Clock)[clock_id]
    _change(scene, clock, clock.replace(segments=segments, filled=min(clock.filled, segments)))
    return tr("Resize the clock {name}", name=clock.title)


def delete_clock(scene: Scene, clock_id: str) -> str:
    clock = scene.all(Clock)[clock_id]
    scene.delete(clock)
    return tr("Delete {name}", name=clock.title)


def _change(scene: Scene, old: Clock, new: Clock) -> None:
    scene.put(new)
    changes = (
        Delta(what=tr("on the clock {name}", name=new.title), before=old.filled, after=new.filled),
        Delta(what=tr("segments of {name}", name=new.title), before=old.segments, after=new.segments),
    )
    if told := tuple(change for change in changes if change.before != change.after):
        _log(scene, told)

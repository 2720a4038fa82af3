"""Actions on passages: the charted ways between pins, or from one off the map."""

from ironsworn_desktop.campaign.map import Passage, Pin, Spot, within_map
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.maps.contents import on_map
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr


def passages_from(state: State, pin: Pin) -> dict[str, Passage]:
    """The passages that join it to other pins, by the ids of those."""
    return {
        each.end if each.start == pin.id else each.start: each
        for each in on_map(state, Passage, pin.map)
        if each.end and pin.id in (each.start, each.end)
    }


def add_passage(scene: Scene, start_id: str, end_id: str) -> str:
    start, end = scene.all(Pin)[start_id], scene.all(Pin)[end_id]
    if start == end or end.id in passages_from(scene, start):
        raise PlainError(tr("Those two are joined already."))
    scene.put(Passage(map=start.map, start=start.id, end=end.id))
    return tr("Chart a passage")


def add_exit(scene: Scene, start_id: str, towards: Spot) -> str:
    """Chart a passage that goes through a spot, and on to the map's edge."""
    start = scene.all(Pin)[start_id]
    scene.put(Passage(map=start.map, start=start.id, exit=edge_beyond(start.spot, towards)))
    return tr("Chart a passage")


def remove_passage(scene: Scene, passage_id: str) -> str:
    scene.delete(scene.all(Passage)[passage_id])
    return tr("Remove a passage")


def delete_pin(scene: Scene, pin: Pin) -> None:
    """Its passages go with it."""
    scene.delete(pin)
    for passage in on_map(scene, Passage, pin.map):
        if pin.id in (passage.start, passage.end):
            scene.delete(passage)


def edge_beyond(start: Spot, towards: Spot, box: tuple[float, float, float, float] = (0, 0, 1, 1)) -> Spot:
    """Where a line from `start` leaves a box of left, top, right and bottom. By default it goes east."""
    x, y = (towards[0] - start[0], towards[1] - start[1]) if towards != start else (1, 0)
    sides = (x, start[0], box[2] if x > 0 else box[0]), (y, start[1], box[3] if y > 0 else box[1])
    reach = min((side - at) / heading for heading, at, side in sides if heading)
    return within_map(start[0] + x * reach, start[1] + y * reach)

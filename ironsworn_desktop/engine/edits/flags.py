"""The campaign's flags: the topics that its players avoid or soften."""

from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def add_flag(scene: Scene, text: str) -> str:
    if topic := " ".join(text.split()):
        scene.put(scene.campaign.replace(flags=tuple(dict.fromkeys((*scene.campaign.flags, topic)))))
    return tr("Set a flag")


def reword_flag(scene: Scene, index: int, text: str) -> str:
    flags = [text if place == index else flag for place, flag in enumerate(scene.campaign.flags)]
    scene.put(scene.campaign.replace(flags=flags))
    scene.field = f"flag/{index}"
    return tr("Edit a flag")


def remove_flag(scene: Scene, index: int) -> str:
    flags = [flag for place, flag in enumerate(scene.campaign.flags) if place != index]
    scene.put(scene.campaign.replace(flags=flags))
    return tr("Remove a flag")

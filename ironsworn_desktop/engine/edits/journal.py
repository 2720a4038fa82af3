"""Writing in the journal."""

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.engine.play.actions import move_on
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def set_draft(scene: Scene, text: str) -> str:
    """Keep what stands in the composer, so that it too outlives the window."""
    scene.put(scene.play.replace(draft=text))
    scene.field = "draft"
    return tr("Typing")


def write(scene: Scene, text: str) -> str:
    move_on(scene)
    scene.log(Entry(text=text))
    scene.put(scene.play.replace(draft=""))
    return tr("Write in the journal")

"""The showing character's portrait."""

from base64 import b64encode

from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def set_portrait(scene: Scene, picture: bytes) -> str:
    remove_portrait(scene)
    scene.put(Portrait(character=scene.character.id, picture=b64encode(picture).decode()))
    return tr("Set the portrait")


def remove_portrait(scene: Scene) -> str:
    while portrait := scene.portrait_of(scene.character):
        scene.delete(portrait)
    return tr("Remove the portrait")

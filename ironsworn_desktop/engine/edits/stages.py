"""The way through the guide's stages."""

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.engine.scene import Scene


def is_answered(scene: Scene, stage: Stage) -> bool:
    is_done = scene.ruleset.creation().stages.get(stage)
    return bool(is_done and is_done(scene))


def route(scene: Scene) -> list[Stage]:
    """The stages that Next and Back visit. A newcomer passes over what the campaign already has."""
    creation, here = scene.ruleset.creation(), scene.character.guide and scene.character.guide.stage
    shared = creation.campaign_stages if scene.character is not scene.characters[0] else ()
    return [
        each for each in creation.stages if each is here or not (each in shared and is_answered(scene, each))
    ]


def open_stage(scene: Scene) -> Stage:
    """The first, if the guide is closed or stands at a stage that went with an expansion."""
    bookmark, stages = scene.character.guide, route(scene)
    return bookmark.stage if bookmark and bookmark.stage in stages else stages[0]

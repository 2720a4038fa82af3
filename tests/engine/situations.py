"""A campaign with Delve on, in each of the situations that change what a player's words mean."""

from ironsworn_desktop.campaign.play import Fight
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits.tracks import add_track
from ironsworn_desktop.engine.rulesets.registry import ruleset_for

_TRACKS = {
    "fight_with": (TrackKind.FOE, "Raider chief"),
    "fight_without": (TrackKind.FOE, "Raider chief"),
    "journey": (TrackKind.JOURNEY, "To Stonetower"),
    "site": (TrackKind.SITE, "The Black Barrow"),
    "scene": (TrackKind.CHALLENGE, "The moot"),
}


def scene_in(game, situation):
    scene = game.scene()
    scene.put(scene.campaign.replace(options=("delve", "delve/failure", "delve/threats", "delve/rarities")))
    scene.ruleset = ruleset_for(scene)
    add_track(scene, TrackKind.VOW, "Carry the bell")
    if situation in _TRACKS:
        add_track(scene, *_TRACKS[situation])
    if situation.startswith("fight"):
        foes = tuple(each.id for each in scene.tracks_of(scene.character) if each.kind is TrackKind.FOE)
        fight = Fight(foes=foes, initiative={scene.character.id: situation == "fight_with"})
        scene.put(scene.play.replace(fight=fight))
    if situation == "hurt":
        scene.put(scene.character.replace(debilities=("wounded",)))
    return scene

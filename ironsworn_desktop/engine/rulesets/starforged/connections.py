"""Connections, made and changed by hand."""

from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Connection, Track, TrackKind
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank


def standing(connection: Connection, *, with_bond: bool = True) -> str:
    marks = (
        (connection.is_bonded and with_bond, tr("Bonded")),
        (connection.is_bolstered, tr("Bolstered")),
        (connection.is_on_trial, tr("On trial")),
    )
    return DOT.join(word for is_marked, word in marks if is_marked)


def roles_text(connection: Connection) -> str:
    return ", ".join(filter(None, map(str.strip, connection.roles)))


def add_connection(scene: Scene, name: str = "", rank: Rank = Rank.DANGEROUS) -> str:
    """It goes last, where the button that adds it leads the eye."""
    track = new_track(scene, scene.character, TrackKind.CONNECTION, name, rank)
    scene.put(track.replace(order=scene.next_order(Track)))
    return tr("Add connection")


def write_role(scene: Scene, track_id: str, place: int, role: str) -> str:
    track = scene.all(Track)[track_id]
    roles = [*track.connection.roles, *[""] * (place + 1 - len(track.connection.roles))]
    roles[place] = role
    scene.put(track.replace(connection=track.connection.replace(roles=roles)))
    scene.field = f"{track_id}/role/{place}"
    return tr("Edit the role of {name}", name=track.title)


@logged
def change_connection(scene: Scene, /, track_id: str, **changes: object) -> str:
    track = scene.all(Track)[track_id]
    scene.put(track.replace(connection=track.connection.replace(**changes)))
    return tr("Change the standing of {name}", name=track.title)

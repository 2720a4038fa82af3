"""The local connection with whom a new character begins: a track, and a page on the person."""

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits.surprise import pick
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.maps.contents import party_page
from ironsworn_desktop.engine.oracles.generators import generate
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank

RANKS = (Rank.TROUBLESOME, Rank.DANGEROUS, Rank.FORMIDABLE)


def contact_of(scene: Scene) -> Track | None:
    return scene.all(Track).get(_track_id(scene))


def contact_page(scene: Scene) -> Page | None:
    return scene.all(Page).get(_page_id(scene))


def has_a_connection(scene: Scene) -> bool:
    return any(track.kind is TrackKind.CONNECTION for track in scene.tracks_of(scene.character))


def set_contact(scene: Scene, name: str, role: str, rank: Rank) -> str:
    """The connection is made with no roll. One that has no words and no progress leaves the sheet."""
    track = contact_of(scene) or new_track(
        scene, scene.character, TrackKind.CONNECTION, name, rank, id=_track_id(scene)
    )
    if track.rank is rank:
        scene.field = f"{scene.character.id}/contact"
    roles = (role, *track.connection.roles[1:]) if role.strip() else track.connection.roles[1:]
    track = scene.put(track.replace(name=name, rank=rank, connection=track.connection.replace(roles=roles)))
    page = scene.put(
        (contact_page(scene) or _at_home(scene, Page(name=name, kind=PageKind.PERSON))).replace(name=name)
    )
    if not (name.strip() or roles or track.ticks):
        scene.delete(track)
        scene.delete(page)
    return tr("Write the connection")


def roll_contact(scene: Scene) -> str:
    scene.delete(person := generate(scene, "person", also=("role", "goal")))
    scene.put(_at_home(scene, person))
    set_contact(scene, person.name, person.fact("role"), pick(scene, RANKS[:2]))
    scene.field = None
    return tr("Roll a connection")


def _at_home(scene: Scene, person: Page) -> Page:
    home = party_page(scene)
    return person.replace(id=_page_id(scene), home=home and home.id, order=scene.next_order(Page))


def _track_id(scene: Scene) -> str:
    return f"connection-{scene.character.id}"


def _page_id(scene: Scene) -> str:
    return f"contact-{scene.character.id}"

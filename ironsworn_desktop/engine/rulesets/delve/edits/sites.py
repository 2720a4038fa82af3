"""Describing a site, and rolling on what it holds."""

from typing import Literal

from ironsworn_desktop.campaign.delve import Denizen, Site
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.oracles import Row, Table
from ironsworn_desktop.engine.edits import world
from ironsworn_desktop.engine.edits.tracks import new_track, set_status
from ironsworn_desktop.engine.oracles.actions import resolve, roll_oracle
from ironsworn_desktop.engine.oracles.resolver import consult
from ironsworn_desktop.engine.rulesets.delve import denizens, ids, oracles
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

Nature = Literal["theme", "domain"]


def site_of(track: Track) -> Site:
    return track.site or Site.unchecked()


def all_sites(state: State) -> list[Track]:
    """The active ones first."""
    tracks = (*state.tracks_of(state.character), *state.tracks_of(state.character, active=False))
    return [track for track in tracks if track.kind is TrackKind.SITE]


def add_ready_made(scene: Scene, site_id: str) -> str:
    library = scene.ruleset.library
    ready = library.ready_sites[site_id]
    slots = (Denizen(name=name, foe=foe) for name, foe in ready.denizens)
    site = Site(
        theme=ready.theme,
        domain=ready.domain,
        denizens=tuple(each.replace(name=denizens.name_of(each, library)) for each in slots),
        notes="\n\n".join(map(plain_words, ready.description.split("\n\n"))),
    )
    scene.put(new_track(scene, scene.character, TrackKind.SITE, ready.name, ready.rank).replace(site=site))
    return tr("Add {name}", name=ready.name)


def write(scene: Scene, track_id: str, field: Literal["objective", "notes"], text: str) -> str:
    scene.field = f"{track_id}/{field}"
    return _update(scene, track_id, **{field: text})


def set_nature(scene: Scene, track_id: str, nature: Nature, card_id: str) -> str:
    return _update(scene, track_id, **{nature: card_id})


def roll_nature(scene: Scene, track_id: str, nature: Nature) -> str:
    answer = resolve(scene, oracles.NATURE[nature], scene.dice.roll)
    row = scene.ruleset.oracles().tables[answer.oracle].row_for(answer.draws[0].face)
    return set_nature(scene, track_id, nature, oracles.linked(row) if row else "")


def roll_name(scene: Scene, track_id: str) -> str:
    """The word for the place suits the site's domain, if it has one."""
    track, tables = scene.all(Track)[track_id], scene.ruleset.oracles().tables
    domain = scene.ruleset.library.domains.get(site_of(track).domain)
    places = tables.get(domain.name_oracle if domain else "", tables[oracles.PLACE])
    name = consult(tables[oracles.SITE_NAME], {**tables, oracles.PLACE: places}, scene.dice.roll).text
    scene.put(track.replace(name=name))
    return tr("Roll a site's name")


def name_denizen(scene: Scene, track_id: str, place: int, name: str) -> str:
    """A name from the bestiary is that foe. Any other only renames the slot's foe, as Alva does a wight."""
    known = (each for each in scene.ruleset.library.bestiary.values() if each.rank)
    named = next((each.id for each in known if each.name.casefold() == name.strip().casefold()), "")
    held = denizens.matrix(site_of(scene.all(Track)[track_id]))[place].foe if name.strip() else ""
    scene.field = f"{track_id}/denizen/{place}"
    return _put_denizen(scene, track_id, place, Denizen(name=name, foe=named or held))


def choose_denizen(scene: Scene, track_id: str, place: int, foe_id: str) -> str:
    """With no foe, the slot is cleared."""
    name = scene.ruleset.library.bestiary[foe_id].name if foe_id else ""
    return _put_denizen(scene, track_id, place, Denizen(name=name, foe=foe_id))


def suggest_denizens(scene: Scene, track_id: str) -> str:
    site = site_of(scene.all(Track)[track_id])
    _update(scene, track_id, denizens=denizens.suggested(site, scene.ruleset.library))
    return tr("Suggest denizens")


def roll_feature(scene: Scene, track_id: str) -> str:
    track, library = scene.all(Track)[track_id], scene.ruleset.library
    theme, domain = library.themes.get(site_of(track).theme), library.domains.get(site_of(track).domain)
    if not (theme and domain):
        raise PlainError(tr("{name} needs a theme and a domain to have features.", name=track.title))
    rows = (*theme.features.rows, *domain.features.rows)
    return roll_oracle(scene, Table(features_id(track_id), tr("Feature of {name}", name=track.title), rows))


def roll_denizen(scene: Scene, track_id: str) -> str:
    track = scene.all(Track)[track_id]
    names = (denizens.slot_text(site_of(track), n, scene.ruleset.library) for n in range(len(denizens.SLOTS)))
    rows = tuple(Row(slot.faces, name, (name,)) for slot, name in zip(denizens.SLOTS, names, strict=True))
    return roll_oracle(scene, Table(denizens_id(track_id), tr("Denizen of {name}", name=track.title), rows))


def features_id(track_id: str) -> str:
    return f"site:{track_id}.features"


def denizens_id(track_id: str) -> str:
    return f"site:{track_id}.denizens"


def fight_denizen(scene: Scene, track_id: str, place: int) -> str:
    denizen, library = denizens.matrix(site_of(scene.all(Track)[track_id]))[place], scene.ruleset.library
    return world.start_fight(scene, denizens.name_of(denizen, library), denizens.rank_of(denizen, library))


def come_back(scene: Scene, track_id: str) -> str:
    """Open Discover a Site on a site that was left, or even finished."""
    set_status(scene, track_id, TrackStatus.ACTIVE)
    world.begin(scene, ids.DISCOVER_A_SITE, track=track_id)
    return tr("Return to {name}", name=scene.all(Track)[track_id].title)


def _put_denizen(scene: Scene, track_id: str, place: int, denizen: Denizen) -> str:
    slots = denizens.matrix(site_of(scene.all(Track)[track_id]))
    slots[place] = denizen
    return _update(scene, track_id, denizens=slots)


def _update(scene: Scene, track_id: str, **changes: object) -> str:
    track = scene.all(Track)[track_id]
    scene.put(track.replace(site=site_of(track).replace(**changes)))
    return tr("Edit {name}", name=track.title)

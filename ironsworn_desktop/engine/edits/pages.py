"""The player's pages on people, places and anything else, and their aliases and vows."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.map import Pin
from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.campaign.text.links import keys_in, name_key, page_named, unused_name
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.maps.passages import delete_pin
from ironsworn_desktop.engine.oracles.actions import resolve
from ironsworn_desktop.engine.oracles.generators import make_page, subject_of
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def add_page(scene: Scene, kind: PageKind, name: str = "", notes: str = "") -> str:
    scene.put(Page(name=" ".join(name.split()), kind=kind, notes=notes, order=scene.next_order(Page)))
    return tr("Add {kind}", kind=kind.in_sentence)


def roll_page(scene: Scene, oracle: str) -> str:
    """`oracle` is a generator, or a combined roll whose first result is the name and the rest the notes."""
    if oracle not in scene.ruleset.oracles().combinations:
        return make_page(scene, oracle)
    answer = resolve(scene, oracle, scene.dice.roll)
    name, *rest = answer.findings
    notes = (*(f"**{each.label}:** {each.text}" for each in rest), *name.notes)
    add_page(
        scene, scene.ruleset.oracles().pages[oracle].kind, unused_name(scene, name.text), "\n".join(notes)
    )
    return tr("Roll {name}", name=name.text)


def roll_page_name(scene: Scene, page_id: str) -> str:
    """Give a generated page another name. The old one stays as an alias only if something links to it."""
    old, name = (
        name_key(scene.all(Page)[page_id].name),
        unused_name(scene, subject_of(scene, page_id).roll_name()),
    )
    noted: list[Page | Track | Character] = [*scene.in_order(Page), *scene.in_order(Track), *scene.characters]
    is_linked = any(old in keys_in(each.notes) for each in noted) or scene.journal.mentioning([old], 1)
    label = rename_page(scene, page_id, name, None if is_linked else "")
    scene.field = None
    return label


def rename_page(scene: Scene, page_id: str, name: str, formerly: str | None = None) -> str:
    """The old name stays as an alias. While a name is being typed, that is `formerly`, not a half of it."""
    page = scene.all(Page)[page_id]
    scene.put(_known_as(page.replace(name=name), page.name if formerly is None else formerly))
    scene.field = f"{page_id}/name"
    return tr("Rename {kind}", kind=page.kind.in_sentence)


def set_page_kind(scene: Scene, page_id: str, kind: PageKind) -> str:
    return tr("Set the kind of {name}", name=_update(scene, page_id, kind=kind).title)


def set_page_notes(scene: Scene, page_id: str, notes: str) -> str:
    scene.field = f"{page_id}/notes"
    return tr("Edit the notes on {name}", name=_update(scene, page_id, notes=notes).title)


def set_page_picture(scene: Scene, page_id: str, new: NewPicture | None) -> str:
    name = _update(scene, page_id, picture=new and scene.add_picture(new)).title
    return (
        tr("Set the picture of {name}", name=name) if new else tr("Remove the picture of {name}", name=name)
    )


def set_home(scene: Scene, page_id: str, place: str) -> str:
    """`place` is a name. One that no place has makes a new page, and an empty one means no home."""
    home, name = page_named(scene, place), " ".join(place.split())
    if name and not (home and home.kind is PageKind.PLACE):
        places = (each for each in scene.in_order(Page) if each.kind is PageKind.PLACE)
        home = next((each for each in places if name_key(each.name) == name_key(name)), None)
        home = home or scene.put(Page(name=name, kind=PageKind.PLACE, order=scene.next_order(Page)))
    return tr("Set the home of {name}", name=_update(scene, page_id, home=home and home.id).title)


def set_group(scene: Scene, page_id: str, group: str) -> str:
    """A group that others belong to keeps their spelling."""
    known = {name_key(each.group): each.group for each in scene.all(Page).values() if each.id != page_id}
    group = known.get(name_key(group), " ".join(group.split()))
    return tr("Set the group of {name}", name=_update(scene, page_id, group=group).title)


def add_alias(scene: Scene, page_id: str, alias: str) -> str:
    """Let another name, such as a bond's, lead to the page."""
    page = scene.put(_known_as(scene.all(Page)[page_id], alias))
    return tr("Tie {alias} to {name}", alias=alias, name=page.title)


def forget_alias(scene: Scene, page_id: str, alias: str) -> str:
    _update(scene, page_id, aliases=[each for each in scene.all(Page)[page_id].aliases if each != alias])
    return tr("Forget the name {name}", name=alias)


def tie_vow(scene: Scene, page_id: str, track_id: str, *, tied: bool = True) -> str:
    others = [each for each in scene.all(Page)[page_id].vows if each != track_id]
    name = _update(scene, page_id, vows=[*others, track_id] if tied else others).title
    return tr("Tie a vow to {name}", name=name) if tied else tr("Untie a vow from {name}", name=name)


def delete_page(scene: Scene, page_id: str) -> str:
    page = scene.all(Page)[page_id]
    scene.delete(page)
    for pin in scene.all(Pin).values():
        if pin.page == page_id:
            delete_pin(scene, pin)
    for resident in scene.all(Page).values():
        if resident.home == page_id:
            scene.put(resident.replace(home=None))
    return tr("Delete {name}", name=page.title)


def _update(scene: Scene, page_id: str, **changes: object) -> Page:
    return scene.put(scene.all(Page)[page_id].replace(**changes))


def _known_as(page: Page, alias: str) -> Page:
    aliases = {name_key(each): each.strip() for each in (*page.aliases, alias)}
    return page.replace(aliases=[each for key, each in aliases.items() if key and key != name_key(page.name)])

"""The showing character's asset cards and lasting effects, changed by hand and at no cost."""

from ironsworn_desktop.campaign.asset import OwnCard
from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.engine.assets.held import DYING, Held, fresh, own_card
from ironsworn_desktop.engine.deltas import new_asset
from ironsworn_desktop.engine.edits.logged import logged, reword
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr


def _held(scene: Scene, asset_id: str) -> Held:
    if held := Sheet.showing(scene).assets.get(asset_id):
        return held
    raise PlainError(tr("{name} does not hold that asset.", name=scene.character.title))


@logged
def add_asset(scene: Scene, asset_id: str) -> str:
    card = scene.ruleset.library.assets[asset_id]
    Sheet.showing(scene).assets.take(fresh(card))
    return tr("Add {name}", name=card.name)


@logged
def add_own_card(scene: Scene, own: OwnCard) -> str:
    Sheet.showing(scene).assets.take(fresh(own_card(f"asset:own/{new_id()}", own), own))
    return tr("Add {name}", name=own.name)


def edit_own_card(scene: Scene, asset_id: str, own: OwnCard) -> str:
    """A card is added before it is written, so the journal's line on it follows its name."""
    cards = Sheet.showing(scene).assets
    if held := cards.get(asset_id):
        reword(scene, new_asset(held.card.name), new_asset(own.name))
    cards.change(asset_id, own=own)
    scene.field = f"{scene.character.id}/{asset_id}"
    return tr("Edit {name}", name=own.name)


def set_asset_picture(scene: Scene, asset_id: str, new: NewPicture | None) -> str:
    name = _held(scene, asset_id).title
    Sheet.showing(scene).assets.change(asset_id, picture=new and scene.add_picture(new))
    return (
        tr("Set the picture of {name}", name=name) if new else tr("Remove the picture of {name}", name=name)
    )


def remove_own_ability(scene: Scene, asset_id: str, index: int) -> str:
    """The abilities after it keep their marks."""
    held = _held(scene, asset_id)
    if own := held.asset.own:
        kept = [n for n in range(len(own.abilities)) if n != index]
        Sheet.showing(scene).assets.change(
            asset_id,
            own=own.replace(abilities=[own.abilities[n] for n in kept]),
            abilities=[held.is_marked(n) for n in kept],
        )
    return tr("Remove an ability of {name}", name=held.card.name)


@logged
def discard_asset(scene: Scene, asset_id: str) -> str:
    name = _held(scene, asset_id).card.name
    Sheet.showing(scene).assets.discard(asset_id)
    return tr("Discard {name}", name=name)


def move_asset(scene: Scene, asset_id: str, place: int) -> str:
    held = _held(scene, asset_id)
    assets = [asset for asset in scene.character.assets if asset.id != asset_id]
    assets.insert(max(place, 0), held.asset)
    Sheet.showing(scene).update(assets=assets)
    return tr("Move {name}", name=held.card.name)


@logged
def set_ability(scene: Scene, asset_id: str, index: int, *, marked: bool) -> str:
    Sheet.showing(scene).assets.mark(asset_id, index, marked=marked)
    return tr("Change the abilities of {name}", name=_held(scene, asset_id).card.name)


def fill_blank(scene: Scene, asset_id: str, key: str, value: str) -> str:
    held = _held(scene, asset_id)
    Sheet.showing(scene).assets.change(asset_id, options=held.asset.options | {key: value})
    scene.field = f"{scene.character.id}/{asset_id}/{key}"
    return tr("Edit {name}", name=held.card.name)


@logged
def set_control(scene: Scene, asset_id: str, key: str, value: bool | int | str | None) -> str:
    sheet, before = Sheet.showing(scene), _held(scene, asset_id)
    sheet.assets.set_control(asset_id, key, value)
    burdens = {} if before.card.pack else scene.ruleset.burdens
    if old := burdens.get((asset_id, key, before.control(key))):
        sheet.mark(old, marked=False)
    if new := burdens.get((asset_id, key, value)):
        sheet.mark(new)
    return tr("Set {name}", name=before.title)


@logged
def clear_flags(scene: Scene, asset_id: str) -> str:
    """Make a card's one-time abilities usable again."""
    held = _held(scene, asset_id)
    Sheet.showing(scene).assets.change(asset_id, flags=[flag for flag in held.asset.flags if flag == DYING])
    return tr("Renew {name}", name=held.title)


@logged
def let_die(scene: Scene, asset_id: str) -> str:
    sheet, companion = Sheet.showing(scene), _held(scene, asset_id)
    death = tr("The death of {name}", name=companion.title)
    sheet.earn(scene.ruleset.companion_refund * len(companion.marked), death)
    sheet.assets.discard(asset_id)
    return death


def end_boon(scene: Scene, key: str) -> str:
    sources = [boon.source for boon in scene.character.boons if boon.key == key]
    Sheet.showing(scene).release(key)
    return tr("End the effect of {name}", name=", ".join(sources))

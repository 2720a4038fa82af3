"""The party: who is in it, their names and portraits, and whose sheet is showing."""

from ironsworn_desktop.campaign.character import Character, Fate, Shield
from ironsworn_desktop.campaign.guide import Bookmark, Stage
from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.sheet_rules import SheetRules
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.edits.opening import is_being_made, write_passage
from ironsworn_desktop.engine.edits.stages import open_stage
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr


def blank_character(sheet: SheetRules) -> Character:
    return Character(
        name="",
        stats=dict.fromkeys(sheet.stats, 1),
        meters={key: meter.start for key, meter in sheet.meters.items() if not meter.shared},
        special_tracks=dict.fromkeys(sheet.special_tracks, 0),
    )


def rename_campaign(scene: Scene, name: str) -> str:
    scene.put(scene.campaign.replace(name=" ".join(name.split()) or scene.campaign.name))
    return tr("Rename campaign")


def untitled() -> str:
    return tr("New campaign")


def rename_character(scene: Scene, name: str) -> str:
    """Until the player names the campaign, it goes by its first character."""
    character = scene.character
    if character is scene.characters[0] and scene.campaign.name in (untitled(), saga_of(character.name)):
        rename_campaign(scene, saga_of(name))
    scene.put(character.replace(name=name))
    scene.field = f"{character.id}/name"
    return tr("Edit name")


def saga_of(name: str) -> str:
    return tr("The Saga of {name}", name=" ".join(name.split())) if name.strip() else untitled()


def turn_guide_to(scene: Scene, stage: Stage | None) -> str:
    """None closes the guide, and a new character then enters the story."""
    if stage is None:
        write_passage(scene)
    bookmark = scene.character.guide
    scene.put(scene.character.replace(guide=stage and (bookmark or Bookmark()).replace(stage=stage)))
    if (bookmark is None or stage is Stage.SHIP) and is_being_made(scene):
        scene.ruleset.creation().outfit(scene)
    if stage and bookmark:
        scene.field = f"{scene.character.id}/guide"
        return tr("Turn the guide's page")
    return tr("Open the guide") if stage else tr("Close the guide")


def open_guide(scene: Scene) -> str:
    return turn_guide_to(scene, open_stage(scene))


def set_option(scene: Scene, key: str, *, on: bool) -> str:
    """Switch an expansion, or one of its optional rules."""
    options = {*scene.campaign.options, key} - (set() if on else {key})
    scene.put(scene.campaign.replace(options=sorted(options)))
    return tr("Change the campaign's rules")


def add_character(scene: Scene) -> str:
    blank = blank_character(scene.ruleset.library.sheet)
    character = scene.put(blank.replace(order=scene.next_order(Character)))
    join_party(Sheet(scene, character.id))
    switch_character(scene, character.id)
    return tr("Add character")


def add_guided_character(scene: Scene) -> str:
    label = add_character(scene)
    open_guide(scene)
    count_as_given(Sheet.showing(scene))
    return label


def count_as_given(sheet: Sheet) -> None:
    """The cards that a newcomer holds now are not among those that the guide asks for."""
    if bookmark := sheet.character.guide:
        sheet.update(guide=bookmark.replace(given=[asset.id for asset in sheet.character.assets]))


def switch_character(scene: Scene, character_id: str) -> str:
    scene.put(scene.campaign.replace(character=character_id))
    return tr("Switch to {name}", name=scene.character.title)


@logged
def set_fate(scene: Scene, fate: Fate) -> str:
    """Retire the character, or bring them back. Their sheet stays in view."""
    sheet = Sheet.showing(scene)
    switch_character(scene, sheet.id)
    sheet.update(fate=fate)
    if fate is not Fate.ACTIVE:
        return tr("Retire {name}", name=sheet.character.title)
    join_party(sheet)
    return tr("Bring back {name}", name=sheet.character.title)


def set_portrait(scene: Scene, picture: bytes) -> str:
    remove_portrait(scene)
    scene.put(Portrait(character=scene.character.id, picture=scene.add_blob(picture)))
    return tr("Set the portrait")


def remove_portrait(scene: Scene) -> str:
    while portrait := scene.portrait_of(scene.character):
        scene.delete(portrait)
    return tr("Remove the portrait")


def set_shield(scene: Scene, shield: Shield) -> str:
    scene.put(scene.character.replace(shield=shield))
    scene.field = f"{scene.character.id}/shield"
    return tr("Paint the shield")


def delete_character(scene: Scene) -> str:
    """A character's portrait and own tracks go too. The last character leaves a blank sheet."""
    character = scene.character
    remove_portrait(scene)
    if len(scene.characters) == 1:
        add_character(scene)
    scene.delete(character)
    for track in scene.all(Track).values():
        if track.character == character.id:
            scene.delete(track)
    scene.put(scene.play.replace(moves=[move for move in scene.play.moves if move.character != character.id]))
    switch_character(scene, scene.character.id)
    return tr("Delete {name}", name=character.title)


def join_party(sheet: Sheet) -> None:
    """Take on what the party shares: its debilities and its cards."""
    sheet.assets.take_up_shared()
    for key, debility in sheet.scene.ruleset.library.sheet.debilities.items():
        if debility.shared and any(key in ally.debilities for ally in sheet.allies):
            sheet.mark(key)

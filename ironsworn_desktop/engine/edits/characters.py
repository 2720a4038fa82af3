"""The party: who is in it, and whose sheet is showing."""

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.sheet_rules import SheetRules
from ironsworn_desktop.engine.edits.logged import logged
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


def add_character(scene: Scene) -> str:
    blank = blank_character(scene.ruleset.library.sheet)
    character = scene.put(blank.replace(order=scene.characters[-1].order + 1))
    _share_the_partys_lot(Sheet(scene, character.id))
    switch_character(scene, character.id)
    return tr("Add character")


def switch_character(scene: Scene, character_id: str) -> str:
    scene.put(scene.campaign.replace(character=character_id))
    return tr("Switch to {name}", name=scene.character.title)


@logged
def set_fate(scene: Scene, fate: Fate) -> str:
    """Retire the character, or bring them back. Their sheet stays in view."""
    sheet = Sheet(scene, scene.character.id)
    switch_character(scene, sheet.id)
    sheet.update(fate=fate)
    if fate is not Fate.ACTIVE:
        return tr("Retire {name}", name=sheet.character.title)
    _share_the_partys_lot(sheet)
    return tr("Bring back {name}", name=sheet.character.title)


def delete_character(scene: Scene) -> str:
    """Their own tracks go with them. The last character leaves a blank sheet."""
    character = scene.character
    if len(scene.characters) == 1:
        add_character(scene)
    scene.delete(character)
    for track in scene.all(Track).values():
        if track.character == character.id:
            scene.delete(track)
    scene.put(scene.play.replace(moves=[move for move in scene.play.moves if move.character != character.id]))
    switch_character(scene, scene.character.id)
    return tr("Delete {name}", name=character.title)


def _share_the_partys_lot(sheet: Sheet) -> None:
    for key, debility in sheet.scene.ruleset.library.sheet.debilities.items():
        if debility.shared and any(key in ally.debilities for ally in sheet.allies):
            sheet.mark(key)

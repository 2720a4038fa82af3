"""The requirements on classic's cards that the sheet can answer."""

import re

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.i18n import in_sentence, tr


def unmet_requirement(card: AssetCard, character: Character, library: Library) -> str:
    """Most requirements are for the story to settle. The patterns fit the rules data's own English."""
    requirement = plain_words(card.requirement).casefold()
    for key, debility in library.sheet.debilities.items():
        if f"become {debility.label.casefold()}" in requirement and key not in character.debilities:
            return tr("You are not {state}.", state=in_sentence(debility.label))
    has_bonds = character.bonds or character.special_tracks.get("bonds")
    if re.search(r"(mark|forge) a bond", requirement) and not has_bonds:
        return tr("You have no bonds.")
    kind = re.search(r"with your (\w+) companion", requirement)
    if kind and not any(held.card.name.casefold() == kind[1] for held in held_assets(character, library)):
        return tr("You have no {kind}.", kind=kind[1])
    return ""

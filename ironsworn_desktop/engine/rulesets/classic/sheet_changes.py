"""The assets' permanent effects on the sheet: its maximums, and the count of debilities."""

from dataclasses import replace

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.limits import Limits
from ironsworn_desktop.engine.sheet import Sheet

SCRAPE_BY = "asset.ability.move:classic/path/outcast.0.scrape_by"

BURDENS: dict[tuple[str, str, object], str] = {
    ("asset:classic/combat_talent/ironclad", "equipped", "geared_for_war"): "encumbered"
}

# The keys of boons, and a flag, that the abilities' scripts set.
HEAVY_RUNE = "leech_heavy"
DOUBT = "honorbound_doubt"
DEFIED_FATE = "defied_fate"


def adjust_limits(limits: Limits, character: Character, library: Library) -> Limits:
    cards = {held.card.key: held for held in held_assets(character, library)}
    boons = {boon.key: boon.count for boon in character.boons}
    warband, fate, armour = cards.get("commander"), cards.get("fated"), cards.get("ironclad")
    is_scarred = "battle_scarred" in cards and cards["battle_scarred"].is_marked(1)
    as_debilities = (
        warband and warband.meter("strength") == 0,
        fate and DEFIED_FATE in fate.asset.flags,
        armour
        and armour.control("equipped") == "geared_for_war"
        and "encumbered" not in character.debilities,
        HEAVY_RUNE in boons,
    )
    lowered = {"health": int(is_scarred), "spirit": boons.get(DOUBT, 0)}
    maximums = {key: max(most - lowered.get(key, 0), 0) for key, most in limits.meter_maximums.items()}
    more = sum(map(bool, as_debilities)) - (is_scarred and "maimed" in character.debilities)
    return replace(limits, debilities=limits.debilities + more, meter_maximums=maximums)


def rescue(sheet: Sheet, meter: str) -> str | None:
    return SCRAPE_BY if meter == "supply" and sheet.assets.has("outcast", 0) else None

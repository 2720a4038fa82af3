"""The standing effects of the isles' assets on the sheet: impacts, momentum, and the last of the hold."""

from dataclasses import replace

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.limits import Limits
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.starforged import vehicles
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.rules import momentum

DRAW_RESERVES = "asset.ability.move:sundered_isles/module/improved_hold.1.draw_reserves"

# The keys of boons that the abilities' scripts give.
ALLYS_JINX = "allys_jinx"
FORTUNE = "favored_by_fortune"


def with_sheet_changes(base: Ruleset) -> Ruleset:
    def adjust_limits(limits: Limits, character: Character, library: Library) -> Limits:
        return _adjusted(base.adjust_limits(limits, character, library), character, library)

    def rescue(sheet: Sheet, meter: str) -> str | None:
        return DRAW_RESERVES if _has_reserves(sheet, meter) else base.rescue(sheet, meter)

    return replace(base, adjust_limits=adjust_limits, rescue=rescue)


def _adjusted(limits: Limits, character: Character, library: Library) -> Limits:
    cards = {held.card.key: held for held in held_assets(character, library)}
    boons = {boon.key for boon in character.boons}
    crew, albatross = cards.get("crew_commander"), cards.get("albatross")
    is_lucky = bool(albatross and character.aboard and not albatross.is_out)
    limits = replace(
        limits,
        debilities=limits.debilities + bool(crew and not crew.meter("command")) + (ALLYS_JINX in boons),
        reset_change=limits.reset_change + is_lucky + (FORTUNE in boons),
    )
    if FORTUNE in boons and limits.maximum("momentum") < momentum.HIGHEST:
        return replace(limits, maximum_change=limits.maximum_change + 1)
    return limits


def _has_reserves(sheet: Sheet, meter: str) -> bool:
    """On a ship with no hold, such as a starship, they stand behind the party's supply."""
    module = sheet.assets.get("improved_hold")
    if module is None or module.is_out or not module.is_marked(1):
        return False
    return (
        meter == "hold"
        if vehicles.ship_with_hold(sheet)
        else meter == "supply" and not sheet.has("unprepared")
    )

"""The assets' standing effects on the sheet: impacts, momentum's reset, and the last of supply."""

from dataclasses import replace

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.limits import Limits
from ironsworn_desktop.engine.sheet import Sheet

DRAW_RESERVES = "asset.ability.move:starforged/module/internal_refit.1.draw_reserves"
SCRAPE_BY = "asset.ability.move:starforged/path/outcast.1.scrape_by"

LASTING_EFFECTS = ("permanently_harmed", "traumatized")

# Flags that the abilities' scripts raise. The first two work on any card.
AS_IMPACT = "counts_as_impact"
HIGHER_RESET = "higher_reset"
PLANETSIDE = "planetside"

LASTING_IMPACT = "lasting_impact"  # the key of a boon: an impact that has outlived its card


def adjust_limits(limits: Limits, character: Character, library: Library) -> Limits:
    marked = {(held.card.key, index) for held in held_assets(character, library) for index in held.marked}
    flags = [flag for asset in character.assets for flag in asset.flags]
    left_behind = sum(boon.count for boon in character.boons if boon.key == LASTING_IMPACT)
    is_coping = ("survivor", 2) in marked and any(key in character.debilities for key in LASTING_EFFECTS)
    is_in_the_void = ("voidborn", 0) in marked and PLANETSIDE not in flags
    return replace(
        limits,
        debilities=limits.debilities + flags.count(AS_IMPACT) + left_behind - is_coping,
        reset_change=limits.reset_change + flags.count(HIGHER_RESET) + is_in_the_void,
        reset_change_in_a_fight=int(("veteran", 0) in marked),
    )


def rescue(sheet: Sheet, meter: str) -> str | None:
    """The ship's reserves come before an outcast's wits."""
    if meter != "supply" or sheet.has("unprepared"):
        return None
    refit = sheet.assets.get("internal_refit")
    if refit and refit.is_marked(1) and not refit.is_out:
        return DRAW_RESERVES
    return SCRAPE_BY if sheet.assets.has("outcast", 1) else None

"""The guide's former names for `edits.creation`."""

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.engine.edits.creation import (
    GENTLE,
    GRIM,
    STANDARD,
    Array,
    array_of,
    assigned,
    background_vow,
    dealt,
    is_answered,
    is_untried,
    plan_first_vow,
    set_background_vow,
    set_stats,
    swear_first_vow,
    take_up_starter,
    unfinished,
)
from ironsworn_desktop.rules.progress import Rank

__all__ = [
    "GENTLE",
    "GRIM",
    "STANDARD",
    "Array",
    "array_of",
    "assigned",
    "background_vow",
    "dealt",
    "is_answered",
    "is_untried",
    "plan_first_vow",
    "set_background_vow",
    "set_stats",
    "swear_first_vow",
    "take_up_starter",
    "unfinished",
]

STARTING_ASSETS = 3
STARTING_BONDS = 3
BACKGROUND_RANKS = (Rank.EXTREME, Rank.EPIC)


def route(state: State) -> list[Stage]:
    """The stages that Next and Back visit. A newcomer to a settled world passes over its truths."""
    joins = state.character is not state.characters[0] and state.all(Truth)
    here = state.character.guide and state.character.guide.stage
    return [stage for stage in Stage if stage is here or not (joins and stage is Stage.TRUTHS)]

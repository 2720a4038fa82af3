"""Gathers Starforged's scripts."""

from functools import cache

from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.play import bare_rolls
from ironsworn_desktop.engine.play.abilities import ability_modifiers, end_lapsed_boons
from ironsworn_desktop.engine.play.offers import NEXT_MOVE
from ironsworn_desktop.engine.play.playbook import AbilityBook, Playbook
from ironsworn_desktop.engine.play.script import Script
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves import (
    adventure,
    combat,
    connection,
    discoveries,
    exploration,
    fate,
    heir,
    legacy,
    overflow,
    quest,
    recover,
    scene_challenge,
    session,
    suffer,
    threshold,
    wrecks,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.repair import STARFORGED_REPAIRS, RepairRules

_PARTS = (
    bare_rolls,
    session,
    adventure,
    quest,
    connection,
    exploration,
    discoveries,
    combat,
    suffer,
    overflow,
    wrecks,
    recover,
    threshold,
    legacy,
    heir,
    fate,
    scene_challenge,
)


@cache
def _abilities() -> AbilityBook:
    from ironsworn_desktop.engine.rulesets.starforged.abilities.book import starforged_abilities

    return starforged_abilities()


def repairing_by(rules: RepairRules) -> dict[str, Script]:
    """The two scripts that depend on the repair points."""
    return {ids.REPAIR: rules.script, ids.SOJOURN: Script(move=ids.SOJOURN, outcome=recover.Sojourn(rules))}


def playbook(library: Library) -> Playbook:
    scripts = {move: script for part in _PARTS for move, script in part.scripts.items()}
    return Playbook(
        library=library,
        scripts=scripts | repairing_by(STARFORGED_REPAIRS),
        combat_rolls=combat.COMBAT_ROLLS,
        standing_rules=(combat.settle_position,),
        closing_rules=(scene_challenge.finish_if_full, end_lapsed_boons),
        modifiers=(ability_modifiers, lambda _: (connection.AIDS,)),
        boons=(NEXT_MOVE, *discoveries.REMINDERS),
        read_abilities=_abilities,
    )

"""Gathers the classic moves' scripts."""

from functools import cache

from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.play import bare_rolls
from ironsworn_desktop.engine.play.abilities import ability_modifiers, end_lapsed_boons
from ironsworn_desktop.engine.play.offers import NEXT_MOVE
from ironsworn_desktop.engine.play.playbook import AbilityBook, Playbook
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves import (
    adventure,
    allies,
    combat,
    companions,
    fate,
    overflow,
    quest,
    relationship,
    scene_challenge,
    sojourn,
    suffer,
)

_PARTS = (
    bare_rolls,
    adventure,
    relationship,
    sojourn,
    allies,
    combat,
    suffer,
    overflow,
    quest,
    companions,
    fate,
    scene_challenge,
)


@cache
def _abilities() -> AbilityBook:
    from ironsworn_desktop.engine.rulesets.classic.abilities.book import classic_abilities

    return classic_abilities()


def playbook(library: Library) -> Playbook:
    return Playbook(
        library=library,
        scripts={move: script for part in _PARTS for move, script in part.scripts.items()},
        combat_rolls=(ids.ENTER_THE_FRAY, ids.STRIKE, ids.CLASH, ids.BATTLE),
        standing_rules=(combat.settle_initiative, allies.settle_opposition),
        closing_rules=(companions.involve_companions, end_lapsed_boons),
        modifiers=(
            lambda _: (combat.TIDE,),
            ability_modifiers,
            companions.at_your_side,
            scene_challenge.scene_boxes,
            allies.opposing_boxes,
            relationship.bonding_boxes,
        ),
        boons=(NEXT_MOVE, adventure.PREPARED, allies.AIDED),
        read_abilities=_abilities,
    )

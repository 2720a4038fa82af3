"""Gathers the classic moves' scripts."""

from functools import cache

from ironsworn_desktop.engine.play import bare_rolls
from ironsworn_desktop.engine.play.abilities import AbilityBook, ability_modifiers, end_lapsed_boons
from ironsworn_desktop.engine.play.playbook import Playbook
from ironsworn_desktop.engine.rulesets.classic.moves import (
    advance,
    adventure,
    combat,
    companions,
    fate,
    overflow,
    quest,
    relationship,
    shared_rules,
    sojourn,
    suffer,
)

_PARTS = (
    bare_rolls,
    adventure,
    relationship,
    sojourn,
    combat,
    suffer,
    overflow,
    quest,
    advance,
    companions,
    fate,
)


@cache
def _abilities() -> AbilityBook:
    from ironsworn_desktop.engine.rulesets.classic.abilities.book import classic_abilities

    return classic_abilities()


PLAYBOOK = Playbook(
    scripts={move: script for part in _PARTS for move, script in part.scripts.items()},
    standing_rules=(combat.settle_initiative,),
    closing_rules=(companions.share_the_fall, end_lapsed_boons),
    modifiers=(lambda _: (combat.TIDE,), ability_modifiers, companions.at_your_side),
    boons=(shared_rules.NEXT_MOVE, adventure.PREPARED),
    abilities=_abilities,
)

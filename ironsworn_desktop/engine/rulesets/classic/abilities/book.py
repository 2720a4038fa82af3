"""Gathers the abilities' scripts."""

from ironsworn_desktop.engine.play.playbook import AbilityBook
from ironsworn_desktop.engine.rulesets.classic.abilities import (
    armour_talents,
    companions,
    melee_talents,
    paths_of_craft,
    paths_of_cunning,
    paths_of_duty,
    paths_of_the_uncanny,
    paths_of_the_wilds,
    paths_of_war,
    ranged_talents,
    rituals_of_battle,
    rituals_of_knowing,
    rituals_of_shaping,
)


def classic_abilities() -> AbilityBook:
    parts = (
        armour_talents,
        companions,
        melee_talents,
        paths_of_craft,
        paths_of_cunning,
        paths_of_duty,
        paths_of_the_uncanny,
        paths_of_the_wilds,
        paths_of_war,
        ranged_talents,
        rituals_of_battle,
        rituals_of_knowing,
        rituals_of_shaping,
    )
    return AbilityBook.joined(part.ability.book for part in parts)

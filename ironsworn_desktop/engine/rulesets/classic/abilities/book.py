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
    book = AbilityBook()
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
    for part in (each.ability.book for each in parts):
        book.modifiers.update(part.modifiers)
        book.free_actions.update(part.free_actions)
        book.scripts.update(part.scripts)
        book.lasting.update(part.lasting)
        book.triggers.update(part.triggers)
    return book

"""Gathers the abilities' scripts."""

from ironsworn_desktop.engine.play.playbook import AbilityBook
from ironsworn_desktop.engine.rulesets.starforged.abilities import (
    combat_modules,
    companions,
    deeds,
    paths_of_arms,
    paths_of_craft,
    paths_of_cunning,
    paths_of_duty,
    paths_of_faith,
    paths_of_power,
    paths_of_travel,
    starship,
    support_vehicles,
    utility_modules,
)


def starforged_abilities() -> AbilityBook:
    parts = (
        combat_modules,
        companions,
        deeds,
        paths_of_arms,
        paths_of_craft,
        paths_of_cunning,
        paths_of_duty,
        paths_of_faith,
        paths_of_power,
        paths_of_travel,
        starship,
        support_vehicles,
        utility_modules,
    )
    return AbilityBook.joined(part.ability.book for part in parts)

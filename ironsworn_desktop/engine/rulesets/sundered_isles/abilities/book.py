"""Gathers the abilities' scripts."""

from ironsworn_desktop.engine.play.playbook import AbilityBook
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities import (
    companions,
    deeds,
    modules_of_the_voyage,
    modules_of_war,
    paths_of_arms,
    paths_of_society,
    paths_of_the_uncanny,
    paths_of_the_voyage,
    ships,
)


def isles_abilities() -> AbilityBook:
    parts = (
        companions,
        deeds,
        modules_of_the_voyage,
        modules_of_war,
        paths_of_arms,
        paths_of_society,
        paths_of_the_uncanny,
        paths_of_the_voyage,
        ships,
    )
    return AbilityBook.joined((ships.flagship.book, *(part.ability.book for part in parts)))

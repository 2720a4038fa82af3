"""Gathers the abilities' scripts."""

from ironsworn_desktop.engine.play.abilities import AbilityBook
from ironsworn_desktop.engine.rulesets.classic.abilities import (
    combat_talents,
    companions,
    paths_a_to_f,
    paths_h_to_r,
    paths_s_to_w,
    rituals_a_to_k,
    rituals_l_to_w,
)


def classic_abilities() -> AbilityBook:
    book = AbilityBook()
    parts = (
        combat_talents,
        companions,
        paths_a_to_f,
        paths_h_to_r,
        paths_s_to_w,
        rituals_a_to_k,
        rituals_l_to_w,
    )
    for part in (each.ability.book for each in parts):
        book.modifiers.update(part.modifiers)
        book.deeds.update(part.deeds)
        book.scripts.update(part.scripts)
        book.lasting.update(part.lasting)
    return book

"""Puts classic Ironsworn together."""

from functools import cache

from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.play import bare_rolls
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.classic import ids, suggestions
from ironsworn_desktop.engine.rulesets.classic.moves import (
    adventure,
    combat,
    fate,
    overflow,
    quest,
    relationship,
    shared_rules,
    sojourn,
    suffer,
)
from ironsworn_desktop.engine.rulesets.classic.oracles import oracle_book

_PARTS = bare_rolls, adventure, relationship, sojourn, combat, suffer, overflow, quest, fate


@cache
def classic() -> Ruleset:
    return Ruleset(
        key="classic",
        library=Library(built_in("classic")),
        scripts={move: script for part in _PARTS for move, script in part.scripts.items()},
        standing_rules=(combat.settle_initiative,),
        modifiers_for=lambda _: (combat.TIDE,),
        lasting={each.modifier.key: each for each in (shared_rules.NEXT_MOVE, adventure.PREPARED)},
        next_moves=suggestions.next_moves,
        moves_for=suggestions.moves_for,
        oracle_move=ids.ASK_THE_ORACLE,
        oracles=cache(lambda: oracle_book(classic().library)),
        overflow={"momentum": ids.FACE_A_SETBACK, "supply": ids.OUT_OF_SUPPLY},
        exhaustion={"supply": "unprepared"},
    )

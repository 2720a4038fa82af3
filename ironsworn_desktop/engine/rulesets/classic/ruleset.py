"""Puts classic Ironsworn together."""

from functools import cache

from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.play import bare_rolls
from ironsworn_desktop.engine.play.abilities import AbilityBook, ability_modifiers, end_lapsed_boons
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.classic import ids, sheet_changes, suggestions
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
from ironsworn_desktop.engine.rulesets.classic.oracles import oracle_book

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


@cache
def classic() -> Ruleset:
    return Ruleset(
        key="classic",
        library=Library(built_in("classic")),
        scripts={move: script for part in _PARTS for move, script in part.scripts.items()},
        standing_rules=(combat.settle_initiative,),
        closing_rules=(companions.share_the_fall, end_lapsed_boons),
        modifiers_for=lambda turn: (combat.TIDE, *ability_modifiers(turn), *companions.at_your_side(turn)),
        boons=(shared_rules.NEXT_MOVE, adventure.PREPARED),
        abilities=_abilities,
        adjust_limits=sheet_changes.adjust_limits,
        rescue=sheet_changes.rescue,
        burdens=sheet_changes.BURDENS,
        advance_move=ids.ADVANCE,
        next_moves=suggestions.next_moves,
        moves_for=suggestions.moves_for,
        oracle_move=ids.ASK_THE_ORACLE,
        oracles=cache(lambda: oracle_book(classic().library)),
        overflow={"momentum": ids.FACE_A_SETBACK, "supply": ids.OUT_OF_SUPPLY},
        exhaustion={"supply": "unprepared"},
    )
